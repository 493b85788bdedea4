"""Send one example down a tree."""

from typing import Any

import ipywidgets as ui
import numpy as np
import pandas as pd

from ..datasets.columns import UNKNOWN, label
from ..draw import Drawing
from ..explain.route import move, prediction, route_section
from ..trees import Tree
from ..trees.estimator import TreeLearner, as_rows
from ..trees.table import Attribute
from .player import Frame
from .widget import TreeWidget, fitted, tree_scene


def field(attribute: Attribute, value: Any) -> ui.Widget:
    """A control for one of the example's values."""
    if attribute.values is None:
        return ui.Text(label(value), description=attribute.name, continuous_update=False)
    code = attribute.encode(pd.Series([value], dtype=object))[0]
    options = [(label(each), each) for each in attribute.values] + [("? (missing)", UNKNOWN)]
    if code < 0 and label(value) != UNKNOWN:
        options.append((f"{label(value)} (unseen)", value))
    index = code if code >= 0 else len(options) - 1
    return ui.Dropdown(options=options, index=int(index), description=attribute.name)


def walk(drawing: Drawing, example: list[np.ndarray]) -> list[Frame]:
    """A frame for each node on the example's route, and one for the answer."""
    tree, picture = drawing.tree, drawing.svg()
    keys = {node: box.key for box in drawing.boxes for node in box.nodes}
    route = [node for node in tree.route(example) if node in keys]
    frames = [
        Frame(move(node, example), picture, current=keys[node], lit=[keys[n] for n in route[:step]])
        for step, node in enumerate(route, 1)
    ]
    last = frames[-1]
    frames.append(Frame(prediction(tree, example), picture, current=last.current, lit=last.lit))
    for step, frame in enumerate(frames, 1):
        frame.name = f"{step} of {len(frames)}"
        frame.panel = [route_section(tree, example, None if step == len(frames) else step).html()]
    return frames


class Follower(TreeWidget):
    def __init__(self, tree: Tree, example: dict[Any, Any]) -> None:
        self.tree, self.drawing, self.example = tree, Drawing(tree), example
        attributes = tree.table.attributes
        asked = {node.question.attribute for node in tree.nodes if node.children}
        shown = [a for a in attributes if a in asked or len(attributes) <= 6]
        self.fields = {a.column: field(a, example[a.column]) for a in shown}
        super().__init__(list(self.fields.values()))
        self.on_change(list(self.fields.values()), lambda: self.redraw(-1))
        self.redraw(0)

    def redraw(self, start: int) -> None:
        typed = {column: control.value for column, control in self.fields.items()}
        row = {column: UNKNOWN if value == "" else value for column, value in typed.items()}
        frames = walk(self.drawing, self.tree.encode(as_rows(self.example | row)))
        scene = tree_scene(frames, self.tree, control="steps", control_name="step")
        self.player.play(scene, index=start % len(frames))


def first_example(model: TreeLearner, example: Any) -> dict[Any, Any]:
    """The caller's example, checked, or else the first training row."""
    if example is not None:
        route_section(model.tree_, model.encode(example))
        return as_rows(example).astype(object).iloc[0].to_dict()
    return {a.column: a.text(a.cells[0]) for a in model.tree_.table.attributes}


def path(source: Any, example: Any = None, **options: Any) -> Follower:
    """Follow an example (a dict or a row) down a model's tree, or the tree of a Dataset."""
    model = fitted(source, **options)
    return Follower(model.tree_, first_example(model, example))
