"""The settings that a tree is grown under."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from math import isfinite
from numbers import Real

import numpy as np

from ..arguments import check_choice, check_share, check_whole
from ..stats.counts import TIE
from ..stats.impurity import Impurity, entropy_of, gini_of, misclassification_of

Criterion = str | Callable[[list[float]], float]

CRITERIA: dict[str, Impurity] = {
    "entropy": entropy_of,
    "misclassification": misclassification_of,
    "gini": gini_of,
    "gain_ratio": entropy_of,
}
STRATEGIES = ("majority", "value", "fractional")
SLACK = 1e-6  # J48 takes numbers this close to be equal


@dataclass(frozen=True)
class Rules:
    """A learner's arguments, checked."""

    criterion: Criterion
    alpha: float
    missing: str
    max_depth: int | None
    min_samples_split: int
    min_leaf: int = 0  # above 0 for C4.5 only

    def __post_init__(self) -> None:
        if not callable(self.criterion):
            check_choice("criterion", self.criterion, CRITERIA)
        check_share("alpha", self.alpha)
        check_choice("missing-value strategy", self.missing, STRATEGIES)
        if self.max_depth is not None:
            check_whole("max_depth", self.max_depth, 0)
        check_whole("min_samples_split", self.min_samples_split, 1)

    @property
    def is_c45(self) -> bool:
        return self.min_leaf > 0

    @property
    def tie(self) -> float:
        """Numbers this close are equal."""
        return SLACK if self.is_c45 else TIE

    @cached_property
    def impurity(self) -> Impurity:
        """The criterion's impurity, as a formula on arrays."""
        if isinstance(self.criterion, str):
            return CRITERIA[self.criterion]
        return partial(np.apply_along_axis, partial(ask, self.criterion), -1)


def ask(impurity: Callable[[list[float]], float], counts: np.ndarray) -> float:
    """Call a learner's own impurity function, with a plain list that has at least one row."""
    if not counts.any():
        return 0.0
    listed = [int(count) if count.is_integer() else count for count in counts.tolist()]
    answer = impurity(listed)
    if not (isinstance(answer, Real) and isfinite(answer)):
        raise ValueError(f"Make your impurity function return a number: {listed} gave {answer!r}.")
    return float(answer)
