"""The course's widgets. Each is one call, on any Dataset."""

from .builder import build
from .cutter import threshold
from .follower import path
from .hider import missing
from .lookalikes import formulas
from .mapper import regions
from .messenger import mdl
from .pessimist import bound
from .playground import impurity
from .pruner import prune
from .splitter import split
from .stepper import grow
from .trimmer import c45, holdout
from .viewer import tree

__all__ = [
    "bound",
    "build",
    "c45",
    "formulas",
    "grow",
    "holdout",
    "impurity",
    "mdl",
    "missing",
    "path",
    "prune",
    "regions",
    "split",
    "threshold",
    "tree",
]
