"""Worked arithmetic, read from the record that a learner made."""

from typing import Any

import numpy as np

from ..datasets import Dataset
from ..stats import ChiSquare
from ..stats.counts import as_branches, as_counts
from ..trees import Node, Tree
from ..trees.estimator import TreeLearner
from .chance import test_sections
from .document import Explanation, Section, Working
from .gain import gain_lines, impurity_line
from .nodes import node_sections, transcript
from .route import route_section
from .tables import dataset_section


def explain(thing: Any, example: Any = None) -> Explanation:
    """Work through a model, a node, a test, some class counts or the branches of a split.

    With an `example` (one row, or a dict), follow it down the model's tree.
    The result displays itself in a notebook, and `print` gives it as text.

    >>> print(explain([9, 5]))
    Entropy
      H[9, 5] = −(9/14) log₂(9/14) − (5/14) log₂(5/14) = 0.940
    """
    if isinstance(thing, TreeLearner) and example is not None:
        return Explanation([route_section(thing.fitted_tree(), thing.encode(example))])
    if example is not None:
        raise ValueError("To follow an example, pass a fitted model: dt.explain(model, example).")
    if isinstance(thing, TreeLearner | Tree):
        tree = thing if isinstance(thing, Tree) else thing.fitted_tree()
        return Explanation(transcript(tree), in_order=True)
    if isinstance(thing, Node):
        return Explanation(node_sections(thing))
    if isinstance(thing, ChiSquare):
        return Explanation(test_sections(thing))
    if isinstance(thing, Dataset):
        return Explanation([dataset_section(thing)])
    if not (hasattr(thing, "__len__") and hasattr(thing, "__iter__")) or isinstance(thing, str):
        raise ValueError(
            f"A {type(thing).__name__} has no working to show: "
            "pass a model, a node, a test, or class counts such as [9, 5]."
        )
    if np.array(thing, dtype=object).ndim < 2:
        return Explanation([Section("Entropy", [Working([impurity_line(as_counts(thing))])])])
    return Explanation([Section("Information gain", [Working(gain_lines(as_branches(thing)))])])


__all__ = ["Explanation", "explain"]
