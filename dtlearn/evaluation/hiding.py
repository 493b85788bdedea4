"""Hiding cells of a table, to see how each missing-value strategy copes."""

from typing import Any

import numpy as np

from ..datasets import Dataset
from ..trees import ID3
from ..trees.rules import STRATEGIES


def strategy_accuracy(
    data: Dataset, share: float, repeats: int, **options: Any
) -> dict[str, float]:
    """Each strategy's mean test accuracy, with a share of the training and test cells hidden."""
    runs = [data.with_missing(share, seed).split(seed=seed) for seed in range(repeats)]

    def accuracy(strategy: str) -> float:
        model = ID3(missing=strategy, **options)
        return float(np.mean([model.fit(a.X, a.y).score(b.X, b.y) for a, b in runs]))

    return {strategy: accuracy(strategy) for strategy in STRATEGIES}
