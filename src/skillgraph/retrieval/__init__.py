"""Rank texts against a query, by meaning and by words."""

from skillgraph.retrieval.index import Hit, Index
from skillgraph.retrieval.vectors import Encoder

__all__ = ["Encoder", "Hit", "Index"]
