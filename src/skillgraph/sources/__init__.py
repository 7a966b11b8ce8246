"""Check a call or a reply against what the thread holds, with no model. See docs/sources.md."""

from skillgraph.sources.arguments import objection
from skillgraph.sources.deeds import false_claims
from skillgraph.sources.evidence import held_back
from skillgraph.sources.tracing import trace
from skillgraph.sources.verdict import sources_of

__all__ = ["false_claims", "held_back", "objection", "sources_of", "trace"]
