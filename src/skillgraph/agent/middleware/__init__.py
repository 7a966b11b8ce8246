"""One behaviour a file. `assembly` puts them in order."""
