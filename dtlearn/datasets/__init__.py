"""Tables to learn from."""

from .builtin import TABLES, load
from .dataset import Dataset
from .reading import read

__all__ = ["TABLES", "Dataset", "load", "read"]
