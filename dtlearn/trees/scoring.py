"""Scoring the attributes at a node, and choosing the best."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..stats.counts import TINY, first_best
from ..stats.impurity import gain_of, ratio_of
from .attribute import Attribute
from .batch import ROOM, Batch, batches
from .missing import place_missing
from .node import Node
from .rules import SLACK, Rules
from .split import Split
from .thresholds import best_cuts


class Trial(NamedTuple):
    """Some attributes, tried on some nodes. The last two are for numeric attributes."""

    indexes: np.ndarray
    counts: np.ndarray  # [node, attribute, branch, class], with the "?" rows as the last branch
    thresholds: np.ndarray | None = None
    cuts: np.ndarray | None = None


Scorer = Callable[[Batch, list[Trial]], np.ndarray]
Choices = Iterator[tuple[Node, Split | None]]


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


def trials(batch: Batch) -> Iterator[Trial]:
    """Count the nodes' rows under every attribute, many attributes at a time."""
    table = batch.table
    for tally in table.tallies:
        yield Trial(tally.indexes, tally.count(batch.rows, batch.weights, batch.sizes))
    step = max(1, 2 * ROOM // (len(batch.rows) * len(table.classes)))
    for start in range(0, len(table.numeric), step):
        some = slice(start, start + step)
        yield Trial(table.ranking.indexes[some], *best_cuts(batch, some))


def as_split(batch: Batch, n: int, attribute: Attribute, tried: list[Trial]) -> Split:
    """The split of the batch's node n on one attribute, picked out of the trials."""
    trial = next(trial for trial in tried if attribute.index in trial.indexes.tolist())
    i, missing = (n, trial.indexes.tolist().index(attribute.index)), batch.rules.missing
    if trial.thresholds is None or trial.cuts is None:
        slots = [*range(len(attribute.values or ())), -1]
        return Split(attribute, np.nan, trial.counts[i].take(slots, axis=0), missing)
    split = Split(
        attribute, float(trial.thresholds[i]), trial.counts[i].copy(), missing, trial.cuts[i]
    )
    if batch.rules.is_c45:  # its threshold moves down to a value that occurs in the table
        below = attribute.distinct.searchsorted(split.threshold + SLACK, side="right") - 1
        split.threshold, split.slack = float(attribute.distinct[below]), SLACK
    return split


def all_scores(batch: Batch, tried: list[Trial]) -> np.ndarray:
    """scores[node, attribute]"""
    scores = np.full((len(batch.nodes), len(batch.table.attributes)), -np.inf)
    for trial in tried:
        scores[:, trial.indexes] = score(trial.counts, batch.rules)
    return scores


def best_splits(nodes: list[Node], scorer: Scorer = all_scores, least: float = -np.inf) -> Choices:
    """At each node take the best attribute, the leftmost on a tie, if it scores above `least`.

    The node keeps the record.
    """
    for batch in batches(nodes):
        tried = list(trials(batch))
        scores = scorer(batch, tried)
        winners = first_best(scores, batch.rules.tie).tolist()
        for n, (node, best) in enumerate(zip(batch.nodes, winners)):
            node.scores = scores[n]
            if node.scores[best] > least:
                node.split = as_split(batch, n, node.table.attributes[best], tried)
            yield node, node.split


def best_split(node: Node) -> Split | None:
    """The same for one node."""
    return next(best_splits([node]))[1]


def candidates(node: Node) -> list[Split]:
    """The split of every attribute that could divide the node's rows, from left to right."""
    if len(node.rows) == 0:
        return []
    batch = Batch([node])
    tried = list(trials(batch))
    able = all_scores(batch, tried)[0] > -np.inf
    return [as_split(batch, 0, a, tried) for a in node.table.attributes if able[a.index]]
