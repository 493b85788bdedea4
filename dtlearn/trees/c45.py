"""C4.5, as Weka's J48 has it."""

from __future__ import annotations

from typing import Any, Self

from ..arguments import check_choice, check_confidence, check_whole
from .contest import best_by_ratio
from .estimator import TreeLearner
from .growing import grow
from .pruning import Steps, collapse, pessimistic
from .rules import Rules
from .tree import Tree


class C45(TreeLearner):
    """Grow a tree by gain ratio, sharing out rows with missing values, and then prune it.

    confidence: the smaller it is, the more pessimistic the estimates and the smaller the tree.
    min_leaf: the fewest rows that two branches of a split must each have.
    prune: whether to replace and raise subtrees. Useless ones are collapsed in any case.
    raising: whether pruning may raise a subtree into its parent's place.

    `grown_` is the tree before pruning, and `pruning_` lists what was decided about it.

    >>> from dtlearn import load
    >>> labor = load("labor")
    >>> print(C45().fit(labor.X, labor.y).export("text"))
    wage_increase_first_year ≤ 2.5: bad (15.27/2.27)
    wage_increase_first_year > 2.5
    |   statutory_holidays ≤ 10: bad (10.77/4.77)
    |   statutory_holidays > 10: good (30.96/1)
    """

    def __init__(
        self, confidence: float = 0.25, min_leaf: int = 2, prune: bool = True, raising: bool = True
    ) -> None:
        self.confidence = confidence
        self.min_leaf = min_leaf
        self.prune = prune
        self.raising = raising

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn a tree from the attributes X and the classes y."""
        check_confidence(self.confidence)
        check_whole("min_leaf", self.min_leaf, 1)
        check_choice("setting of prune", self.prune, [True, False])
        check_choice("setting of raising", self.raising, [True, False])
        rules = Rules("gain_ratio", 1.0, "fractional", None, 2 * self.min_leaf, self.min_leaf)
        self.grown_ = Tree(self._root(X, y, rules))
        grow(self.grown_.root, best_by_ratio)
        self.tree_ = self.grown_.copy()
        self.pruning_ = [verdict for _, verdict in self.steps(self.tree_)]
        return self

    def steps(self, tree: Tree) -> Steps:
        """Prune a grown tree in place, one verdict at a time."""
        yield from collapse(tree)
        if self.prune:
            yield from pessimistic(tree, self.confidence, self.raising)
