"""Measuring learners on rows that they have not seen."""

from .alphas import ALPHAS, Cut, cuts
from .comparison import compare
from .confusion import confusion
from .holdout import reduced_error_prune
from .length import description_length

__all__ = [
    "ALPHAS",
    "Cut",
    "compare",
    "confusion",
    "cuts",
    "description_length",
    "reduced_error_prune",
]
