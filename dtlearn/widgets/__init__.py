"""The course's widgets. Each is one call, on any Dataset."""

from .builder import build
from .follower import path
from .lookalikes import formulas
from .playground import impurity
from .pruner import prune
from .splitter import split
from .stepper import grow
from .viewer import tree

__all__ = ["build", "formulas", "grow", "impurity", "path", "prune", "split", "tree"]
