"""Lesson 3.4's MCP server. `python weather_server.py` speaks stdio; add a port for HTTP."""

import sys
from typing import Literal

from fastmcp import FastMCP
from fastmcp.exceptions import ToolError

from skillgraph.services.alerts import WeatherAlerts
from skillgraph.services.base import ServiceError
from skillgraph.services.us_states import STATES

server = FastMCP("weather")


@server.tool(annotations={"readOnlyHint": True})
def get_alerts(state: str, level: Literal["all", "severe"] = "all") -> str:
    """Active weather alerts for a US state."""
    try:
        return WeatherAlerts().report(state, severe_only=level == "severe")
    except ServiceError as error:
        raise ToolError(str(error)) from None


@server.resource("weather://states")
def states() -> str:
    """The states and territories, with their codes."""
    return ", ".join(f"{code} {name}" for code, name in STATES.items())


@server.prompt
def travel_briefing(state: str) -> str:
    """Ask whether the weather makes travel unwise."""
    return f"Check the weather alerts for {state}. In two sentences, say whether to travel."


if __name__ == "__main__":
    if len(sys.argv) > 1:
        server.run("http", host="127.0.0.1", port=int(sys.argv[1]), show_banner=False)
    else:
        server.run(show_banner=False)
