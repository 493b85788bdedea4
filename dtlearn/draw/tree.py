"""The picture of a tree."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from ..explain.nodes import size
from ..explain.words import place, plural, tally
from ..trees import Stop, Tree
from .boxes import MOST_BOXES, Box, boxes_of
from .dot import centres
from .svg import (
    class_bar,
    curve,
    picture,
    safe,
    stroke,
    tag,
    text,
    text_lines,
    text_width,
    with_key,
    wrap,
)
from .theme import ACCENT, INK, colour

TITLE, LINE = 16, 17  # px: the type of a question or answer, and the step between lines
MARGIN, GAP, DROP = 14, 10, 30  # px: round the tree, between boxes, and the height of a branch
PAGE = 840  # px: the widest still picture


@dataclass
class Face:
    """A box's text, broken into lines, and the room that it takes."""

    branch: list[str]
    title: list[str]
    numbers: str
    footnote: str

    @classmethod
    def of(cls, box: Box) -> "Face":
        branch = wrap(box.branch, min(max(11, len(box.branch) // 3 + 2), 24), 4)
        footnote = f"+ {plural(hidden, 'node')}" if (hidden := box.hidden) else ""
        return cls(branch if box.parent else [], wrap(box.title, 14), box.numbers, footnote)

    @property
    def width(self) -> float:
        title = max(text_width(line, TITLE) for line in self.title) * 1.05
        return max(title, text_width(self.numbers), 42) + 16

    @property
    def height(self) -> float:
        return LINE * len(self.title) + 38

    @property
    def room(self) -> float:
        return max(self.width, *map(text_width, [*self.branch, self.footnote]))


class Drawing:
    """A tree laid out: Graphviz places the boxes across, and each depth gets one row."""

    def __init__(self, tree: Tree, most: int = MOST_BOXES) -> None:
        self.tree, self.boxes = tree, boxes_of(tree, most)
        self.faces = {box: Face.of(box) for box in self.boxes}
        across = centres({box: face.room for box, face in self.faces.items()}, GAP)
        self.x = {box: x + MARGIN for box, x in across.items()}
        self.width = max(self.x[box] + face.room / 2 for box, face in self.faces.items()) + MARGIN

        rows = defaultdict(list)
        for box, face in self.faces.items():
            rows[box.node.depth].append(face)
        self.top, y = {}, float(MARGIN - DROP)
        for depth, faces in sorted(rows.items()):
            self.top[depth] = y + DROP + LINE * max(len(face.branch) for face in faces)
            y = self.top[depth] + max(face.height for face in faces)
        self.height = y + MARGIN + 6  # room for a footnote or a tag

    @classmethod
    def to_fit(cls, tree: Tree, width: float = PAGE) -> "Drawing":
        """The tree, folded until it fits on a page."""
        drawing = cls(tree)
        while drawing.width > width and len(drawing.boxes) > 3:
            drawing = cls(tree, max(3, min(60, len(drawing.boxes) * 4 // 5)))
        return drawing

    def placed_like(self, earlier: "Drawing") -> "Drawing":
        """Keep each box where it was in a drawing of this tree before a cut, if they all fit."""
        was = {box.key: box for box in earlier.boxes}
        if all(
            box.key in was
            and face.room <= earlier.faces[was[box.key]].room + GAP
            and face.height <= earlier.faces[was[box.key]].height
            and len(face.branch) <= len(earlier.faces[was[box.key]].branch)
            for box, face in self.faces.items()
        ):
            self.x = {box: earlier.x[was[box.key]] for box in self.boxes}
            self.top, self.width, self.height = earlier.top, earlier.width, earlier.height
        return self

    @property
    def is_folded(self) -> bool:
        return any(face.footnote for face in self.faces.values())

    def branch(self, box: Box, gap: float) -> str:
        """The line from `gap` below the parent, which ends in the branch's values."""
        if box.parent is None:
            return ""
        lines, x, top = self.faces[box].branch, self.x[box], self.top[box.node.depth]
        start = self.top[box.parent.node.depth] + self.faces[box.parent].height
        bend = start + DROP - 3
        path = (
            f"{curve(self.x[box.parent], start + gap, x, bend)}V{top - LINE * len(lines) - 3:.1f}"
        )
        line = stroke(path, class_="dt-edge", stroke_opacity=0.5)
        return line + text_lines(x, top - LINE * len(lines) + 11, lines, LINE, class_="dt-branch")

    def body(self, box: Box, noted: bool) -> str:
        """The box: its question or answer, a bar of its classes, and their counts."""
        face, x, top = self.faces[box], self.x[box], self.top[box.node.depth]
        left, bottom = x - face.width / 2, top + face.height
        ink, empty = colour(box.node.majority) if box.is_leaf else INK, not box.counts.any()
        outline = tag(
            "rect",
            class_="dt-box",
            x=left,
            y=top,
            width=face.width,
            height=face.height,
            rx=14 if box.is_leaf else 3,
            fill=ink,
            fill_opacity=0.17 if box.is_leaf and not empty else 0.04,
            stroke=ink,
            stroke_width=1.5,
            stroke_dasharray="2 3" if empty else None,
        )
        bold = {"font_size": TITLE, "font_weight": "bold", "class_": "dt-name"}
        parts = [
            outline,
            text_lines(x, top + 19, face.title, LINE, **bold),
            class_bar(left + 8, bottom - 29, face.width - 16, 7, box.counts),
            text(x, bottom - 7, face.numbers, class_="dt-counts"),
        ]
        if face.footnote:
            parts.append(text(x, bottom + 16, face.footnote, class_="dt-folded"))
        elif box.node.stop in (Stop.CHANCE, Stop.PRUNED) and not noted:  # stumps of cut branches
            stumps = "".join(f"M{x + dx:.1f},{bottom:.1f}l{dx},11" for dx in (-7, 0, 7))
            parts.append(stroke(stumps, class_="dt-stumps", stroke_dasharray="3 2"))
        return "".join(parts)

    def note(self, box: Box, words: str) -> str:
        """A tag that hangs from the bottom of a box."""
        x, y = self.x[box], self.top[box.node.depth] + self.faces[box].height - 2
        width = text_width(words) + 12
        pill = tag("rect", x=x - width / 2, y=y, width=width, height=17, rx=8, fill=ACCENT)
        return tag("g", pill + text(x, y + 13.5, words, fill="#fff"), class_="dt-note")

    def group(self, box: Box, growing: bool, notes: dict[Box | None, str]) -> str:
        """A box and its branch. In a growing tree it has a word to show while it is open."""
        where = f"{box.parent.title}: {box.branch[:200]}" if box.parent else place(box.node)
        about = f"{where}; {tally(box.counts, self.tree.table.class_names)}"
        inside = tag("title", safe(about)) + self.body(box, bool(notes[box]))
        if notes[box]:
            inside += self.note(box, notes[box])
        if growing:
            inside += text(self.x[box], self.top[box.node.depth] + 19, "open", class_="dt-ask")
        body = tag("g", inside, class_="dt-body", aria_description=box.title)
        kind = "dt-node dt-leaf" if box.is_leaf else "dt-node"
        return tag(
            "g",
            self.branch(box, 14 if notes.get(box.parent) else 0) + body,
            class_=kind,
            data_key=box.key,
        )

    @property
    def about(self) -> str:
        return f"A decision tree for {self.tree.table.target}: {size(self.tree)}."

    def svg(self, growing: bool = False, note: Callable[[Box], str] = lambda box: "") -> str:
        """The tree alone, for a widget. `note` gives the words of each box's tag, if it has one."""
        notes: dict[Box | None, str] = {box: note(box) for box in self.boxes}
        groups = (self.group(box, growing, notes) for box in self.boxes)
        return picture(self.width, self.height, groups, self.about, role="group", class_="dt-tree")

    def still(self) -> str:
        """The tree with a key to its colours, to stand by itself."""
        return with_key(self.svg(), self.tree.table.target, self.tree.table.class_names)


def as_svg(tree: Tree) -> str:
    """The tree as an SVG file, however wide."""
    return Drawing(tree).still()
