"""What the widgets share: a row of controls over a player, visible errors, and a still picture."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, Self

import ipywidgets as ui
from sklearn.base import BaseEstimator

from ..arguments import check_choice
from ..datasets import Dataset
from ..draw import Drawing
from ..draw.boxes import Box
from ..explain.document import Section, Text
from ..explain.nodes import decision, node_sections
from ..explain.tables import rows_section
from ..explain.words import listed, place
from ..trees import ID3, Tree, as_tree
from .player import Frame, Player, Scene, legend


class Widget(ui.VBox):
    def __init__(self, *rows: Sequence[ui.Widget]) -> None:
        self.player, self.problem = Player(), ui.HTML()
        bars = [ui.Box(list(row)).add_class("dt-controls") for row in rows]
        super().__init__([*bars, self.problem.add_class("dt-problem"), self.player])
        for name in ("dt-widget", "tex2jax_ignore", "mathjax_ignore"):
            self.add_class(name)

    def guarded(self, action: Callable[[], None]) -> Callable[[Any], None]:
        """A callback whose errors the learner sees. ipywidgets alone would hide them."""

        def callback(_: Any) -> None:
            try:
                self.problem.value = ""
                action()
            except Exception as error:
                self.problem.value = f'<p role="alert">{escape(str(error) or repr(error))}</p>'
                raise

        return callback

    def on_change(self, controls: Sequence[ui.Widget], action: Callable[[], None]) -> None:
        for control in controls:
            control.observe(self.guarded(action), "value")

    def quizzing(self, quiz: bool) -> Self:
        self.player.quiz = quiz
        return self

    def still(self) -> str:
        """An SVG for readers who see the notebook without its widgets."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        text = f"<{type(self).__name__} widget: run this cell to use it>"
        return super()._repr_mimebundle_() | {"text/plain": text, "image/svg+xml": self.still()}


class TreeWidget(Widget):
    """A widget whose still picture is its tree."""

    tree: Tree

    def still(self) -> str:
        return Drawing.to_fit(self.tree).still()


class FrameWidget(Widget):
    """A widget whose still picture is the frame on show."""

    frames: Sequence[Frame]

    def show(self, scene: Scene, **state: Any) -> None:
        self.frames = scene.frames
        self.player.play(scene, **state)

    def still(self) -> str:
        return self.frames[self.player.index].picture


def first_numbers(source: Any, columns: int) -> Any:
    """A Dataset's first numeric attributes, in the rows that have them. Anything else as it is."""
    if not isinstance(source, Dataset):
        return source
    numbers = source.X.select_dtypes("number").dropna(axis=1, how="all").iloc[:, :columns].dropna()
    if numbers.empty:
        raise ValueError("This widget measures numbers: give a table with a numeric attribute.")
    return numbers


def dataset(data: Any) -> Dataset:
    if not isinstance(data, Dataset):
        raise ValueError("Give this widget a Dataset, from dt.load(name) or dt.Dataset(frame).")
    return data


def learn(data: Any, learner: Any = ID3, **options: Any) -> Any:
    """A learner with these options, fitted to a Dataset."""
    for name in options:
        check_choice("option", name, learner().get_params())
    return learner(**options).fit(dataset(data).X, data.y)


def tree_of(source: Any, **options: Any) -> Tree:
    """A fitted model's tree, or ID3's for a Dataset."""
    if not isinstance(source, BaseEstimator | Tree):
        return learn(source, **options).tree_
    if options:
        raise ValueError(f"A fitted model has its own {listed(list(options))}: pass a Dataset.")
    return as_tree(source)


def tree_scene(frames: Sequence[Frame], tree: Tree, **more: Any) -> Scene:
    """A scene with the key to a tree's classes."""
    return Scene(frames, legend=legend(tree.table.target, tree.table.class_names), **more)


def box_place(box: Box) -> str:
    if box.parent and len(box.nodes) > 1:
        branches = listed([box.parent.node.question.labels[node.branch] for node in box.nodes])
        return f"{box.parent.title} = {branches}"
    return place(box.node)


def box_decision(box: Box) -> str:
    if box.hidden:
        return f"There is no room to draw the {box.hidden} nodes here. dt.explain(model) has them."
    if len(box.nodes) == 1:
        return decision(box.node)
    words = f"These {len(box.nodes)} leaves all answer {box.title}."
    if empty := sum(node.is_empty for node in box.nodes):
        words += f" No row comes to {empty} of them, so they take the parent's majority."
    return words


def box_panel(box: Box) -> list[str]:
    """What a click on a box shows: the decision, the arithmetic and the rows."""
    if len(box.nodes) == 1:
        return markup(node_sections(box.node))
    heading = Section(f"At {box_place(box)}", [Text(box_decision(box))])
    return markup([heading, rows_section(box.nodes)])


def markup(sections: Sequence[Section]) -> list[str]:
    return [section.html() for section in sections]
