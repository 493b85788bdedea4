"""k-means by Lloyd's algorithm, recorded one half-step at a time."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from ..arguments import check_choice, check_whole
from ..datasets.dataset import generator
from ..display import Explained
from ..stats.counts import TIE
from ..stats.numbers import as_matrix
from .starts import STARTS


@dataclass(frozen=True, eq=False)
class Step:
    """The state after a half-step."""

    kind: Literal["assign", "update"]
    centers: np.ndarray
    labels: np.ndarray
    sse: float

    @property
    def empty(self) -> list[int]:
        """The clusters with no points."""
        return np.flatnonzero(np.bincount(self.labels, minlength=len(self.centers)) == 0).tolist()


@dataclass(frozen=True, eq=False, repr=False)
class KMeans(Explained):
    """A finished run. Its last step is an assignment that changed nothing."""

    points: np.ndarray
    names: list[str]
    steps: list[Step]

    @property
    def centers(self) -> np.ndarray:
        return self.steps[-1].centers

    @property
    def labels(self) -> np.ndarray:
        return self.steps[-1].labels

    @property
    def sse(self) -> float:
        """The sum of the squared distances from each point to its centre."""
        return self.steps[-1].sse

    def __repr__(self) -> str:
        return f"KMeans(k={len(self.centers)}, sse={self.sse:.4g}, {len(self.steps)} half-steps)"


def nearest(points: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """[point, centre]: is this centre the point's nearest, or tied for nearest?"""
    squared = cdist(centers, points, "sqeuclidean").T
    return squared <= squared.min(axis=1, keepdims=True) * (1 + TIE)


def assign(points: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """Each point's nearest centre, the first on a tie."""
    return nearest(points, centers).argmax(axis=1)


def update(points: np.ndarray, labels: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """Each cluster's mean. An empty cluster keeps its centre."""
    moved = centers.astype(float)
    for cluster in range(len(centers)):
        members = points[labels == cluster]
        if len(members):
            moved[cluster] = members.mean(axis=0)
    return moved


def sse(points: np.ndarray, labels: np.ndarray, centers: np.ndarray) -> float:
    """The sum of the squared distances from each point to its centre."""
    return float(((points - centers[labels]) ** 2).sum())


def lloyd(points: np.ndarray, centers: np.ndarray) -> list[Step]:
    """Assign and update in turn, until no point changes cluster."""
    steps, seen = [], set()
    while True:
        labels = assign(points, centers)
        steps.append(Step("assign", centers, labels, sse(points, labels, centers)))
        assignment = hash(labels.tobytes())
        if assignment in seen:  # any earlier one, so that not even rounding can cause a cycle
            return steps
        seen.add(assignment)
        centers = update(points, labels, centers)
        steps.append(Step("update", centers, labels, sse(points, labels, centers)))


def kmeans(
    points: Any,
    k: int | None = None,
    centers: Any = None,
    start: str = "k-means++",
    restarts: int = 1,
    seed: int = 0,
) -> KMeans:
    """Cluster points of any dimension, from given `centers` or from `k` chosen by `start`.

    `start` is "k-means++" or "random". Of `restarts` runs, the one with the lowest SSE is kept.

    >>> kmeans([1, 2, 2.9, 4, 5], centers=[1, 5]).centers.round(3).tolist()
    [[1.967], [4.5]]
    """
    points, names = as_matrix(points, "the points")
    check_choice("start", start, STARTS)
    check_whole("restarts", restarts, 1)
    if centers is not None:
        centers, _ = as_matrix(centers, "the centers")
        if centers.shape[1] != points.shape[1] or k not in (None, len(centers)):
            raise ValueError(f"Give k centers, each with {points.shape[1]} number(s) like a point.")
        k = len(centers)
    check_whole("k", k, 1)
    assert k is not None
    distinct = len(pd.DataFrame(points).drop_duplicates())
    if k > distinct:
        raise ValueError(f"There are only {distinct} distinct point(s): choose k up to {distinct}.")
    random = generator(seed)
    if centers is not None:
        return KMeans(points, names, lloyd(points, centers))
    starts = [STARTS[start](points, k, random) for _ in range(restarts)]
    runs = (KMeans(points, names, lloyd(points, first)) for first in starts)
    return min(runs, key=lambda run: run.sse)
