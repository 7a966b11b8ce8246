"""What the servers share: FastMCP set-up, and a command line for stdio or HTTP."""

import argparse
from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any

from skillgraph.errors import SkillgraphError

if TYPE_CHECKING:
    from fastmcp import FastMCP


def read_only_server(name: str, functions: Sequence[Callable[..., Any]]) -> "FastMCP[Any]":
    """A server with these functions as tools. A `SkillgraphError` becomes an error result."""
    # Imported late, so that a client can read the functions' signatures cheaply.
    from fastmcp import FastMCP

    server: FastMCP[Any] = FastMCP(name)
    for function in functions:
        server.tool(_reporting(function), annotations={"readOnlyHint": True}, output_schema=None)
    return server


def _reporting(function: Callable[..., Any]) -> Callable[..., Any]:
    from fastmcp.exceptions import ToolError

    @wraps(function)
    def run(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except SkillgraphError as error:
            raise ToolError(str(error)) from None

    return run


def serve(build: Callable[[], "FastMCP[Any]"]) -> None:
    """Run a server over stdio or, with `--http PORT`, on loopback."""
    parser = argparse.ArgumentParser(description="An MCP server. It speaks stdio by default.")
    parser.add_argument("--http", type=int, metavar="PORT", help="serve 127.0.0.1:PORT/mcp")
    port = parser.parse_args().http
    if port is None:
        build().run(show_banner=False)
    else:
        build().run("http", host="127.0.0.1", port=port, show_banner=False)
