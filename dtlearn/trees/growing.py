"""The ID3 loop."""

from ..stats.counts import TIE
from .node import Node, Stop
from .scoring import best_split


def grow(root: Node, alpha: float) -> None:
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
    if node.weight < node.rules.min_samples_split - TIE:
        return Stop.FEW_ROWS
    return None
