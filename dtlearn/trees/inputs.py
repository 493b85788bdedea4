"""The forms that X and y may take."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse
from sklearn.utils import check_array, column_or_1d

from ..datasets import Dataset
from ..datasets.columns import as_frame


def as_rows(X: Any) -> pd.DataFrame:
    """A table, an array, a list of rows, or one row given as a dict or a Series."""
    if isinstance(X, Dataset):
        raise ValueError("Pass the parts of a Dataset, data.X and data.y, not the Dataset itself.")
    if issparse(X):
        raise ValueError("A tree takes no sparse matrix: pass X.toarray().")
    if isinstance(X, pd.Series | Mapping) and not any(np.ndim(cell) for _, cell in X.items()):
        X = [dict(X.items())]
    elif not isinstance(X, pd.DataFrame | Mapping | list):
        X = check_array(X, dtype=None, ensure_all_finite=False)
    return as_frame(X)


def as_classes(y: Any, rows: int) -> pd.Series:
    """One class for each row."""
    if y is None:
        raise ValueError("A tree requires y to be passed, but the target y is None: pass data.y.")
    if isinstance(y, pd.DataFrame) and y.shape[1] == 1:
        y = y.iloc[:, 0]
    if not isinstance(y, pd.Series):
        is_flat = isinstance(y, pd.Categorical) or (isinstance(y, list) and np.ndim(y) == 1)
        y = pd.Series(y if is_flat else column_or_1d(y, warn=True))
    if len(y) != rows:
        raise ValueError(f"Give y as one column, with a class for each of the {rows} rows of X.")
    if y.dtype.kind == "f" and not all(map(float.is_integer, y.dropna().unique().tolist())):
        raise ValueError("The class is continuous: group its numbers into classes, as pd.cut does.")
    return y
