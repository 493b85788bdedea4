"""The loop that grows a tree. ID3 and C4.5 differ in how they find the best splits."""

from collections.abc import Callable

from .node import Node, Stop
from .scoring import Choices

Chooser = Callable[[list[Node]], Choices]


def grow(root: Node, best_splits: Chooser, alpha: float = 1) -> None:
    """Decide the open nodes, one level of the tree at a time."""
    open_nodes = [root]
    while open_nodes:
        mixed, children = [], []
        for node in open_nodes:  # 1. take an open node
            if node.is_empty:  # 2. no rows?
                node.stop = Stop.EMPTY
            elif node.is_pure:  # 3. one class?
                node.stop = Stop.PURE
            elif limit := limit_reached(node):
                node.stop = limit
            else:
                mixed.append(node)
        for node, split in best_splits(mixed):  # 4. score the candidates
            if split is None:
                node.stop = Stop.NO_CANDIDATE
            elif alpha < 1 and not split.test.passes(alpha):
                node.stop = Stop.CHANCE
            else:
                children += node.divide(split)  # 5. split on the best
        open_nodes = children


def limit_reached(node: Node) -> Stop | None:
    """The limit on depth or on rows that forbids a split here, if there is one."""
    if node.rules.max_depth is not None and node.depth >= node.rules.max_depth:
        return Stop.DEPTH
    if node.weight < node.rules.min_samples_split - node.rules.tie:
        return Stop.FEW_ROWS
    return None
