"""A small chart in SVG. It takes under a millisecond, so a slider can have one at every stop."""

from collections.abc import Iterable, Mapping
from typing import Any

from .svg import picture, stroke, tag, text
from .theme import INK

Range = tuple[float, float]
Ticks = Mapping[float, str]


class Chart:
    """Axes, and marks placed on them in the data's own units."""

    def __init__(
        self, title: str, size: Range, x: Range, y: Range, right: float = 16, left: float = 46
    ) -> None:
        self.title, (self.width, self.height), self.x, self.y = title, size, x, y
        self.left, self.right = left, self.width - right
        self.top, self.bottom = 28.0, self.height - 24
        self.marks = [text(4, 15, title, "start", font_weight="bold")]

    def at(self, x: float, y: float) -> Range:
        """A point of the data, in px."""
        across = (x - self.x[0]) / (self.x[1] - self.x[0])
        up = (y - self.y[0]) / (self.y[1] - self.y[0])
        return self.left + across * (self.right - self.left), self.bottom - up * (
            self.bottom - self.top
        )

    def axes(self, xs: Ticks, ys: Ticks, x_name: str = "") -> None:
        if x_name:
            self.bottom -= 18
            self.marks.append(text((self.left + self.right) / 2, self.height - 5, x_name))
        for y, name in ys.items():
            self.line(self.x, (y, y), width=1, stroke_opacity=0.14)
            self.marks.append(text(self.left - 7, self.at(0, y)[1] + 5, name, "end", font_size=13))
        for x, name in xs.items():
            across = self.at(x, 0)[0]
            self.marks.append(stroke(f"M{across:.1f},{self.bottom}v4", width=1))
            self.marks.append(text(across, self.bottom + 18, name, font_size=13))
        self.line(self.x, (self.y[0], self.y[0]), width=1)

    def path(self, xs: Iterable[float], ys: Iterable[float]) -> str:
        return "M" + " ".join("{:.1f},{:.1f}".format(*self.at(x, y)) for x, y in zip(xs, ys))

    def line(
        self,
        xs: Iterable[float],
        ys: Iterable[float],
        ink: str = INK,
        width: float = 2.5,
        **more: Any,
    ) -> None:
        self.marks.append(stroke(self.path(xs, ys), ink, width, stroke_linejoin="round", **more))

    def area(self, xs: Iterable[float], ys: Iterable[float], ink: str) -> None:
        """Shade under a curve."""
        xs, floor = list(xs), self.y[0]
        outline = self.path([xs[0], *xs, xs[-1]], [floor, *ys, floor])
        self.marks.append(tag("path", d=outline, fill=ink, fill_opacity=0.5, class_="dt-area"))

    def dot(self, x: float, y: float, ink: str = INK, radius: float = 5.5) -> None:
        cx, cy = self.at(x, y)
        self.marks.append(tag("circle", cx=cx, cy=cy, r=radius, fill=ink, stroke=INK))

    def rule(self, x: float) -> None:
        """A vertical line."""
        self.line((x, x), self.y, width=1.5, stroke_dasharray="3 3", stroke_opacity=0.7)

    def label(self, x: float, y: float, words: str, anchor: str = "middle", dx: float = 0) -> None:
        across, up = self.at(x, y)
        halo = {"stroke": "#fff", "stroke_width": 4, "paint_order": "stroke", "class_": "dt-halo"}
        self.marks.append(text(across + dx, up, words, anchor, **halo))

    def key(self, entries: Iterable[tuple[str, str, str | None]]) -> None:
        """A legend in the right margin, from each line's name, colour and dashes."""
        for i, (name, ink, dashes) in enumerate(entries):
            y = self.top + 8 + 22 * i
            self.marks.append(
                stroke(f"M{self.right + 14},{y}h24", ink, 2.5, stroke_dasharray=dashes)
            )
            self.marks.append(text(self.right + 44, y + 5, name, "start"))

    def svg(self, about: str) -> str:
        return picture(self.width, self.height, self.marks, f"{self.title}. {about}")


def round_step(span: float, most: int) -> float:
    """The smallest of 1, 2, 5, 10, 20, ... that covers a span in `most` steps."""
    return next(m * 10**e for e in range(12) for m in (1, 2, 5) if m * 10**e * most >= span)
