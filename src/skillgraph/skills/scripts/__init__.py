"""Skills from other people: adding one, trusting it, and running its scripts."""
