"""A fitted scikit-learn tree, copied into our nodes so that it can be drawn and explained."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.validation import check_is_fitted

from ..datasets import Dataset
from .estimator import TreeLearner
from .node import Node, Stop
from .rules import Rules
from .split import Split
from .table import Table
from .tree import Tree


def as_tree(model: Any, data: Dataset | None = None) -> Tree:
    """The tree of a fitted ID3, C45 or DecisionTreeClassifier. It displays itself.

    `data` gives the names, if scikit-learn was fitted on arrays.
    """
    if isinstance(model, Tree):
        return model
    if isinstance(model, TreeLearner):
        return model.fitted_tree()
    if not isinstance(model, DecisionTreeClassifier) or getattr(model, "n_outputs_", 1) > 1:
        raise ValueError("Give a fitted ID3, C45 or DecisionTreeClassifier, with one class column.")
    check_is_fitted(model)
    theirs, table = model.tree_, names_only(model, data)
    rules = Rules("gini" if model.criterion == "gini" else "entropy", 1.0, "majority", None, 2)
    counts = (theirs.value[:, 0] * theirs.weighted_n_node_samples[:, None]).round(9)
    nodes = [Node(table, rules, table.y, np.zeros(0), each) for each in counts]
    for i, node in enumerate(nodes):  # a parent comes before its children
        sides = [theirs.children_left[i], theirs.children_right[i]]
        if sides[0] < 0:
            node.stop = Stop.PURE if node.is_pure else Stop.COPIED
            continue
        # scikit-learn works in single precision: 0.8 is stored as 0.800000012.
        exact = theirs.threshold[i]
        threshold = float(f"{exact:.7g}" if abs(exact) < 1e5 else exact)
        branches = np.vstack([counts[sides], np.zeros_like(node.counts)])
        node.split = Split(table.attributes[theirs.feature[i]], threshold, branches, "majority")
        node.split.shares = np.eye(2)[1 - theirs.missing_go_to_left[i]]
        node.children = [nodes[side] for side in sides]
        for branch, child in enumerate(node.children):
            child.parent, child.branch, child.depth = node, branch, node.depth + 1
    return Tree(nodes[0])


def names_only(model: DecisionTreeClassifier, data: Dataset | None) -> Table:
    """A table with the model's attributes and classes, and no rows."""
    columns, classes = [f"x{i}" for i in range(model.n_features_in_)], model.classes_.tolist()
    if data and data.X.shape[1] == len(columns):
        columns = list(data.X)
    if (
        data
        and model.classes_.dtype.kind in "iu"
        and not set(classes) <= set(data.y.cat.categories)
    ):
        classes = data.y.cat.categories[classes].tolist()  # it was fitted on the classes' codes
    X = pd.DataFrame(columns=getattr(model, "feature_names_in_", columns), dtype=float)
    return Table(X, classes, np.zeros(0, dtype=int), str(data.target) if data else "class")
