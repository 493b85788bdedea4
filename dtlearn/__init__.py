"""Learn and teach decision trees, one step at a time."""

from . import widgets
from .course import check, solution, source
from .datasets import TABLES, Dataset, load
from .draw import plot_regions
from .evaluation import description_length, reduced_error_prune
from .explain import explain
from .stats import (
    chi_square,
    entropy,
    estimated_errors,
    gain_ratio,
    gini,
    information_gain,
    misclassification,
    pessimistic_error,
)
from .trees import C45, ID3, as_tree

__all__ = [
    "C45",
    "ID3",
    "TABLES",
    "Dataset",
    "as_tree",
    "check",
    "chi_square",
    "description_length",
    "entropy",
    "estimated_errors",
    "explain",
    "gain_ratio",
    "gini",
    "information_gain",
    "load",
    "misclassification",
    "pessimistic_error",
    "plot_regions",
    "reduced_error_prune",
    "solution",
    "source",
    "widgets",
]
