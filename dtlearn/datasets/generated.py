"""Tables made from a known rule, so that a learned tree can be compared with the truth."""

from itertools import product

import numpy as np
import pandas as pd

Random = np.random.RandomState


def combinations(values: dict[str, list[str]], rows: int | None, random: Random) -> pd.DataFrame:
    """Every combination of the values, or `rows` of them, repeating only when they run out."""
    frame = pd.DataFrame(product(*values.values()), columns=list(values))
    frame = frame.astype({column: pd.CategoricalDtype(order) for column, order in values.items()})
    if rows is not None:
        frame = frame.iloc[random.permutation(max(rows, len(frame)))[:rows] % len(frame)]
    return frame.reset_index(drop=True)


def either(test: pd.Series, if_true: str, if_false: str) -> pd.Categorical:
    """A class column that names the outcome of a test."""
    return pd.Categorical(np.where(test, if_true, if_false), [if_true, if_false])


def xor(rows: int | None, random: Random) -> pd.DataFrame:
    """A lamp that is on when exactly one of its two switches is up."""
    frame = combinations({"left": ["up", "down"], "right": ["up", "down"]}, rows, random)
    return frame.assign(lamp=either(frame["left"] != frame["right"], "on", "off"))


def monks3(rows: int | None, random: Random) -> pd.DataFrame:
    """Robots, friendly or not by the rule of the third MONK's problem."""
    shapes, yes_no = ["round", "square", "octagon"], ["yes", "no"]
    values = {
        "head": shapes,
        "body": shapes,
        "smiling": yes_no,
        "holding": ["sword", "balloon", "flag"],
        "jacket": ["red", "yellow", "green", "blue"],
        "tie": yes_no,
    }
    robots = combinations(values, rows, random)
    usual = (robots["jacket"] != "blue") & (robots["body"] != "octagon")
    exception = (robots["jacket"] == "green") & (robots["holding"] == "sword")
    return robots.assign(friendly=either(usual | exception, "yes", "no"))


def terrain(rows: int | None, random: Random) -> pd.DataFrame:
    """Stretches of road: drive fast unless the grade and the bumps together are too much."""
    road = pd.DataFrame(random.rand(rows or 1000, 2).round(3), columns=["grade", "bumpiness"])
    is_easy = np.hypot(road["grade"], road["bumpiness"]) < 0.8
    return road.assign(speed=either(is_easy, "fast", "slow"))


RULES = {"xor": xor, "monks3": monks3, "terrain": terrain}
