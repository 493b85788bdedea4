"""Scoring the attributes at a node, and choosing the best."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..stats.counts import TINY, first_best
from ..stats.impurity import gain_of, ratio_of
from .missing import place_missing
from .node import Node
from .rules import SLACK, Rules
from .split import Split
from .table import Attribute
from .thresholds import best_cuts

BATCH = 100_000  # numeric cells sorted at once, which bounds the memory used


class Trial(NamedTuple):
    """Some attributes, tried on a node's rows. The last two are for numeric attributes."""

    indexes: np.ndarray
    counts: np.ndarray  # [attribute, branch, class], with the "?" rows as the last branch
    thresholds: np.ndarray | None = None
    cuts: np.ndarray | None = None


def gain(counts: np.ndarray, rules: Rules) -> np.ndarray:
    """The fall in impurity. With fractional rows, only the known share of the node earns it."""
    branches = place_missing(counts, rules.missing)
    fall = gain_of(branches, rules.impurity)
    if rules.missing == "fractional":
        return fall * branches.sum(axis=(-2, -1)) / (counts.sum(axis=(-2, -1)) + TINY)
    return fall


def group_sizes(counts: np.ndarray, rules: Rules) -> np.ndarray:
    """The sizes whose entropy is the split information. Fractional "?" rows are one group."""
    groups = counts if rules.missing == "fractional" else place_missing(counts, rules.missing)
    return groups.sum(axis=-1)


def score(counts: np.ndarray, rules: Rules) -> np.ndarray:
    """Each attribute's score, or −inf if it does not send rows down two branches or more."""
    scores = gain(counts, rules)
    if rules.criterion == "gain_ratio":
        scores = ratio_of(scores, group_sizes(counts, rules))
    used = (counts if rules.missing == "value" else counts[..., :-1, :]).any(axis=-1)
    return np.where(used.sum(axis=-1) > 1, scores, -np.inf)


def trials(node: Node) -> Iterator[Trial]:
    """Count the node's rows under every attribute, many attributes at a time."""
    for tally in node.table.tallies:
        yield Trial(tally.indexes, tally.count(node.rows, node.weights))
    step = max(1, BATCH // (len(node.rows) * len(node.counts)))
    for start in range(0, len(node.table.numeric), step):
        batch = slice(start, start + step)
        yield Trial(node.table.ranking.indexes[batch], *best_cuts(node, batch))


def as_split(node: Node, attribute: Attribute, tried: list[Trial]) -> Split:
    """One attribute's split, picked out of the trials."""
    trial = next(trial for trial in tried if attribute.index in trial.indexes.tolist())
    i, missing = trial.indexes.tolist().index(attribute.index), node.rules.missing
    if trial.thresholds is None or trial.cuts is None:
        slots = [*range(len(attribute.values or ())), -1]
        return Split(attribute, np.nan, trial.counts[i].take(slots, axis=0), missing)
    split = Split(
        attribute, float(trial.thresholds[i]), trial.counts[i].copy(), missing, trial.cuts[i]
    )
    if node.rules.is_c45:  # its threshold moves down to a value that occurs in the table
        below = attribute.distinct.searchsorted(split.threshold + SLACK, side="right") - 1
        split.threshold, split.slack = float(attribute.distinct[below]), SLACK
    return split


def all_scores(node: Node, tried: list[Trial]) -> np.ndarray:
    scores = np.full(len(node.table.attributes), -np.inf)
    for trial in tried:
        scores[trial.indexes] = score(trial.counts, node.rules)
    return scores


def best_split(node: Node) -> Split | None:
    """Score every attribute and take the best, the leftmost on a tie. The node keeps the record."""
    tried = list(trials(node))
    node.scores = all_scores(node, tried)
    best = first_best(node.scores)
    if node.scores[best] > -np.inf:
        node.split = as_split(node, node.table.attributes[best], tried)
    return node.split


def candidates(node: Node) -> list[Split]:
    """The split of every attribute that could divide the node's rows, from left to right."""
    if len(node.rows) == 0:
        return []
    tried = list(trials(node))
    able = all_scores(node, tried) > -np.inf
    return [as_split(node, a, tried) for a in node.table.attributes if able[a.index]]
