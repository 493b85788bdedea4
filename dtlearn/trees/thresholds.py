"""Where to cut a numeric attribute.

A *line* is the rows of one node, sorted by one attribute, with the "?" rows last. Many lines are
laid end to end, and all are cut in one pass.
"""

from typing import NamedTuple

import numpy as np

from ..stats.impurity import remainder_of
from .batch import Batch
from .counting import Lines
from .rules import SLACK


class Cuts(NamedTuple):
    """Ways to cut some lines, in order. Each line begins with a cut that is not allowed."""

    line: np.ndarray  # [cut]
    lower: np.ndarray  # [cut]: the values on either side
    upper: np.ndarray
    sides: np.ndarray  # [cut, (≤, >), class]
    remainders: np.ndarray  # [cut], on the known rows; inf if the cut is not allowed
    unknown: np.ndarray  # [line, class]
    number: np.ndarray  # [line]: how many cuts are allowed, tried or not

    def best(self, tie: float) -> np.ndarray:
        """Each line's cut with the least remainder, so the highest gain. The lowest wins a tie."""
        firsts = self.line.searchsorted(np.arange(len(self.number)))
        least = np.minimum.reduceat(self.remainders, firsts)
        tied = np.flatnonzero(self.remainders <= least[self.line] + tie)
        return tied[tied.searchsorted(firsts)]

    def thresholds(self, cuts: np.ndarray) -> np.ndarray:
        """Halfway to the next value, or this value if rounding would put halfway on the next."""
        lower, upper = self.lower[cuts], self.upper[cuts]
        with np.errstate(invalid="ignore"):  # −inf and inf have no middle
            middle = lower / 2 + upper / 2
        return np.where(middle < upper, middle, lower)

    def counts(self, cuts: np.ndarray) -> np.ndarray:
        """counts[cut, (≤, >, ?), class], or zeros for a cut that is not allowed."""
        counts = np.concatenate([self.sides[cuts], self.unknown[self.line[cuts], None]], axis=1)
        counts[self.remainders[cuts] == np.inf] = 0
        return counts


def all_cuts(batch: Batch, some: slice, shortcut: bool = False) -> Cuts:
    """The cuts of some of the numeric attributes. `shortcut` leaves out those that cannot win."""
    rules, ranking = batch.rules, batch.table.ranking
    lines = ranking.lines(some, batch.rows, batch.weights, batch.sizes)
    gaps = lines.known.copy()  # is there a gap between this row's value and the one before?
    gaps[1:] &= lines.ranks[:-1] < lines.ranks[1:]
    gaps[lines.starts] = False
    tried = gaps & ~inside_a_run(gaps, lines.y) if shortcut else gaps.copy()
    tried[lines.starts] = True

    places = np.flatnonzero(tried)  # of the first row above each cut
    line = run_numbers(places.searchsorted(lines.starts), len(places))
    lower, upper = ranking.values[lines.ranks[places - 1]], ranking.values[lines.ranks[places]]
    sides, unknown = count_sides(lines, places, line, len(batch.table.classes))
    allowed = gaps[places]
    if rules.is_c45:
        known_rows = np.add.reduceat(lines.known, lines.starts)[line]
        allowed &= (lower + 1e-5 < upper) & large_enough(sides, known_rows, rules.min_leaf)
        gaps[places] = allowed
    remainders = np.where(allowed, remainder_of(sides, rules.impurity), np.inf)
    number = np.add.reduceat(gaps, lines.starts, dtype=np.int32)
    return Cuts(line, lower, upper, sides, remainders, unknown, number)


def run_numbers(starts: np.ndarray, length: int) -> np.ndarray:
    """Which run each place is in: runs that start at [0, 2] give [0, 0, 1, 1, 1] for 5 places."""
    return np.arange(len(starts)).repeat(np.append(starts[1:], length) - starts)


def count_sides(
    lines: Lines, places: np.ndarray, line: np.ndarray, classes: int
) -> tuple[np.ndarray, np.ndarray]:
    """The class counts on both sides of each cut, and those of each line's "?" rows."""
    # Count the stretch of rows after each cut. A line's "?" rows are a stretch of their own.
    cuts, stretches = len(places), len(places) + len(lines.starts)
    stretch = run_numbers(places, len(lines.y))
    missing = np.flatnonzero(~lines.known)
    stretch[missing] = cuts + line[stretch[missing]]
    stretch += lines.y * np.intp(stretches)
    counts = np.bincount(stretch, lines.weights, classes * stretches).reshape(classes, stretches)

    # Add them up from the left. A side is then the difference of two running totals.
    totals = np.zeros((classes, cuts + 1))
    totals[:, 1:] = counts[:, :cuts].cumsum(axis=1)
    at_edges = totals[:, line.searchsorted(np.arange(len(lines.starts) + 1))]
    below = totals[:, :-1] - at_edges.take(line, axis=1)
    above = at_edges.take(line + 1, axis=1) - totals[:, :-1]
    return np.array([below, above]).transpose(2, 0, 1), counts[:, cuts:].T


def inside_a_run(gaps: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gaps between two rows of one class that each have a value to themselves.

    With entropy or Gini such a cut is never the best: moving it one way or the other gains more.
    """
    inside = np.zeros_like(gaps)
    inside[1:-1] = (y[:-2] == y[1:-1]) & gaps[:-2] & gaps[2:]
    return inside


def large_enough(sides: np.ndarray, known_rows: np.ndarray, min_leaf: int) -> np.ndarray:
    """C4.5 wants on each side a tenth of the known weight per class, from `min_leaf` up to 25."""
    sizes = sides.sum(axis=-1)
    tenth = 0.1 * sizes.sum(axis=-1) / sides.shape[-1]
    least = np.where(tenth <= min_leaf + SLACK, min_leaf, np.minimum(tenth, 25)) - SLACK
    return (sizes.min(axis=-1) >= least) & (known_rows >= 2 * least)


def best_cuts(batch: Batch, some: slice) -> list[np.ndarray]:
    """For each [node, attribute]: the best cut's counts and threshold, and the number of cuts."""
    rules = batch.rules
    smooth = rules.criterion in ("entropy", "gini", "gain_ratio") and not rules.is_c45
    cuts = all_cuts(batch, some, shortcut=smooth)
    best = cuts.best(rules.tie)
    by_node = np.arange(len(best)).reshape(-1, len(batch.nodes)).T
    return [each[by_node] for each in (cuts.counts(best), cuts.thresholds(best), cuts.number)]
