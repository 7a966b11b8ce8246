"""The help that a small model gets. A large model meets none of it."""
