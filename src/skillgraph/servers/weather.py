"""US weather alerts as an MCP server: `python -m skillgraph.servers.weather [--transport http]`."""

from typing import TYPE_CHECKING, Any

from skillgraph.servers.running import read_only_server, serve
from skillgraph.services.alerts import WeatherAlerts
from skillgraph.services.us_states import STATES

if TYPE_CHECKING:
    from fastmcp import FastMCP


def get_alerts(state: str) -> str:
    """Active weather alerts for a US state."""
    return WeatherAlerts().report(state)


def states() -> str:
    """The states and territories that have alerts, with their codes."""
    return "\n".join(f"{code} {name}" for code, name in STATES.items())


def travel_briefing(state: str) -> str:
    """Ask whether the weather makes travel unwise."""
    return f"Check the weather alerts for {state}. In two sentences, say whether to travel."


def build_server() -> "FastMCP[Any]":
    server = read_only_server("weather", [get_alerts])
    server.resource("weather://states")(states)
    server.prompt(travel_briefing)
    return server


if __name__ == "__main__":
    serve(build_server, "An MCP server for US weather alerts.", port=8000)
