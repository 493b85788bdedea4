"""The arithmetic of class counts. Nothing here knows about trees."""

from .bounds import estimated_errors, pessimistic_error
from .impurity import entropy, gain_ratio, gini, information_gain, misclassification
from .independence import ChiSquare, chi_square

__all__ = [
    "ChiSquare",
    "chi_square",
    "entropy",
    "estimated_errors",
    "gain_ratio",
    "gini",
    "information_gain",
    "misclassification",
    "pessimistic_error",
]
