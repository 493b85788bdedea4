"""The course's widgets. Each is one short call."""

from .bells import binomial, t_curve
from .builder import build
from .clusterer import elbow, kmeans
from .cutter import threshold
from .fillin import deviations
from .fitter import line
from .follower import path
from .hider import missing
from .lookalikes import formulas
from .mapper import regions
from .messenger import mdl
from .pessimist import bound
from .player import present
from .playground import impurity
from .pruner import prune
from .splitter import split
from .stepper import grow
from .trials import alarms, pairs
from .trimmer import c45, holdout
from .uploader import upload
from .viewer import tree

__all__ = [
    "alarms",
    "binomial",
    "bound",
    "build",
    "c45",
    "deviations",
    "elbow",
    "formulas",
    "grow",
    "holdout",
    "impurity",
    "kmeans",
    "line",
    "mdl",
    "missing",
    "pairs",
    "path",
    "present",
    "prune",
    "regions",
    "split",
    "t_curve",
    "threshold",
    "tree",
    "upload",
]
