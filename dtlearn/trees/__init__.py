"""Learning a decision tree, and keeping a record of every choice."""

from .c45 import C45
from .foreign import as_tree
from .id3 import ID3
from .node import Node, Stop
from .tree import Tree

__all__ = ["C45", "ID3", "Node", "Stop", "Tree", "as_tree"]
