"""Fit and predict from a DataFrame, beside scikit-learn. Run as `python -m benchmarks.learning`."""

import timeit
from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder
from sklearn.tree import DecisionTreeClassifier

import dtlearn as dt


def noisy(rows: int, columns: int, nominal: bool) -> dt.Dataset:
    """A rule on four columns, with 5% of the classes wrong."""
    x = np.random.default_rng(0).random((rows, columns))
    y = np.where(x[:, 0] < 0.5, x[:, 1] < 0.75, (x[:, 2] < 0.5) & (x[:, 3] < 0.75))
    frame = pd.DataFrame((x * 4).astype(int) if nominal else x).add_prefix("x")
    data = dt.Dataset(frame.assign(y=y)).with_noise(0.05)
    return data.as_nominal() if nominal else data


def tables() -> Iterator[tuple[str, dt.Dataset]]:
    for name in ("weather", "voting", "cancer", "soybean", "mushroom"):
        yield f"{name}, nominal", dt.load(name).as_nominal()
    yield "100,000 x 20 nominal", noisy(100_000, 20, nominal=True)
    for rows in (10_000, 100_000):
        yield f"{rows:,} x 10 numeric", noisy(rows, 10, nominal=False)


def milliseconds(model, data: dt.Dataset) -> float:
    X, y = data.X, data.y
    repeats = 15 if len(data) < 10_000 else 3
    return 1000 * min(timeit.repeat(lambda: model.fit(X, y).predict(X), number=1, repeat=repeats))


def main() -> None:
    print("| Table | scikit-learn, ms | ID3, ms | Ratio |\n|---|--:|--:|--:|")
    for name, data in tables():
        peers = [tree := DecisionTreeClassifier(criterion="entropy", random_state=0)]
        if "nominal" in name:
            encoders = OrdinalEncoder(), OneHotEncoder(sparse_output=False)
            peers = [make_pipeline(encoder, tree) for encoder in encoders]
        theirs, ours = min(milliseconds(peer, data) for peer in peers), milliseconds(dt.ID3(), data)
        print(f"| {name} | {theirs:,.1f} | {ours:,.1f} | {theirs / ours:.2f}x |", flush=True)


if __name__ == "__main__":
    main()
