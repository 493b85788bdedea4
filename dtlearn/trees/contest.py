"""How C4.5 chooses a split: by gain ratio, among the attributes with at least average gain."""

from dataclasses import dataclass

import numpy as np

from ..stats.counts import proportions
from ..stats.impurity import ratio_of
from .batch import Batch
from .node import Node
from .rules import SLACK
from .scoring import Choices, Trial, best_splits, gain, group_sizes


@dataclass(frozen=True)
class Contest:
    """Each array is [node, attribute], but `average` is [node]."""

    gains: np.ndarray  # after the penalty on a threshold
    ratios: np.ndarray
    valid: np.ndarray
    average: np.ndarray

    @property
    def eligible(self) -> np.ndarray:
        return self.valid & (self.gains >= self.average[:, None] - 0.001)


def threshold_penalty(cuts: np.ndarray | int, weight: np.ndarray | float) -> np.ndarray:
    """The bits that it takes to say which cut was used, shared among the rows."""
    return np.log2(np.maximum(cuts, 1)) / weight


def contest(batch: Batch, tried: list[Trial]) -> Contest:
    rules, table = batch.rules, batch.table
    shape = len(batch.nodes), len(table.attributes)
    gains, ratios, valid = np.zeros(shape), np.zeros(shape), np.zeros(shape, dtype=bool)
    for trial in tried:
        earned = gain(trial.counts, rules)
        if trial.cuts is None:
            large = trial.counts[..., :-1, :].sum(axis=-1) >= rules.min_leaf - SLACK
            valid[:, trial.indexes] = large.sum(axis=-1) >= 2
        else:
            weights = np.array([[node.weight] for node in batch.nodes])
            earned -= threshold_penalty(trial.cuts, weights)
            valid[:, trial.indexes] = earned > SLACK
        gains[:, trial.indexes] = earned
        ratios[:, trial.indexes] = ratio_of(earned, group_sizes(trial.counts, rules))
    # An attribute with very many values would raise the average unfairly, so it is left out.
    many = np.array([len(a.values or ()) for a in table.attributes]) >= 0.3 * len(table.y) - SLACK
    averaged = valid if many.all() else valid & ~many
    means = (proportions(averaged) * gains).sum(axis=1)
    return Contest(gains, ratios, valid, np.where(averaged.any(axis=1), means, np.inf))


def eligible_ratios(batch: Batch, tried: list[Trial]) -> np.ndarray:
    """The gain ratio of each attribute that may win, and −inf for the others."""
    result = contest(batch, tried)
    return np.where(result.eligible, result.ratios, -np.inf)


def best_by_ratio(nodes: list[Node]) -> Choices:
    """The winner of each node's contest, if it gains anything."""
    return best_splits(nodes, eligible_ratios, least=SLACK)
