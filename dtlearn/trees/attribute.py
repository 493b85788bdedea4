"""One column of the training table."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..datasets.columns import label, nominal, numeric

MISSING, UNSEEN = -1, -2  # the codes of a cell that holds none of its attribute's values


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
