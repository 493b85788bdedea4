"""Where the centres start. Each way picks k different points."""

import numpy as np
from scipy.spatial.distance import cdist

from ..stats.counts import proportions

Random = np.random.RandomState


def at_random(points: np.ndarray, k: int, random: Random) -> np.ndarray:
    distinct = np.unique(points, axis=0)
    return distinct[random.permutation(len(distinct))[:k]]


def spread_out(points: np.ndarray, k: int, random: Random) -> np.ndarray:
    """k-means++: a point's chance is its squared distance from the nearest centre so far."""
    centers, nearest = [points[random.randint(len(points))]], np.inf
    while len(centers) < k:
        nearest = np.minimum(nearest, cdist(points, centers[-1:], "sqeuclidean")[:, 0])
        centers.append(points[random.choice(len(points), p=proportions(nearest))])
    return np.array(centers)


STARTS = {"k-means++": spread_out, "random": at_random}
