"""Worked arithmetic, read from the record that a learner made."""

from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from ..datasets import Dataset
from ..evaluation.length import Length
from ..stats import ChiSquare
from ..stats.counts import as_branches, as_counts
from ..trees import Node, Tree, as_tree
from ..trees.inputs import as_rows
from .chance import test_sections
from .document import Explanation, Section, Working
from .gain import gain_lines, impurity_line
from .nodes import node_sections, transcript
from .pruning import length_section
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
    if example is not None:
        tree = as_tree(thing)
        return Explanation([route_section(tree, tree.encode(as_rows(example)))])
    if isinstance(thing, BaseEstimator | Tree):
        tree = as_tree(thing)
        told = transcript(tree, getattr(thing, "grown_", tree), getattr(thing, "pruning_", []))
        return Explanation(told, in_order=True)
    if isinstance(thing, Length):
        return Explanation([length_section(thing)])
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
