"""Where to cut a numeric attribute."""

import numpy as np

from ..stats.counts import first_best
from ..stats.impurity import gain_of
from .node import Node
from .table import Attribute


def best_cuts(node: Node, attributes: list[Attribute]) -> tuple[np.ndarray, np.ndarray]:
    """Each attribute's best threshold, and counts[attribute, (≤, >, ?), class] for it.

    The threshold is the one with the highest gain on the rows whose value is known.
    An attribute with fewer than two distinct values gets counts of zero.
    """
    x = np.array([attribute.cells[node.rows] for attribute in attributes])
    each = np.arange(len(attributes))
    order = x.argsort(axis=1)  # NaN goes last
    x = x[each[:, None], order]

    # Sliding the cut up the sorted rows moves one row at a time from above it to below it.
    is_class = node.table.y[node.rows] == np.arange(len(node.counts))[:, None]
    weights = (is_class * node.weights).take(order, axis=1)  # [class, attribute, row]
    unknown = (weights * np.isnan(x)).sum(axis=-1)
    below = (weights * ~np.isnan(x)).cumsum(axis=-1)
    sides = np.stack([below, below[..., -1:] - below], axis=1).transpose(2, 3, 1, 0)

    between = np.zeros(x.shape, dtype=bool)
    between[:, :-1] = x[:, :-1] < x[:, 1:]
    cut = first_best(np.where(between, gain_of(sides, node.rules.impurity), -np.inf))
    counts = np.concatenate([sides[each, cut], unknown.T[:, None]], axis=1)
    counts[~between[each, cut]] = 0
    return midpoint(x[each, cut], x[each, (cut + 1) % x.shape[1]]), counts


def midpoint(lower: np.ndarray, upper: np.ndarray) -> np.ndarray:
    """Halfway, or the lower value if rounding would put halfway on the upper one."""
    middle = lower / 2 + upper / 2
    return np.where(middle < upper, middle, lower)
