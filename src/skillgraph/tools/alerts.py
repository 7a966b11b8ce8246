"""Weather alerts, from the package's MCP server. The first call starts it."""

from skillgraph.servers import weather
from skillgraph.tools.mcp import McpServer

server = McpServer.module(weather.__name__)
get_alerts = server.tool(weather.get_alerts)
