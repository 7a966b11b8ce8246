"""What the servers share: FastMCP set-up, and a command line for stdio or HTTP."""

import argparse
import os
from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any

from skillgraph.errors import SkillgraphError, extra

if TYPE_CHECKING:
    from fastmcp import FastMCP


def read_only_server(name: str, functions: Sequence[Callable[..., Any]]) -> "FastMCP[Any]":
    """A server with these functions as tools. A `SkillgraphError` becomes an error result."""
    # On import, FastMCP reads the folder's .env, and raises unless that is UTF-8.
    os.environ.setdefault("FASTMCP_ENV_FILE", "")
    # Imported late, so that a client can read the functions' signatures cheaply.
    with extra("mcp", f"The {name} server"):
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


def serve(build: Callable[[], "FastMCP[Any]"], about: str, port: int) -> None:
    """Run a server over stdio or, with `--transport http`, on loopback."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--transport", choices=("stdio", "http"), default="stdio")
    parser.add_argument("--port", type=int, default=port, help="for http: 127.0.0.1:PORT/mcp")
    options = parser.parse_args()
    if options.transport == "stdio":
        build().run(show_banner=False)
    else:
        build().run("http", host="127.0.0.1", port=options.port, show_banner=False)
