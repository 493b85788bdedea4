"""Where to cut a numeric attribute."""

from typing import NamedTuple

import numpy as np

from ..stats.counts import first_best
from ..stats.impurity import gain_of
from .node import Node
from .rules import SLACK


class Cuts(NamedTuple):
    """Ways to cut some attributes. The sorted rows form stretches, and cut i ends stretch i."""

    x: np.ndarray  # [attribute, row]: the sorted values, with NaN last
    stretch: np.ndarray  # [attribute, row]
    sides: np.ndarray  # [attribute, cut, (≤, >), class]
    unknown: np.ndarray  # [attribute, class]
    gains: np.ndarray  # [attribute, cut], on the known rows; −inf where no cut is allowed
    number: np.ndarray  # [attribute]: how many cuts are allowed, tried or not

    def thresholds(self, attribute: np.ndarray, cut: np.ndarray) -> np.ndarray:
        """Halfway to the next value, or this value if rounding would put halfway on the next."""
        above = (self.stretch[attribute] > cut[:, None]).argmax(axis=1)
        lower, upper = self.x[attribute, above - 1], self.x[attribute, above]
        with np.errstate(invalid="ignore"):  # −inf and inf have no middle
            middle = lower / 2 + upper / 2
        return np.where(middle < upper, middle, lower)

    def counts(self, attribute: np.ndarray, cut: np.ndarray) -> np.ndarray:
        """counts[..., (≤, >, ?), class]"""
        return np.concatenate([self.sides[attribute, cut], self.unknown[attribute, None]], axis=-2)


def all_cuts(node: Node, batch: slice, shortcut: bool = False) -> Cuts:
    """The cuts of a batch of the table's numeric attributes."""
    x, y, weights = node.table.ranking.sorted(batch, node.rows, node.weights)
    gaps = (x[:, :-1] + 1e-5 if node.rules.is_c45 else x[:, :-1]) < x[:, 1:]
    tried = gaps & ~inside_a_run(gaps, y) if shortcut else gaps
    stretch = np.zeros(x.shape, dtype=np.intp)
    tried.cumsum(axis=1, out=stretch[:, 1:])
    last = stretch[:, -1:].copy()

    # Count each stretch's classes, with the "?" rows in a last slot, and add up from the left.
    shape = len(node.counts), len(x), int(last.max()) + 2
    slots = np.where(np.isnan(x), shape[2] - 1, stretch) if np.isnan(x[:, -1]).any() else stretch
    counters = (y * shape[1] + np.arange(shape[1])[:, None]) * shape[2] + slots
    counts = np.bincount(counters.ravel(), weights, shape[0] * shape[1] * shape[2]).reshape(shape)
    below = counts[..., :-1].cumsum(axis=-1, dtype=float)
    sides = np.array([below, below[..., -1:] - below]).transpose(2, 3, 0, 1)

    allowed = np.arange(shape[2] - 1) < last
    if node.rules.is_c45:
        allowed &= large_enough(x, sides, node.rules.min_leaf)
    gains = np.where(allowed, gain_of(sides, node.rules.impurity), -np.inf)
    return Cuts(
        x, stretch, sides, counts[..., -1].T, gains, (gaps if shortcut else allowed).sum(axis=1)
    )


def inside_a_run(gaps: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gaps between two rows of one class that each have a value to themselves.

    With entropy or Gini such a cut is never the best: moving it one way or the other gains more.
    """
    inside = np.zeros_like(gaps)
    inside[:, 1:-1] = (y[:, 1:-2] == y[:, 2:-1]) & gaps[:, :-2] & gaps[:, 2:]
    return inside


def large_enough(x: np.ndarray, sides: np.ndarray, min_leaf: int) -> np.ndarray:
    """C4.5 wants on each side a tenth of the known weight per class, from `min_leaf` up to 25."""
    sizes = sides.sum(axis=-1)
    tenth = 0.1 * sizes[:, :1].sum(axis=-1) / sides.shape[-1]
    least = np.where(tenth <= min_leaf + SLACK, min_leaf, np.minimum(tenth, 25)) - SLACK
    known_rows = (~np.isnan(x)).sum(axis=1, keepdims=True)
    return (sizes.min(axis=-1) >= least) & (known_rows >= 2 * least)


def best_cuts(node: Node, batch: slice) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each attribute: the counts of its best cut, the threshold, and how many cuts it has.

    The best cut has the highest gain. An attribute with no cut gets counts of zero.
    """
    smooth = node.rules.criterion in ("entropy", "gini", "gain_ratio") and not node.rules.is_c45
    cuts = all_cuts(node, batch, shortcut=smooth)
    each, best = np.arange(len(cuts.x)), first_best(cuts.gains, node.rules.tie)
    counts = cuts.counts(each, best) * (cuts.number > 0)[:, None, None]
    return counts, cuts.thresholds(each, best), cuts.number
