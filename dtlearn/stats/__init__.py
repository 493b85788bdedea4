"""The arithmetic of counts and measurements. Nothing here knows about trees."""

from .bounds import estimated_errors, pessimistic_error
from .impurity import entropy, gain_ratio, gini, information_gain, misclassification
from .independence import ChiSquare, chi_square
from .spread import deviations
from .squares import least_squares
from .student import t_test

__all__ = [
    "ChiSquare",
    "chi_square",
    "deviations",
    "entropy",
    "estimated_errors",
    "gain_ratio",
    "gini",
    "information_gain",
    "least_squares",
    "misclassification",
    "pessimistic_error",
    "t_test",
]
