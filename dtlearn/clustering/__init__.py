"""Finding groups in rows that have no class."""

from .lloyd import KMeans, Step, kmeans

__all__ = ["KMeans", "Step", "kmeans"]
