"""What `skillgraph skills check` does: load skills for real, and see whether they get chosen."""
