"""How C4.5 chooses a split: by gain ratio, among the attributes with at least average gain."""

from dataclasses import dataclass

import numpy as np

from ..stats.counts import first_best
from ..stats.impurity import ratio_of
from .node import Node
from .rules import SLACK
from .scoring import Trial, as_split, gain, group_sizes, trials
from .split import Split


@dataclass(frozen=True)
class Contest:
    """Each array has an entry for each attribute."""

    gains: np.ndarray  # after the penalty on a threshold
    ratios: np.ndarray
    valid: np.ndarray
    average: float

    @property
    def eligible(self) -> np.ndarray:
        return self.valid & (self.gains >= self.average - 0.001)


def threshold_penalty(cuts: np.ndarray | int, weight: float) -> np.ndarray:
    """The bits that it takes to say which cut was used, shared among the rows."""
    return np.log2(np.maximum(cuts, 1)) / weight


def contest(node: Node, tried: list[Trial]) -> Contest:
    rules, size = node.rules, len(node.table.attributes)
    gains, ratios, valid = np.zeros(size), np.zeros(size), np.zeros(size, dtype=bool)
    for trial in tried:
        i = trial.indexes
        gains[i] = gain(trial.counts, rules)
        if trial.cuts is None:
            large = trial.counts[:, :-1].sum(axis=-1) >= rules.min_leaf - SLACK
            valid[i] = large.sum(axis=-1) >= 2
        else:
            gains[i] -= threshold_penalty(trial.cuts, node.weight)
            valid[i] = gains[i] > SLACK
        ratios[i] = ratio_of(gains[i], group_sizes(trial.counts, rules))
    # An attribute with very many values would raise the average unfairly, so it is left out.
    many = (
        np.array([len(a.values or ()) for a in node.table.attributes])
        >= 0.3 * len(node.table.y) - SLACK
    )
    averaged = valid if many.all() else valid & ~many
    return Contest(gains, ratios, valid, gains[averaged].mean() if averaged.any() else np.inf)


def best_by_ratio(node: Node) -> Split | None:
    """The winner of the contest, if it gains anything. The node keeps the record."""
    tried = list(trials(node))
    result = contest(node, tried)
    node.scores = np.where(result.eligible, result.ratios, -np.inf)
    best = first_best(node.scores, SLACK)
    if node.scores[best] > SLACK:
        node.split = as_split(node, node.table.attributes[best], tried)
    return node.split
