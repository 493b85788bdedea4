"""Reading a user's file: bytes to rows (formats, arff), rows to a grid (layout), then columns."""

from .reader import read

__all__ = ["read"]
