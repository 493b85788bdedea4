"""The loop that grows a tree. ID3 and C4.5 differ in how they find the best split."""

from collections.abc import Callable

from .node import Node, Stop
from .split import Split


def grow(root: Node, best_split: Callable[[Node], Split | None], alpha: float = 1) -> None:
    """Decide one open node at a time, until none is left."""
    open_nodes = [root]
    while open_nodes:
        node = open_nodes.pop()  # 1. take an open node
        if node.is_empty:  # 2. no rows?
            node.stop = Stop.EMPTY
        elif node.is_pure:  # 3. one class?
            node.stop = Stop.PURE
        elif limit := limit_reached(node):
            node.stop = limit
        elif (split := best_split(node)) is None:  # 4. score the candidates; none?
            node.stop = Stop.NO_CANDIDATE
        elif alpha < 1 and not split.test.passes(alpha):
            node.stop = Stop.CHANCE
        else:  # 5. split on the best, and open its children
            children = node.divide(split)
            open_nodes += reversed(children)  # so that the first branch comes next


def limit_reached(node: Node) -> Stop | None:
    """The limit on depth or on rows that forbids a split here, if there is one."""
    if node.rules.max_depth is not None and node.depth >= node.rules.max_depth:
        return Stop.DEPTH
    if node.weight < node.rules.min_samples_split - node.rules.tie:
        return Stop.FEW_ROWS
    return None
