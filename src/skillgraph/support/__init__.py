"""Plumbing that the other packages share. Nothing here knows about agents."""
