"""Each user's own key or OAuth sign-in, for the skills that act on their behalf."""

from skillgraph.connections.account import Account, AccountError
from skillgraph.connections.manager import Connection, Connections

__all__ = ["Account", "AccountError", "Connection", "Connections"]
