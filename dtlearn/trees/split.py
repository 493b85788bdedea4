"""A question about one attribute, and the branch that each answer leads to."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from ..datasets.columns import UNKNOWN, label
from ..stats import ChiSquare, chi_square
from .attribute import MISSING, UNSEEN, Attribute
from .missing import missing_shares, place_missing

Part = tuple[np.ndarray, np.ndarray]  # row numbers, and the weight of each


def whole_rows(count: int) -> Part:
    """Rows of weight 1. The weights are views of one number (stride 0), and take no memory."""
    return np.arange(count), np.broadcast_to(1.0, count)


@dataclass(eq=False)
class Split:
    """An attribute, tried on the rows of one node."""

    attribute: Attribute
    threshold: float  # NaN for a nominal attribute
    counts: np.ndarray  # [branch, class], with the "?" rows as an extra, last branch
    missing: str
    cuts: int = 0  # how many thresholds there were to choose from
    slack: float = 0.0  # a number this little above the threshold counts as on it

    def recounted(self, y: np.ndarray, rows: np.ndarray, weights: np.ndarray) -> "Split":
        """The same question, asked of other rows."""
        counts = np.zeros_like(self.counts)
        np.add.at(counts, (self.branch_of(self.attribute.cells[rows]), y[rows]), weights)
        return replace(self, counts=counts)

    @cached_property
    def size(self) -> int:
        """The number of branches."""
        return len(self.counts) - 1 + (self.missing == "value" and self.attribute.has_missing)

    @cached_property
    def branches(self) -> np.ndarray:
        """The class counts of each branch, as scored and tested."""
        return place_missing(self.counts, self.missing)[: self.size]

    @cached_property
    def shares(self) -> np.ndarray:
        """The share of a "?" row that goes down each branch."""
        return missing_shares(self.counts, self.missing)[: self.size]

    @cached_property
    def test(self) -> ChiSquare:
        """Could chance explain these branches?"""
        return chi_square(self.branches)

    @cached_property
    def labels(self) -> list[str]:
        """The name of each branch."""
        if self.attribute.values is None:
            names = [f"{sign} {label(self.threshold)}" for sign in "≤>"]
        else:
            names = [label(value) for value in self.attribute.values]
        return [*names, UNKNOWN][: self.size]

    def condition(self, branch: int) -> str:
        """What is true of the rows in a branch, such as "outlook = sunny"."""
        sign = " " if self.attribute.values is None and branch < 2 else " = "
        return self.attribute.name + sign + self.labels[branch]

    def branch_of(self, cells: np.ndarray) -> np.ndarray:
        """Each cell's branch, or MISSING, or UNSEEN if there is no branch for it."""
        if self.attribute.values is None:
            cells = np.where(np.isnan(cells), MISSING, cells > self.threshold + self.slack)
        if self.missing == "value":
            return np.where(cells == MISSING, self.size - 1 if self.shares.any() else UNSEEN, cells)
        return cells

    def send(self, cells: np.ndarray, rows: np.ndarray, weights: np.ndarray) -> list[Part]:
        """The rows that go down each branch and, last, the rows that have no branch."""
        branch = self.branch_of(cells[rows])
        # Sort the rows by branch, which is quickest on small integers, and find each one's edges.
        order = branch.astype(np.min_scalar_type(-self.size)).argsort(kind="stable")
        edges = branch.searchsorted(np.arange(UNSEEN, self.size + 1), sorter=order).tolist()
        rows = rows[order]
        if weights.strides[0]:  # whole rows share one weight, which needs no sorting
            weights = weights[order]
        unseen, unknown, *parts = [(rows[a:b], weights[a:b]) for a, b in pairwise(edges)]
        if len(unknown[0]):
            for i in self.shares.nonzero()[0]:
                parts[i] = (
                    np.concatenate([parts[i][0], unknown[0]]),
                    np.concatenate([parts[i][1], unknown[1] * self.shares[i]]),
                )
        return [*parts, unseen]
