"""Least squares, by the normal equations."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..display import Explained
from .numbers import as_matrix, as_sample


@dataclass(frozen=True, eq=False, repr=False)
class LeastSquares(Explained):
    """A fit. `X` starts with a column of ones if there is an intercept."""

    names: list[str]
    X: np.ndarray
    y: np.ndarray
    weights: np.ndarray

    @property
    def residuals(self) -> np.ndarray:
        return self.y - self.X @ self.weights

    @property
    def sse(self) -> float:
        """The sum of the squared errors."""
        return float(self.residuals @ self.residuals)

    def __repr__(self) -> str:
        weights = ", ".join(f"{name}={w:.4g}" for name, w in zip(self.names, self.weights))
        return f"LeastSquares({weights}, sse={self.sse:.4g})"


def least_squares(X: Any, y: Any, intercept: bool = True) -> LeastSquares:
    """The weights w that make X w closest to y: the solution of XᵀX w = Xᵀy.

    >>> least_squares([1, 2, 3, 4], [2, 3, 5, 6])
    LeastSquares(intercept=0.5, x1=1.4, sse=0.2)
    """
    (X, names), y = as_matrix(X, "X"), as_sample(y, "y", 1)
    if len(X) != len(y):
        raise ValueError(f"Give one y for each row: X has {len(X)} rows and y has {len(y)}.")
    if len(X) < X.shape[1] + intercept:
        raise ValueError("XᵀX is singular, as there are more weights than rows: add rows.")
    # Centring and scaling the columns gives the same answer, with far less rounding.
    middle, level = X.mean(axis=0) * intercept, y.mean() * intercept
    size = np.linalg.norm(X - middle, axis=0)
    size[size <= 1e-13 * np.linalg.norm(X, axis=0)] = np.inf
    Z = (X - middle) / size
    if len(idle := np.flatnonzero(abs(np.diagonal(np.linalg.qr(Z, "r"))) < 1e-7)):
        raise ValueError(
            f"XᵀX is singular, as column {names[idle[0]]!r} is constant or follows from "
            "the columns before it: remove that column."
        )
    weights = np.linalg.solve(Z.T @ Z, Z.T @ (y - level)) / size
    if intercept:
        X, names = np.column_stack([np.ones(len(X)), X]), ["intercept", *names]
        weights = np.append(level - middle @ weights, weights)
    return LeastSquares(names, X, y, weights)
