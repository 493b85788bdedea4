import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn.metrics import mutual_info_score

import dtlearn as dt


@pytest.mark.parametrize("seed", range(30))
def test_against_scipy_and_scikit_learn(seed):
    random = np.random.default_rng(seed)
    table = random.integers(0, 12, size=random.integers(2, 6, size=2))
    table[0] += 1
    table[:, 0] += 1
    bits = mutual_info_score(None, None, contingency=table) / np.log(2)
    assert dt.entropy(table[0]) == approx(stats.entropy(table[0], base=2))
    assert dt.gini(table[0]) == approx(1 - ((table[0] / table[0].sum()) ** 2).sum())
    assert dt.information_gain(table) == approx(bits, abs=1e-12)
    assert dt.gain_ratio(table) == approx(bits / stats.entropy(table.sum(1), base=2), abs=1e-12)

    ours, theirs = dt.chi_square(table), stats.chi2_contingency(table, correction=False)
    assert (ours.statistic, ours.dof, ours.p_value) == approx((theirs[0], theirs[2], theirs[1]))
    assert ours.expected == approx(theirs.expected_freq)
    padded = dt.chi_square(np.pad(table, 1))  # empty branches and absent classes
    assert (padded.statistic, padded.dof) == approx((ours.statistic, ours.dof))


def test_edges():
    assert str(dt.entropy([4, 0])) == "0.0"
    assert dt.entropy([1] * 8) == 3
    assert dt.gain_ratio([[3, 2]]) == 0
    assert dt.chi_square([[3, 2], [0, 0]]).p_value == 1
    assert all(0 <= dt.information_gain([[k, 2], [3 * k, 6]]) < 1e-12 for k in range(50))
