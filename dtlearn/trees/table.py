"""The training table, turned once into arrays."""

from typing import Any

import numpy as np
import pandas as pd

from ..datasets.columns import is_nominal, label, nominal, numeric
from .attribute import Attribute
from .counting import Ranking, Tally

FEW_VALUES = 32  # attributes with up to this many values are counted together


class Table:
    """The attributes, the classes, and each row's class as a code in `y`."""

    def __init__(self, X: pd.DataFrame, classes: list[Any], y: np.ndarray, target: str) -> None:
        self.classes, self.y, self.target, self.row_labels = classes, y, target, X.index
        self.attributes = [
            Attribute(name, i, *(nominal(cells) if is_nominal(cells) else (None, numeric(cells))))
            for i, (name, cells) in enumerate(X.items())
        ]
        self.numeric = [a for a in self.attributes if a.values is None]
        self.arrange()

    def arrange(self) -> None:
        """Make the attributes ready to be counted."""
        self.ranking = Ranking(self.numeric, self.y, len(self.classes))
        few = [a for a in self.attributes if a.values and len(a.values) <= FEW_VALUES]
        many = [[a] for a in self.attributes if a.values and len(a.values) > FEW_VALUES]
        self.tallies = [Tally(group, self.y, len(self.classes)) for group in [few, *many] if group]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"ranking": None, "tallies": None}  # a saved model need not hold them

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.arrange()

    @property
    def class_names(self) -> list[str]:
        return [label(value) for value in self.classes]

    def encode_classes(self, y: pd.Series) -> np.ndarray:
        """Another table's classes, coded like these."""
        return Attribute(self.target, -1, self.classes, self.y).encode(y)
