"""Rank texts against a query, by meaning and by keywords, and read documents for that."""

from skillgraph.retrieval.ranker import Hit, Index
from skillgraph.retrieval.vectors import Encoder

__all__ = ["Encoder", "Hit", "Index"]
