"""A caller's measurements, as arrays."""

from typing import Any

import numpy as np
import pandas as pd

from ..datasets import Dataset
from ..datasets.columns import is_nominal, numeric


def as_matrix(given: Any, what: str) -> tuple[np.ndarray, list[str]]:
    """Rows of finite numbers, and the names of the columns. A flat list is one column."""
    frame = given.X if isinstance(given, Dataset) else given
    if not isinstance(frame, pd.DataFrame):
        if np.isscalar(given) or given is None:
            raise ValueError(f"Give {what} as a list of numbers or a table, not {given!r}.")
        frame = pd.DataFrame(given)
    if frame.empty:
        raise ValueError(f"There are no numbers in {what}: give at least one.")
    names = [f"x{name + 1}" if isinstance(name, int) else str(name) for name in frame.columns]
    columns = []
    for name, (_, cells) in zip(names, frame.items()):
        where = f"column {name!r} of {what}" if frame.shape[1] > 1 else what
        if is_nominal(cells) and cells.dtype != bool and cells.notna().any():
            raise ValueError(f"There is text in {where}: keep only columns of numbers.")
        columns.append(numeric(cells))
        if bad := np.count_nonzero(~np.isfinite(columns[-1])):
            raise ValueError(
                f"There are {bad} missing (NaN) or infinite value(s) in {where}: "
                "remove those rows, for example with .dropna()."
            )
    return np.column_stack(columns), names


def as_sample(given: Any, what: str, least: int = 2) -> np.ndarray:
    """A flat list of finite numbers."""
    matrix, _ = as_matrix(given, what)
    if matrix.shape[1] > 1:
        raise ValueError(f"Give {what} as one list of numbers, not {matrix.shape[1]} columns.")
    if len(matrix) < least:
        raise ValueError(f"One value has no spread: give at least two values in {what}.")
    return matrix[:, 0]
