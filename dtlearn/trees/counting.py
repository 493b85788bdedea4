"""The attributes, arranged once so that the rows of many nodes are quick to count and to sort.

Those rows come laid end to end, with `sizes` to say how many belong to each node. Their `weights`
are None if every row is whole.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .attribute import Attribute


class Tally:
    """Counts the classes under every value of some nominal attributes, in one pass."""

    def __init__(self, attributes: list[Attribute], y: np.ndarray, classes: int) -> None:
        self.indexes = np.array([attribute.index for attribute in attributes])
        slots = max(len(attribute.values or ()) for attribute in attributes) + 1
        self.shape = (classes, slots, len(attributes))
        self.size = classes * slots * len(attributes)
        # Each cell of the table adds to one counter. MISSING (-1) lands in the last slot.
        self.counters = np.empty((len(y), len(attributes)), np.min_scalar_type(self.size))
        numbers = np.arange(self.size).reshape(self.shape)
        for i, attribute in enumerate(attributes):
            self.counters[:, i] = numbers[y, attribute.cells, i]

    def count(self, rows: np.ndarray, weights: np.ndarray | None, sizes: np.ndarray) -> np.ndarray:
        """counts[node, attribute, value, class], where the last value is "?"."""
        nodes, width = len(sizes), len(self.indexes)
        counters = (np.arange(nodes) * self.size).repeat(sizes * width)  # each node has its own
        counters += self.counters.take(rows, axis=0).ravel()
        weights = None if weights is None else weights.repeat(width)
        counts = np.bincount(counters, weights, nodes * self.size).reshape(nodes, *self.shape)
        # NumPy adds up the short axes much faster if they lie outermost in memory.
        return counts.transpose(1, 2, 3, 0).astype(float, order="C").T


class Lines(NamedTuple):
    """The rows of each node sorted by one attribute, then the same for the next attribute."""

    starts: np.ndarray  # [line]
    ranks: np.ndarray  # [row], like the rest: the place of its value in `Ranking.values`
    known: np.ndarray
    y: np.ndarray
    weights: np.ndarray | None


class Ranking:
    """Sorts the numeric attributes once. After that, a node sorts only small whole numbers."""

    def __init__(self, attributes: list[Attribute], y: np.ndarray, classes: int) -> None:
        self.indexes = np.array([attribute.index for attribute in attributes], dtype=int)
        self.classes = classes
        # A cell's key holds both the rank of its value and the class of its row.
        large = len(attributes) * len(y) * classes >= 2**31
        self.keys = np.empty((len(attributes), len(y)), np.int64 if large else np.int32)
        self.known_below = np.empty((len(attributes), 1), self.keys.dtype)  # the rank of "?"
        distinct, first = [np.empty(0)], 0
        for i, attribute in enumerate(attributes):
            values, ranks = np.unique(attribute.cells, return_inverse=True)  # NaN goes last
            self.keys[i] = (first + ranks) * classes + y
            self.known_below[i] = first + np.count_nonzero(~np.isnan(values))
            distinct.append(values)
            first += len(values)
        self.values = np.concatenate(distinct)

    def lines(
        self, some: slice, rows: np.ndarray, weights: np.ndarray | None, sizes: np.ndarray
    ) -> Lines:
        """Sort each node's rows by each of some attributes."""
        keys = self.keys[some].take(rows, axis=1)
        edges = [0, *sizes.cumsum().tolist()]
        nodes = [slice(start, end) for start, end in pairwise(edges)]
        if weights is not None:
            weights = np.hstack([weights[node][keys[:, node].argsort()] for node in nodes]).ravel()
        for node in nodes:
            keys[:, node].sort()
        ranks = keys // self.classes
        y, known = keys - ranks * self.classes, ranks < self.known_below[some]
        starts = np.arange(len(keys))[:, None] * len(rows) + edges[:-1]
        return Lines(starts.ravel(), ranks.ravel(), known.ravel(), y.ravel(), weights)
