"""Learn and teach decision trees, one step at a time."""

from . import widgets
from .course import check, solution, source
from .datasets import TABLES, Dataset, load
from .explain import explain
from .stats import chi_square, entropy, gain_ratio, gini, information_gain, misclassification
from .trees import ID3

__all__ = [
    "ID3",
    "TABLES",
    "Dataset",
    "check",
    "chi_square",
    "entropy",
    "explain",
    "gain_ratio",
    "gini",
    "information_gain",
    "load",
    "misclassification",
    "solution",
    "source",
    "widgets",
]
