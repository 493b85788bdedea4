import numpy as np
import pytest
from pytest import approx
from sklearn.cluster import KMeans

import dtlearn as dt


@pytest.mark.parametrize("seed", range(30))
def test_agrees_with_scikit_learn_and_never_gets_worse(seed):
    random = np.random.default_rng(seed)
    points = random.normal(size=(random.integers(20, 200), 1 + seed % 5)) * 10.0 ** (seed % 13 - 6)
    run = dt.kmeans(points, 1 + seed % 6, start=["random", "k-means++"][seed % 2], seed=seed)
    assert not any(step.empty for step in run.steps)
    theirs = KMeans(len(run.centers), init=run.steps[0].centers, n_init=1, tol=0).fit(points)
    assert list(run.labels) == list(theirs.labels_)
    assert run.centers == approx(theirs.cluster_centers_, rel=1e-9, abs=1e-18)
    assert run.sse == approx(theirs.inertia_, rel=1e-9, abs=0)
    assert all(b.sse <= a.sse for a, b in zip(run.steps, run.steps[1:]))
    assert [step.kind for step in run.steps] == ["assign", "update"] * (len(run.steps) // 2) + [
        "assign"
    ]


def test_an_empty_cluster_keeps_its_centre_and_says_so():
    run = dt.kmeans([1, 2, 3], centers=[0, 50])
    assert run.centers.tolist() == [[2], [50]]
    assert "B: an empty cluster keeps its centre" in str(dt.explain(run))


def test_a_tie_goes_to_the_first_centre():
    run = dt.kmeans([0.1, 0.2, 0.3], centers=[0.1, 0.3])
    assert list(run.steps[0].labels) == [0, 0, 1] and "A tie" in str(dt.explain(run))


@pytest.mark.parametrize("start", ["random", "k-means++"])
def test_starts_are_distinct_and_restarts_keep_the_best(start):
    assert dt.kmeans([0] * 50 + [1, 2], 3, start=start).sse == 0
    five = [1, 2, 2.9, 4, 5]
    assert {round(dt.kmeans(five, 2, start=start, seed=s).sse, 3) for s in range(20)} == {
        2.307,
        2.707,
    }
    assert {
        round(dt.kmeans(five, 2, start=start, restarts=20, seed=s).sse, 3) for s in range(5)
    } == {2.307}
