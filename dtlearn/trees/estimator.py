"""What every tree learner does the same way: take in tables, predict, and show its tree."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError

from ..datasets.columns import nominal, sort_key
from ..datasets.dataset import has_class
from .attribute import MISSING
from .inputs import as_classes, as_rows
from .node import Node
from .pruning import Verdict
from .rules import Rules
from .split import whole_rows
from .table import Table
from .tree import Tree


class TreeLearner(ClassifierMixin, BaseEstimator):
    """A scikit-learn classifier that takes a DataFrame as it is."""

    tree_: Tree
    grown_: Tree  # these two exist if the tree was pruned after growing
    pruning_: list[Verdict]

    def _root(self, X: Any, y: Any, rules: Rules) -> Node:
        """A node that holds every row. Also sets what scikit-learn expects of a fitted model."""
        frame = as_rows(X)
        column = as_classes(y, len(frame))
        classes, codes = nominal(column)
        known = has_class(codes != MISSING)
        if not known.all():
            frame, codes = frame[known], codes[known]
        self._declared = pd.Index(classes).to_numpy()
        self._sorted = sorted(range(len(classes)), key=lambda code: sort_key(classes[code]))
        self.classes_ = self._declared[self._sorted]
        self.n_features_in_ = frame.shape[1]
        self.feature_names_in_ = frame.columns.astype(str).to_numpy(dtype=object)
        table = Table(frame, classes, codes, "class" if column.name is None else str(column.name))
        return Node.of(table, rules, *whole_rows(len(codes)))

    def fitted_tree(self) -> Tree:
        """`tree_`, or a clear error before `fit`."""
        if not hasattr(self, "tree_"):
            raise NotFittedError("This model has no tree yet: call .fit(data.X, data.y) first.")
        return self.tree_

    def encode(self, X: Any) -> list[np.ndarray]:
        """New rows, coded like the training table."""
        tree, frame = self.fitted_tree(), as_rows(X)
        if isinstance(frame.columns, pd.RangeIndex):  # columns with no names go by position
            if frame.shape[1] != self.n_features_in_:
                raise ValueError(
                    f"X has {frame.shape[1]} features, but {type(self).__name__} is expecting "
                    f"{self.n_features_in_} features as input: give a value for each attribute."
                )
            frame = frame.set_axis(
                [attribute.column for attribute in tree.table.attributes], axis=1
            )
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
        return self.fitted_tree().got_default(self.encode(X))

    def get_n_leaves(self) -> int:
        """The number of leaves, empty ones included."""
        return len(self.fitted_tree().leaves)

    def get_depth(self) -> int:
        """The most questions asked of any row."""
        return self.fitted_tree().depth

    def export(self, format: str = "text") -> str:
        """The tree as "text", "rules", "scheme", "dot" or "svg"."""
        return self.fitted_tree().export(format)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        picture = self.tree_._repr_mimebundle_() if hasattr(self, "tree_") else {}
        return {**picture, "text/plain": repr(self)}

    _repr_html_ = None  # or scikit-learn's diagram of the arguments would hide the tree

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        return tags
