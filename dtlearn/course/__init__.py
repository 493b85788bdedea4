"""The course itself: its exercises, its notebooks and its homework."""

from .checks import attempt, check
from .exercise import Exercise, Mistake
from .listings import solution, source
from .problems import problems

__all__ = ["Exercise", "Mistake", "attempt", "check", "problems", "solution", "source"]
