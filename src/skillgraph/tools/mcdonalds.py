"""The McDonald's server's tools, reached over MCP."""

from functools import wraps

from langchain_core.tools import BaseTool

from skillgraph.servers.mcdonalds.server import TOOLS, find_nearby_restaurants
from skillgraph.services.maps.answers import means_here, resolve
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.location import user_position
from skillgraph.tools.mcp import McpServer

SERVER = McpServer.module("skillgraph.servers.mcdonalds")


def mcdonalds_tools(server: McpServer = SERVER) -> list[BaseTool]:
    """All five tools. The server starts when one is first called."""

    def ask(place: str) -> str:
        return server.call("find_nearby_restaurants", {"place": place}, repeatable=True)

    # One server serves every user, so only this side knows where "here" is.
    @wraps(find_nearby_restaurants)
    def near_the_user(place: str = "here") -> str:
        if not means_here(place):
            return ask(place)
        here = resolve(place, user_position).value
        return ask(str(here.point)).replace(str(here.point), here.name)

    return [
        read_only_tool(near_the_user) if tool is find_nearby_restaurants else server.tool(tool)
        for tool in TOOLS
    ]
