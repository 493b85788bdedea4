"""Where to cut a numeric attribute."""

from typing import NamedTuple

import numpy as np

from ..stats.counts import first_best
from ..stats.impurity import gain_of
from .node import Node
from .rules import SLACK
from .table import Attribute


class Cuts(NamedTuple):
    """Every way to cut some attributes. Cut i falls just after the i-th of the sorted rows."""

    x: np.ndarray  # [attribute, cut]: the sorted values, with NaN last
    sides: np.ndarray  # [attribute, cut, (≤, >), class]
    unknown: np.ndarray  # [attribute, class]
    gains: np.ndarray  # [attribute, cut], on the known rows; −inf where no cut is allowed

    def thresholds(self, attribute: np.ndarray | int, cut: np.ndarray | int) -> np.ndarray:
        """Halfway to the next value, or this value if rounding would put halfway on the next."""
        lower, upper = self.x[attribute, cut], self.x[attribute, (cut + 1) % self.x.shape[1]]
        with np.errstate(invalid="ignore"):  # −inf and inf have no middle
            middle = lower / 2 + upper / 2
        return np.where(middle < upper, middle, lower)

    def counts(self, attribute: np.ndarray | int, cut: np.ndarray | int) -> np.ndarray:
        """counts[..., (≤, >, ?), class]"""
        return np.concatenate([self.sides[attribute, cut], self.unknown[attribute, None]], axis=-2)


def all_cuts(node: Node, attributes: list[Attribute]) -> Cuts:
    x = np.array([attribute.cells[node.rows] for attribute in attributes])
    order = x.argsort(axis=1)
    x = x[np.arange(len(attributes))[:, None], order]

    # Sliding the cut up the sorted rows moves one row at a time from above it to below it.
    is_class = node.table.y[node.rows] == np.arange(len(node.counts))[:, None]
    weights = (is_class * node.weights).take(order, axis=1)  # [class, attribute, row]
    unknown = (weights * np.isnan(x)).sum(axis=-1).T
    below = (weights * ~np.isnan(x)).cumsum(axis=-1)
    sides = np.stack([below, below[..., -1:] - below], axis=1).transpose(2, 3, 1, 0)

    allowed = np.zeros(x.shape, dtype=bool)
    allowed[:, :-1] = x[:, :-1] + (1e-5 if node.rules.is_c45 else 0) < x[:, 1:]
    if node.rules.is_c45:
        allowed &= large_enough(x, sides, node.rules.min_leaf)
    return Cuts(x, sides, unknown, np.where(allowed, gain_of(sides, node.rules.impurity), -np.inf))


def large_enough(x: np.ndarray, sides: np.ndarray, min_leaf: int) -> np.ndarray:
    """C4.5 wants on each side a tenth of the known weight per class, from `min_leaf` up to 25."""
    sizes = sides.sum(axis=-1)
    tenth = 0.1 * sizes[:, :1].sum(axis=-1) / sides.shape[-1]
    least = np.where(tenth <= min_leaf + SLACK, min_leaf, np.minimum(tenth, 25)) - SLACK
    known_rows = (~np.isnan(x)).sum(axis=1, keepdims=True)
    return (sizes.min(axis=-1) >= least) & (known_rows >= 2 * least)


def best_cuts(node: Node, attributes: list[Attribute]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each attribute: the counts of its best cut, the threshold, and how many cuts it has.

    The best cut has the highest gain. An attribute with no cut gets counts of zero.
    """
    cuts, each = all_cuts(node, attributes), np.arange(len(attributes))
    best, number = first_best(cuts.gains, node.rules.tie), (cuts.gains > -np.inf).sum(axis=1)
    return (
        cuts.counts(each, best) * (number > 0)[:, None, None],
        cuts.thresholds(each, best),
        number,
    )
