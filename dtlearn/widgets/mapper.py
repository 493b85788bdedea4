"""Decision regions beside scikit-learn's tree, as its arguments change."""

from typing import Any

import ipywidgets as ui
from sklearn.tree import DecisionTreeClassifier

from ..arguments import check_choice
from ..datasets import Dataset
from ..draw import Drawing
from ..draw.regions import regions as draw_regions
from ..explain.nodes import size
from ..explain.words import percent
from ..trees import as_tree
from .player import Frame
from .widget import Widget, dataset, tree_of, tree_scene

DEPTHS = (1, 2, 3, 4, 5, 6, 8, 10, None)
MENUS: dict[str, list[Any]] = {
    "min_samples_split": [2, 5, 10, 20, 50, 100],
    "min_samples_leaf": [1, 2, 5, 10, 20, 50],
    "criterion": ["gini", "entropy"],
    "splitter": ["best", "random"],
}


class Mapper(Widget):
    def __init__(self, data: Dataset, max_depth: int | None, **options: Any) -> None:
        numeric = [a.column for a in tree_of(data, max_depth=0).table.numeric if len(a.distinct)]
        if len(numeric) < 2:
            raise ValueError(
                "Regions are drawn on a plane: give a table with two numeric attributes."
            )
        for name in options:
            check_choice("option", name, MENUS)
        self.train, self.test = data.split()
        self.depths = sorted({*DEPTHS, max_depth}, key=lambda depth: depth or float("inf"))
        self.menus = {}
        for name, values in MENUS.items():
            value = options.get(name, values[0])
            self.menus[name] = ui.Dropdown(
                options=list(dict.fromkeys([*values, value])), value=value, description=name
            )
        self.axes = [
            ui.Dropdown(options=numeric, index=i, description=to)
            for i, to in enumerate(["across", "up"])
        ]
        super().__init__([*self.menus.values(), *self.axes * (len(numeric) > 2)])
        self.on_change([*self.menus.values(), *self.axes], self.redraw)
        self.redraw(index=self.depths.index(max_depth))

    def redraw(self, **state: Any) -> None:
        columns = [axis.value for axis in self.axes]
        if columns[0] == columns[1]:
            raise ValueError("Choose two different attributes, one across and one up.")
        train, test = (
            Dataset(part.frame[[*columns, part.target]]) for part in (self.train, self.test)
        )
        options = {name: menu.value for name, menu in self.menus.items()}
        self.models, self.maps, frames = [], [], []
        for depth in self.depths:
            model = DecisionTreeClassifier(max_depth=depth, random_state=0, **options)
            self.models.append(model.fit(train.X, train.y))
            tree = as_tree(model, train)
            drawing, plane = Drawing(tree), draw_regions(tree, train)
            scores = [percent(model.score(part.X, part.y)) for part in (train, test)]
            caption = "{}. Accuracy: {} on training rows, {} on test rows.".format(
                size(tree), *scores
            )
            details = {box.key: [plane] for box in drawing.boxes}
            frames.append(Frame(caption, drawing.svg(), str(depth), panel=[plane], details=details))
            self.maps.append(plane)
        marks = list(range(len(frames)))
        scene = tree_scene(
            frames, tree, control="slider", control_name="max_depth", marks=marks, layout="beside"
        )
        self.player.play(scene, **state)

    def still(self) -> str:
        return self.maps[self.player.index]


def regions(data: Any, max_depth: int | None = 2, **options: Any) -> Mapper:
    """Fit DecisionTreeClassifier on two numeric attributes. A click on a node shows its region."""
    return Mapper(dataset(data), max_depth, **options)
