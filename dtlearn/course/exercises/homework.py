"""The programming parts of homework 1, 2 and 4 that are not lesson exercises too."""

from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from ...datasets import Dataset, load
from ...stats import entropy, gini, information_gain, misclassification
from ..exercise import Exercise, Mistake, Probe, Random, failing_if, some_branches, some_counts
from .id3 import DAY, SKY, WIND, classify, some_tree


def read_rows(text: str, names: list[str]) -> list[dict[str, str]]:
    return [dict(zip([*names, "class"], line.split(",")[1:])) for line in text.split()]


def with_ids(text: str, names: list[str]) -> list[dict[str, str]]:
    return [dict(zip([*names, "class"], line.split(","))) for line in text.split()]


def some_text(random: Random) -> Probe:
    return "".join("{},{},{},{}\n".format(*random.randint(1, 11, 4)) for _ in range(3)), ["p", "q"]


def remainder(branches: list[list[int]], impurity: Any) -> float:
    return sum(sum(b) / np.sum(branches) * impurity(b) for b in branches if sum(b))


def gain(branches: list[list[int]], impurity: Any) -> float:
    return impurity(np.sum(branches, axis=0).tolist()) - remainder(branches, impurity)


def answer_and_default(tree: Any, row: dict[str, str]) -> tuple[str, bool]:
    return classify(tree, row), classify(tree, row, lambda _: "") == ""


def scorer(on_training: bool = False, **fixed: Any) -> Any:
    def score(train: Dataset, test: Dataset, least: int, criterion: str) -> float:
        options = {"min_samples_split": least, "criterion": criterion, "random_state": 0}
        model = DecisionTreeClassifier(**options | fixed).fit(train.X, train.y)
        scored = train if on_training else test
        return model.score(scored.X, scored.y)

    return score


def some_terrain(seed: int, least: int, criterion: str) -> Probe:
    return *load("terrain", rows=300, noise=0.15, seed=seed).split(), least, criterion


def accuracy(predicted: list[str], truth: list[str]) -> float:
    return float(np.mean(np.array(predicted) == np.array(truth)))


EXERCISES = [
    Exercise(
        "read_rows",
        read_rows,
        [
            'text.split() gives the lines, and line.split(",") the fields.',
            "The first field is the id, and the last is the class.",
        ],
        [
            Mistake("id kept", with_ids, "The first field is the id: leave it out."),
            Mistake(
                "numbers converted",
                lambda text, names: [
                    {k: int(v) if v.isdigit() else v for k, v in row.items()}
                    for row in read_rows(text, names)
                ],
                "Keep each value as text: the numbers are categories.",
            ),
        ],
        [("17,5,2\n", ["a"]), ("17,5,1,2\n98,10,3,4\n", ["a", "b"]), ("3,1,4", ["a"])],
        more=some_text,
    ),
    Exercise(
        "misclassification",
        misclassification,
        ["A leaf would answer with the largest class. What share of the rows is outside it?"],
        [
            Mistake(
                "accuracy instead",
                lambda c: 1 - misclassification(c),
                "That is the share that is right.",
            ),
            Mistake(
                "count", lambda c: sum(c) - max(c), "That is a count: divide by the number of rows."
            ),
            Mistake(
                "two classes only",
                lambda c: min(c) / sum(c),
                "With three classes, all but the largest are wrong.",
            ),
            Mistake("Gini instead", gini, "That is the Gini impurity."),
        ],
        [([3, 1],), ([2, 2],), ([0, 5],), ([1, 6, 3],)],
        more=lambda random: (some_counts(random),),
        ours=["misclassification_of"],
    ),
    Exercise(
        "gain",
        gain,
        [
            "Before the split, class i has sum(branch[i] for branch in branches) rows.",
            "Skip a branch with no rows.",
        ],
        [
            Mistake(
                "impurity ignored",
                lambda b, _: information_gain(b),
                "Call the impurity that you are given, not entropy.",
            ),
            Mistake(
                "remainder returned",
                remainder,
                "That is the remainder: subtract it from the impurity before the split.",
            ),
            Mistake(
                "sign reversed",
                lambda b, f: -gain(b, f),
                "The sign is reversed: gain is before minus after.",
            ),
            Mistake(
                "branches unweighted",
                lambda b, f: (
                    gain(b, f) + remainder(b, f) - np.mean([f(each) for each in b if sum(each)])
                ),
                "You took the plain mean of the branches: weight each by its share of the rows.",
            ),
            Mistake(
                "fails on an empty branch",
                failing_if(lambda b, _: not all(map(any, b)), gain),
                "A branch with no rows has no impurity: skip it.",
            ),
        ],
        [
            ([[1, 0], [1, 2]], entropy),
            ([[4, 0], [1, 2]], misclassification),
            ([[2, 1], [0, 0], [1, 3]], entropy),
        ],
        more=lambda random: (some_branches(random), gini),
    ),
    Exercise(
        "answer_and_default",
        answer_and_default,
        ["This is classify from lesson 02, with one more thing to return."],
        [Mistake("class only", classify, "Return a pair: the class, and True or False.")],
        [
            (WIND, {"wind": "calm"}),
            (WIND, {"wind": "?"}),
            (SKY, {"sky": "rain", "wind": "?"}),
            (DAY, {"day": "free", "sky": "sun"}),
        ],
        more=some_tree,
    ),
    Exercise(
        "accuracy",
        accuracy,
        ["Count the places where the two lists agree."],
        [
            Mistake(
                "error rate", lambda a, b: 1 - accuracy(a, b), "That is the share that is wrong."
            ),
            Mistake(
                "count",
                lambda a, b: len(a) * accuracy(a, b),
                "That is a count: divide by the number of rows.",
            ),
            Mistake("percentage", lambda a, b: 100 * accuracy(a, b), "Give a share from 0 to 1."),
        ],
        [
            (["fast", "slow", "slow"], ["fast", "slow", "fast"]),
            (["slow"] * 4, ["fast"] * 3 + ["slow"]),
        ],
        more=lambda random: tuple(random.choice(["fast", "slow"], (2, 37)).tolist()),
    ),
    Exercise(
        "score_tree",
        scorer(),
        [
            "Pass min_samples_split, criterion and random_state=0 to DecisionTreeClassifier.",
            "Fit on train.X and train.y. Score on test.X and test.y.",
        ],
        [
            Mistake(
                "scored on the training rows",
                scorer(on_training=True),
                "You score on the training rows: use the test rows.",
            ),
            Mistake(
                "min_samples_split ignored",
                scorer(min_samples_split=2),
                "Pass min_samples_split on to the classifier.",
            ),
            Mistake(
                "criterion ignored",
                scorer(criterion="gini"),
                "Pass criterion on to the classifier.",
            ),
        ],
        [
            some_terrain(0, 2, "gini"),
            some_terrain(1, 50, "gini"),
            some_terrain(2, 2, "entropy"),
            some_terrain(3, 20, "entropy"),
        ],
        more=lambda random: some_terrain(random.randint(10**6), random.randint(2, 60), "entropy"),
    ),
]
