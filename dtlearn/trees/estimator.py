"""What every tree learner does the same way: take in tables, predict, and show its tree."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError

from ..arguments import check_choice
from ..datasets import Dataset
from ..datasets.columns import as_frame, nominal
from ..datasets.dataset import has_class
from .formats import FORMATS
from .table import MISSING, Table
from .tree import Tree


class TreeLearner(ClassifierMixin, BaseEstimator):
    """A scikit-learn classifier that takes a DataFrame as it is."""

    tree_: Tree

    def _table(self, X: Any, y: Any) -> Table:
        """The training table. Also sets what scikit-learn expects of a fitted model."""
        frame = as_rows(X)
        column = as_classes(y, len(frame))
        classes, codes = nominal(column)
        known = has_class(codes != MISSING)
        if not known.all():
            frame, codes = frame[known], codes[known]
        self._declared = pd.Index(classes).to_numpy()
        self._sorted = pd.Index(classes).get_indexer(nominal(pd.Series(self._declared))[0])
        self.classes_ = self._declared[self._sorted]
        self.n_features_in_ = frame.shape[1]
        self.feature_names_in_ = frame.columns.to_numpy(dtype=object)
        return Table(frame, classes, codes, "class" if column.name is None else str(column.name))

    def fitted_tree(self) -> Tree:
        """`tree_`, or a clear error before `fit`."""
        if not hasattr(self, "tree_"):
            raise NotFittedError("This model has no tree yet: call .fit(data.X, data.y) first.")
        return self.tree_

    def encode(self, X: Any) -> list[np.ndarray]:
        """New rows, coded like the training table."""
        tree, frame = self.fitted_tree(), as_rows(X)
        if not isinstance(X, pd.DataFrame | pd.Series | Mapping) and is_unnamed(frame):
            if frame.shape[1] != self.n_features_in_:
                raise ValueError(
                    f"Give {self.n_features_in_} values in each row, not {frame.shape[1]}."
                )
            frame = frame.set_axis(self.feature_names_in_, axis=1)
        return tree.encode(frame)

    def predict(self, X: Any) -> np.ndarray:
        """The class of each row. One row may be given as a dict."""
        answers = self.fitted_tree().answers(self.encode(X))
        return self._declared[answers]

    def predict_proba(self, X: Any) -> np.ndarray:
        """Each row's class proportions, in the order of `classes_`."""
        return self.fitted_tree().vote(self.encode(X))[:, self._sorted]

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Accuracy: the share of the rows that get the right class."""
        answers = self.fitted_tree().answers(self.encode(X))
        truth = self.tree_.table.encode_classes(as_classes(y, len(answers)))
        weights = has_class(truth != MISSING) * (1 if sample_weight is None else sample_weight)
        return float(np.average(answers == truth, weights=weights))

    def got_default(self, X: Any) -> np.ndarray:
        """Which rows get a default answer, for a value with no branch or an empty branch."""
        columns = self.encode(X)
        default = np.zeros(len(columns[0]), dtype=bool)
        for node, rows, _ in self.tree_.arrivals(columns):
            default[rows] |= node.is_empty or not node.is_leaf
        return default

    def get_n_leaves(self) -> int:
        """The number of leaves, empty ones included."""
        return len(self.fitted_tree().leaves)

    def get_depth(self) -> int:
        """The most questions asked of any row."""
        return self.fitted_tree().depth

    def export(self, format: str = "text") -> str:
        """The tree as "text", "rules", "scheme", "dot" or "svg"."""
        check_choice("format", format, [*FORMATS, "dot", "svg"])
        if format in FORMATS:
            return FORMATS[format](self.fitted_tree())
        from ..draw import as_dot, as_svg

        return (as_dot if format == "dot" else as_svg)(self.fitted_tree())

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        picture = self.tree_._repr_mimebundle_() if hasattr(self, "tree_") else {}
        return {**picture, "text/plain": repr(self)}

    _repr_html_ = None  # or scikit-learn's diagram of the arguments would hide the tree

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        return tags


def as_rows(X: Any) -> pd.DataFrame:
    """A table, a list of rows, or one row given as a dict or a Series."""
    if isinstance(X, Dataset):
        raise ValueError("Pass the parts of a Dataset, data.X and data.y, not the Dataset itself.")
    if isinstance(X, pd.Series | Mapping) and not any(np.ndim(cell) for _, cell in X.items()):
        X = [dict(X)]
    return as_frame(X)


def is_unnamed(frame: pd.DataFrame) -> bool:
    return isinstance(frame.columns, pd.RangeIndex)


def as_classes(y: Any, rows: int) -> pd.Series:
    if isinstance(y, pd.DataFrame) and y.shape[1] == 1:
        y = y.iloc[:, 0]
    if np.ndim(y) != 1 or len(y) != rows:
        raise ValueError(f"Give y as one column, with a class for each of the {rows} rows of X.")
    return y if isinstance(y, pd.Series) else pd.Series(y)
