import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn.linear_model import LinearRegression

import dtlearn as dt


@pytest.mark.parametrize("seed", range(25))
def test_t_tests_agree_with_scipy(seed):
    random = np.random.default_rng(seed)
    n, m = random.integers(2, 40, size=2)
    a, b, c = (
        random.normal(0.3, random.uniform(0.1, 5), size) * 10.0 ** (seed - 12) for size in (n, n, m)
    )
    for ours, theirs in [
        (dt.t_test(a), stats.ttest_1samp(a, 0)),
        (dt.t_test(a, b, paired=True), stats.ttest_rel(a, b)),
        (dt.t_test(a, c), stats.ttest_ind(a, c, equal_var=False)),
    ]:
        wanted = (theirs.statistic, theirs.df, theirs.pvalue, *theirs.confidence_interval())
        assert (ours.statistic, ours.dof, ours.p_value, *ours.interval) == approx(
            wanted, rel=1e-9, abs=0
        )


def test_the_correction():
    differences = [2, 3, 1, 4, 0, 2, 3, -1, 2, 1]
    for ratio, t, p in [(0, 3.597, 0.0058), (1 / 9, 2.476, 0.0352)]:
        test = dt.t_test(differences, [0] * 10, paired=True, test_to_train=ratio)
        assert (round(test.statistic, 3), round(test.p_value, 4)) == (t, p)


def test_no_spread():
    a, b = np.array([0.95, 0.91, 0.87, 0.3]), np.array([0.94, 0.90, 0.86, 0.29])
    for test in (
        dt.t_test(a, a, paired=True),
        dt.t_test([0.1 + 0.2] * 3, [0.3] * 2),
        dt.t_test([0, 0]),
    ):
        assert (test.statistic, test.p_value) == (0, 1)
    for test in (dt.t_test(a, b, paired=True), dt.t_test(a - b), dt.t_test([2, 2], [1, 1, 1])):
        assert (test.statistic, test.p_value) == (np.inf, 0)
        assert "the same every time" in str(dt.explain(test))
    assert dt.t_test(b, a, paired=True).statistic == -np.inf


@pytest.mark.parametrize("seed", range(15))
def test_least_squares_agrees_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    X = random.normal(2000, 3, size=(30, 1 + seed % 5))
    y = X @ random.normal(size=X.shape[1]) + random.normal(size=30)
    theirs = LinearRegression().fit(X, y)
    assert dt.least_squares(X, y).weights == approx([theirs.intercept_, *theirs.coef_])
    assert dt.least_squares(X, y, intercept=False).weights == approx(
        np.linalg.lstsq(X, y)[0], rel=1e-6
    )
