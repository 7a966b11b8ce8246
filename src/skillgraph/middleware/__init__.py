"""What all of our middleware builds on: base classes, notes, a tool's flags, and approval."""

from skillgraph.middleware.base import refusal

__all__ = ["refusal"]
