"""Measuring learners on rows that they have not seen."""

from .alphas import ALPHAS, Cut, cuts

__all__ = ["ALPHAS", "Cut", "cuts"]
