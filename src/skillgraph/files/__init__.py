"""Files that come with a message, and files that a turn gives back."""

from skillgraph.files.giving import attached_file, give_file

__all__ = ["attached_file", "give_file"]
