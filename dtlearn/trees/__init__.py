"""Learning a decision tree, and keeping a record of every choice."""

from .id3 import ID3
from .node import Node, Stop
from .tree import Tree

__all__ = ["ID3", "Node", "Stop", "Tree"]
