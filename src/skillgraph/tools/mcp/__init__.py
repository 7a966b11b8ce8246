"""Use an MCP server's tools from sync and async graphs, over one lasting connection."""

from skillgraph.tools.mcp.config import McpConfigError, load_servers
from skillgraph.tools.mcp.server import McpServer, McpServerError

__all__ = ["McpConfigError", "McpServer", "McpServerError", "load_servers"]
