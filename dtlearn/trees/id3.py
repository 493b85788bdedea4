"""ID3, with chi-square stopping."""

from __future__ import annotations

from typing import Any, Self

from .estimator import TreeLearner
from .growing import grow
from .rules import Criterion, Rules
from .scoring import best_splits
from .tree import Tree


class ID3(TreeLearner):
    """Grow a tree from the top down, taking the best-scoring attribute at each node.

    criterion: "entropy", "misclassification", "gini", "gain_ratio", or a function that
        gives the impurity of a list of class counts.
    alpha: a split stays only if its chi-square p-value is at most this. 1 keeps them all.
    missing: a "?" joins the "majority" branch, is a "value" of its own, or is "fractional".
    max_depth: the most questions on a path.
    min_samples_split: the fewest rows that a node may split.

    >>> from dtlearn import load
    >>> weather = load("weather")
    >>> print(ID3().fit(weather.X, weather.y).export("text"))
    outlook = sunny
    |   humidity = high: no (3)
    |   humidity = normal: yes (2)
    outlook = overcast: yes (4)
    outlook = rainy
    |   windy = true: no (2)
    |   windy = false: yes (3)
    """

    def __init__(
        self,
        criterion: Criterion = "entropy",
        alpha: float = 1.0,
        missing: str = "majority",
        max_depth: int | None = None,
        min_samples_split: int = 2,
    ) -> None:
        self.criterion = criterion
        self.alpha = alpha
        self.missing = missing
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn a tree from the attributes X and the classes y."""
        rules = Rules(
            self.criterion, self.alpha, self.missing, self.max_depth, self.min_samples_split
        )
        root = self._root(X, y, rules)
        grow(root, best_splits, self.alpha)
        self.tree_ = Tree(root)
        return self
