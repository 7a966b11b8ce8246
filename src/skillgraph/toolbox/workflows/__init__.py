"""Learn guides from finished turns, keep them for each user, and offer them to later turns."""
