import math

import numpy as np
import pytest
from scipy import stats

import dtlearn as dt
from dtlearn.course.exercises import EXERCISES
from dtlearn.course.notebooks import solutions


def test_every_exercise_is_in_a_lesson_with_a_solution_and_hints():
    assert set(solutions()) == set(EXERCISES)
    assert all(exercise.hints for exercise in EXERCISES.values())
    assert "log2(p)" in str(dt.solution("entropy")) and "SOLUTION" not in str(
        dt.solution("entropy")
    )


@pytest.mark.parametrize("name", EXERCISES)
def test_the_probes_tell_every_mistake_apart(name):
    for mistake in EXERCISES[name].mistakes:
        feedback = dt.check(name, mistake.answer)
        assert (feedback.passed, feedback.mistake) == (False, mistake.name)


def shares(counts):
    return np.array(counts) / sum(counts)


@pytest.mark.parametrize(
    ("name", "answer", "mistake"),
    [
        ("entropy", stats.entropy, "natural log"),
        ("entropy", lambda c: sum(p * math.log(p, 2) for p in shares(c) if p), "sign lost"),
        ("entropy", lambda c: -(shares(c) * np.log2(shares(c))).sum(), "fails on a zero count"),
        ("entropy", lambda c: -sum(p * math.log2(p) for p in shares(c)), "fails on a zero count"),
        ("entropy", lambda c: 0.5, None),
        (
            "chi_square",
            lambda b: stats.chi2_contingency([r for r in b if any(r)])[:2],
            "Yates' correction",
        ),
        ("best_alpha", lambda accuracy: 0.01, None),
        ("baseline", "9/14", None),
    ],
)
def test_mistakes_are_known_by_behaviour(name, answer, mistake):
    feedback = dt.check(name, answer)
    assert (feedback.passed, feedback.tried, feedback.mistake) == (False, True, mistake)


def test_other_right_answers_pass():
    assert dt.check("entropy", lambda counts: stats.entropy(counts, base=2)).passed
    assert dt.check("baseline", 0.643).passed
    assert dt.check("follow_tree", " No").passed


def test_the_smallest_failing_input_is_shown():
    assert (
        "entropy([1, 1]) should give 1, but yours gives 0.6931"
        in dt.check("entropy", stats.entropy).message
    )
    assert "raises ZeroDivisionError" in dt.check("entropy", lambda c: 1 / 0).message
    assert "return statement" in dt.check("entropy", lambda c: None).message
    assert not dt.check("entropy", lambda c: ...).tried
