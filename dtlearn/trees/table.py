"""The training table, turned once into arrays that are quick to count."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..datasets.columns import is_nominal, label, nominal, numeric

MISSING, UNSEEN = -1, -2  # the codes of a cell that holds none of its attribute's values
FEW_VALUES = 32  # attributes with up to this many values are counted together


@dataclass(eq=False)
class Attribute:
    """One column: a code for each row if it is nominal, a number for each row if not."""

    column: Hashable
    index: int
    values: list[Any] | None  # None for a numeric attribute
    cells: np.ndarray

    @property
    def name(self) -> str:
        return str(self.column)

    @cached_property
    def has_missing(self) -> bool:
        return bool((np.isnan(self.cells) if self.values is None else self.cells == MISSING).any())

    @cached_property
    def distinct(self) -> np.ndarray:
        """The numbers that occur in a numeric attribute, in order."""
        return np.unique(self.cells[~np.isnan(self.cells)])

    def encode(self, column: pd.Series) -> np.ndarray:
        """Another table's column, coded like this one."""
        if self.values is None:
            return numeric(column)
        found, codes = nominal(column)
        if found == self.values:
            return codes
        exact = {value: code for code, value in enumerate(self.values)}
        spelled = {spelling(value): code for value, code in exact.items()}
        places = [exact.get(value, spelled.get(spelling(value), UNSEEN)) for value in found]
        return np.array([*places, MISSING])[codes]

    def text(self, cell: Any) -> str:
        """One coded cell, as the learner wrote it."""
        if self.values is None:
            return label(cell)
        return label(None if cell == MISSING else self.values[cell])


def spelling(value: Any) -> str:
    """A value as text, so that 3 matches "3" and True matches "true"."""
    text = label(value)
    return text.lower() if text.lower() in ("true", "false") else text


class Table:
    """The attributes, the classes, and each row's class as a code in `y`."""

    def __init__(self, X: pd.DataFrame, classes: list[Any], y: np.ndarray, target: str) -> None:
        self.classes, self.y, self.target, self.row_labels = classes, y, target, X.index
        self.attributes = [
            Attribute(name, i, *(nominal(cells) if is_nominal(cells) else (None, numeric(cells))))
            for i, (name, cells) in enumerate(X.items())
        ]
        self.numeric = [a for a in self.attributes if a.values is None]
        self.ranking = Ranking(self.numeric, y)
        few = [a for a in self.attributes if a.values and len(a.values) <= FEW_VALUES]
        many = [[a] for a in self.attributes if a.values and len(a.values) > FEW_VALUES]
        self.tallies = [Tally(group, y, len(classes)) for group in [few, *many] if group]

    @property
    def class_names(self) -> list[str]:
        return [label(value) for value in self.classes]

    def encode_classes(self, y: pd.Series) -> np.ndarray:
        """Another table's classes, coded like these."""
        return Attribute(self.target, -1, self.classes, self.y).encode(y)


class Tally:
    """Counts the classes under every value of some nominal attributes, in one pass."""

    def __init__(self, attributes: list[Attribute], y: np.ndarray, classes: int) -> None:
        self.indexes = np.array([attribute.index for attribute in attributes])
        slots = max(len(attribute.values or ()) for attribute in attributes) + 1
        self.shape = (classes, slots, len(attributes))
        self.size = classes * slots * len(attributes)
        # Each cell of the table adds to one counter. MISSING (-1) lands in the last slot.
        codes = np.stack([attribute.cells for attribute in attributes], axis=1)
        codes[codes == MISSING] = slots - 1
        self.counters = (y[:, None] * slots + codes) * len(attributes) + np.arange(len(attributes))

    def count(self, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """counts[attribute, value, class], where the last value is "?"."""
        counters = self.counters.take(rows, axis=0).ravel()
        counts = np.bincount(counters, weights.repeat(len(self.indexes)), self.size)
        return counts.reshape(self.shape).T


class Ranking:
    """Sorts the numeric attributes once. After that, a node sorts only small whole numbers."""

    def __init__(self, attributes: list[Attribute], y: np.ndarray) -> None:
        self.indexes = np.array([attribute.index for attribute in attributes], dtype=int)
        orders = [attribute.cells.argsort() for attribute in attributes]  # NaN goes last
        # Every attribute's values and classes in order, end to end, and each cell's place there.
        self.x = np.concatenate([[], *(a.cells[order] for a, order in zip(attributes, orders))])
        self.y = np.concatenate([y[:0], *(y[order] for order in orders)]).astype(np.int32)
        self.places = np.empty((len(y), len(attributes)), dtype=np.int32)
        for i, order in enumerate(orders):
            self.places[order, i] = np.arange(i * len(y), (i + 1) * len(y))

    def sorted(
        self, batch: slice, rows: np.ndarray, weights: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
        """x[attribute, row] in order, with the class of each and, unless all are 1, the weights."""
        places = self.places[rows, batch].T.copy()
        in_order = weights[places.argsort()].ravel() if weights.min() < 1 else None
        places.sort()
        places = places.astype(np.intp)
        return self.x.take(places), self.y.take(places), in_order
