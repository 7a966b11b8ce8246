"""Say where each figure in a reply came from, with no model. See docs/sources.md."""

from skillgraph.sources.tracing import sources_of

__all__ = ["sources_of"]
