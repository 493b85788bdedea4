"""Pictures, as SVG in one theme."""

from .dot import as_dot
from .tree import Drawing, as_svg

__all__ = ["Drawing", "as_dot", "as_svg"]
