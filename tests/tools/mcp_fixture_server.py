"""A server that misbehaves on request. With an argument, it prints a port and serves HTTP."""

import asyncio
import os
import socket
import sys
from pathlib import Path
from typing import Literal

import uvicorn
from mcp.server.fastmcp import FastMCP, Image

server = FastMCP("fixture")
READ_ONLY = {"readOnlyHint": True}


@server.tool(annotations=READ_ONLY)
def pid() -> str:
    return str(os.getpid())


@server.tool(annotations=READ_ONLY)
def variable(name: str) -> str:
    return os.environ.get(name, "unset")


@server.tool(annotations=READ_ONLY)
async def repeat(colour: Literal["red", "green"], times: int = 1, wait: float = 0) -> str:
    await asyncio.sleep(wait)
    return colour * times


@server.tool(structured_output=False)
def picture() -> Image:
    return Image(data=b"x", format="png")


@server.tool()
def fail() -> str:
    raise ValueError("The disk is full.")


@server.tool()
def crash_once(tally: str) -> str:
    with Path(tally).open("a") as file:
        file.write("x")
    if Path(tally).read_text() == "x":
        os._exit(1)
    return "survived"


if len(sys.argv) > 1:
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    app = server.sse_app() if sys.argv[1] == "sse" else server.streamable_http_app()
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
else:
    server.run()
