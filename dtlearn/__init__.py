"""Learn and teach decision trees, one step at a time."""

from . import widgets
from .clustering import kmeans
from .course import Exercise, Mistake, attempt, check, problems, solution, source
from .datasets import TABLES, Dataset, load, read
from .draw import plot_regions, save
from .evaluation import compare, confusion, description_length, reduced_error_prune
from .explain import explain
from .stats import (
    chi_square,
    deviations,
    entropy,
    estimated_errors,
    gain_ratio,
    gini,
    information_gain,
    least_squares,
    misclassification,
    pessimistic_error,
    t_test,
)
from .trees import C45, ID3, as_tree

__all__ = [
    "C45",
    "ID3",
    "TABLES",
    "Dataset",
    "Exercise",
    "Mistake",
    "as_tree",
    "attempt",
    "check",
    "chi_square",
    "compare",
    "confusion",
    "description_length",
    "deviations",
    "entropy",
    "estimated_errors",
    "explain",
    "gain_ratio",
    "gini",
    "information_gain",
    "kmeans",
    "least_squares",
    "load",
    "misclassification",
    "pessimistic_error",
    "plot_regions",
    "problems",
    "read",
    "reduced_error_prune",
    "save",
    "solution",
    "source",
    "t_test",
    "widgets",
]
