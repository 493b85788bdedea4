"""Lesson 00."""

from ..exercise import Exercise, Mistake

EXERCISES = [
    Exercise(
        "follow_tree",
        "no",
        [
            "Start at the top of the tree, and follow the branch for rainy.",
            "The next question is about wind.",
        ],
        [
            Mistake(
                "wrong branch", "yes", "That is the answer for a calm rainy day. This day is windy."
            )
        ],
    ),
    Exercise(
        "instance_space",
        3 * 3 * 2 * 2,
        [
            "Count the values of each attribute.",
            "Each outlook can go with each temperature, and so on: multiply.",
        ],
        [
            Mistake(
                "added",
                3 + 3 + 2 + 2,
                "You added the numbers of values. They combine freely, so multiply.",
            ),
            Mistake(
                "class counted",
                3 * 3 * 2 * 2 * 2,
                "You counted play too. The class is not part of an instance.",
            ),
            Mistake(
                "sample size",
                14,
                "That is the size of the sample. Count every day that could occur.",
            ),
        ],
    ),
    Exercise(
        "baseline",
        9 / 14,
        ["Which class is more common in the table?", "Divide its count by the number of rows."],
        [
            Mistake(
                "minority",
                5 / 14,
                "That is the share that it gets wrong. Accuracy is the share it gets right.",
            ),
            Mistake(
                "count",
                9,
                "That is the number of rows that it gets right. Divide by the number of rows.",
            ),
            Mistake("percentage", 64.3, "That is a percentage. Give a number from 0 to 1."),
        ],
        tolerance=0.006,
    ),
]
