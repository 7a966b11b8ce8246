"""MCP servers. Run one with `python -m skillgraph.servers.NAME`."""
