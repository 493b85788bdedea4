"""Fit and predict from a DataFrame, beside scikit-learn."""

import gc
import timeit
from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder
from sklearn.tree import DecisionTreeClassifier

import dtlearn as dt
from tests.tables import SHARED


def noisy(rows: int, columns: int, nominal: bool) -> dt.Dataset:
    """A rule on four columns, with 5% of the classes wrong."""
    x = np.random.default_rng(0).random((rows, columns))
    y = np.where(x[:, 0] < 0.5, x[:, 1] < 0.75, (x[:, 2] < 0.5) & (x[:, 3] < 0.75))
    frame = pd.DataFrame((x * 4).astype(int) if nominal else x).add_prefix("x")
    data = dt.Dataset(frame.assign(y=y)).with_noise(0.05)
    return data.as_nominal() if nominal else data


def overlapping(rows: int, classes: int, decimals: int = 9) -> dt.Dataset:
    x, y = make_classification(rows, 10, n_informative=6, n_classes=classes, random_state=0)
    return dt.Dataset(pd.DataFrame(x.round(decimals)).add_prefix("x").assign(y=y)).with_noise(0.05)


def tables() -> Iterator[tuple[str, dt.Dataset]]:
    for name in ("weather", "voting", "cancer", "soybean", "mushroom"):
        yield f"{name}, nominal", dt.load(name).as_nominal()
    if SHARED.is_dir():
        yield "car, nominal", dt.read(SHARED / "data/car.data")
    yield "100,000 x 20 nominal", noisy(100_000, 20, nominal=True)
    for rows in (10_000, 100_000):
        yield f"{rows:,} x 10 numeric", noisy(rows, 10, nominal=False)
    # Tables unlike those above: the classes overlap, or are many, or the values are often equal.
    yield "5,000 x 10 numeric, overlapping", overlapping(5_000, classes=2)
    yield "5,000 x 10 numeric, 10 classes", overlapping(5_000, classes=10)
    yield "10,000 x 10 whole numbers, overlapping", overlapping(10_000, classes=2, decimals=0)


def best_of(repeats: int, run) -> float:
    """Milliseconds, with the garbage collector on, as it is for users."""
    return 1000 * min(timeit.repeat(run, gc.enable, number=1, repeat=repeats))


def milliseconds(model, data: dt.Dataset) -> float:
    X, y = data.X, data.y
    repeats = 50 if len(data) < 10_000 else 5
    return best_of(repeats, lambda: model.fit(X, y).predict(X))


def peers(name: str) -> list:
    tree = DecisionTreeClassifier(criterion="entropy", random_state=0)
    if "nominal" not in name:
        return [tree]
    encoders = OrdinalEncoder(), OneHotEncoder(sparse_output=False)
    return [make_pipeline(encoder, tree) for encoder in encoders]


def row(name: str, theirs: float, ours: float) -> None:
    print(f"| {name} | {theirs:,.1f} | {ours:,.1f} | {theirs / ours:.1f}x |", flush=True)


def main() -> None:
    print("| Table | scikit-learn, ms | dtlearn, ms | Ratio |\n|---|--:|--:|--:|")
    for name, data in tables():
        row(
            name,
            min(milliseconds(peer, data) for peer in peers(name)),
            milliseconds(dt.ID3(), data),
        )

    voting, folds = dt.load("voting"), RepeatedStratifiedKFold(n_splits=10, random_state=0)
    scored = [
        partial(cross_val_score, peer, voting.X, voting.y, cv=folds) for peer in peers("nominal")
    ]
    theirs = 2 * min(best_of(3, run) for run in scored)  # for two learners
    ours = best_of(3, lambda: dt.compare({"a": dt.ID3(), "b": dt.ID3()}, voting))
    row("`compare`, two full trees, 10 x 10 folds, voting", theirs, ours)
