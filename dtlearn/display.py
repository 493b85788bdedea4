"""How a result shows itself in a notebook."""


class Explained:
    """Displays as its worked arithmetic, with a picture if its kind has one."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from .draw.figures import figure
        from .explain import explain

        return explain(self).beside(figure(self))
