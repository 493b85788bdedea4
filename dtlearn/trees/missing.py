"""What to do with rows whose value is "?".

`counts[..., branch, class]` comes with one extra, last branch that holds those rows.
"""

import numpy as np

from ..stats.counts import first_best, proportions


def place_missing(counts: np.ndarray, strategy: str) -> np.ndarray:
    """The branches that are scored and tested."""
    known, unknown = counts[..., :-1, :], counts[..., -1:, :]
    if strategy == "value":
        return counts
    if strategy == "majority" and unknown.any():
        return known + missing_shares(counts, strategy)[..., None] * unknown
    return known


def missing_shares(counts: np.ndarray, strategy: str) -> np.ndarray:
    """The share of a "?" row that goes down each branch."""
    sizes = counts[..., :-1, :].sum(axis=-1)
    if strategy == "fractional":
        return proportions(sizes if sizes.any() else np.ones_like(sizes))
    if strategy == "majority":
        return 1.0 * (np.arange(sizes.shape[-1]) == first_best(sizes)[..., None])
    return np.append(np.zeros_like(sizes), 1.0)
