"""Nodes that are scored together. One NumPy call for many nodes costs little more than for one."""

from collections.abc import Iterator

import numpy as np

from .node import Node

ROOM = 50_000  # about how many cells are worked on at once: few enough to stay in the CPU's cache


class Batch:
    """Some nodes of one tree, with their rows laid end to end."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes, self.table, self.rules = nodes, nodes[0].table, nodes[0].rules
        self.sizes = np.array([len(node.rows) for node in nodes])
        self.rows = np.concatenate([node.rows for node in nodes])
        weights = np.concatenate([node.weights for node in nodes])
        self.weights = weights if weights.min() < 1 else None  # None if every row is whole


def batches(nodes: list[Node]) -> Iterator[Batch]:
    """The nodes in order, as many at a time as there is room for."""
    if not nodes:
        return
    table, start, used = nodes[0].table, 0, 0
    counters = sum(tally.size for tally in table.tallies)
    for end, node in enumerate(nodes, 1):
        used += len(node.rows) * len(table.attributes) + counters
        if used >= ROOM or end == len(nodes):
            yield Batch(nodes[start:end])
            start, used = end, 0
