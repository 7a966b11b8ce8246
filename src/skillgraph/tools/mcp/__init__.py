"""Use an MCP server's tools from sync and async graphs, over one lasting `fastmcp.Client`."""

from skillgraph.tools.mcp.config import load_servers
from skillgraph.tools.mcp.errors import McpConfigError, McpServerError
from skillgraph.tools.mcp.server import McpServer

__all__ = ["McpConfigError", "McpServer", "McpServerError", "load_servers"]
