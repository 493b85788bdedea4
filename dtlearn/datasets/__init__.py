"""Tables to learn from."""

from .builtin import TABLES, load
from .dataset import Dataset

__all__ = ["TABLES", "Dataset", "load"]
