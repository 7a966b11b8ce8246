"""The middleware that makes an agent safe to leave running. `assembly` puts it in order."""
