"""The course itself: its exercises and its notebooks."""

from .checks import check
from .listings import solution, source

__all__ = ["check", "solution", "source"]
