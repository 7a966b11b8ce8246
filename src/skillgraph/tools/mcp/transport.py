"""FastMCP's transports, with allowances for two faults that real servers have."""

import json
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, TextIO

import httpx
from fastmcp.client.transports import ClientTransport
from fastmcp.mcp_config import RemoteMCPServer
from mcp import ClientSession, StdioServerParameters, stdio_client
from mcp.shared.message import SessionMessage
from mcp.types import PARSE_ERROR, JSONRPCMessage

from skillgraph.support.untrusted import TooDeep, too_deep, well_formed_json

CONNECT_SECONDS = 4.0

# At INFO, httpx logs the URL of each request, and a server's URL may hold its key.
logging.getLogger("httpx").setLevel(logging.WARNING)


class Stdio(ClientTransport):
    """FastMCP's own ends the session at the first byte that is not UTF-8, even in a banner."""

    def __init__(self, log: TextIO, **process: Any) -> None:
        self._process = StdioServerParameters(**process, encoding_error_handler="replace")
        self._log = log

    @asynccontextmanager
    async def connect_session(self, **options: Any) -> AsyncIterator[ClientSession]:
        async with (
            stdio_client(self._process, self._log) as pipes,
            ClientSession(*pipes, **options) as session,
        ):
            yield session


def http(url: str, headers: Mapping[str, str]) -> ClientTransport:
    """Streamable HTTP, or the older SSE where the address ends in /sse."""
    transport = RemoteMCPServer(url=url, headers=dict(headers)).to_transport()
    transport.httpx_client_factory = _http_client
    return transport


def _http_client(headers: Any = None, timeout: Any = None, auth: Any = None, **_: Any) -> Any:
    """It follows no redirect, which would take a key in a header along to another host."""
    return httpx.AsyncClient(headers=headers, timeout=httpx.Timeout(None, connect=CONNECT_SECONDS))


def parse_leniently(line: str | bytes) -> SessionMessage:
    """A reply that is valid JSON, but which the SDK drops, so that its call would time out.

    JavaScript servers send one whenever they shorten a text in the middle of an emoji.
    """
    reply = json.loads(line)
    if too_deep(reply) and "result" in reply:
        error = {"code": PARSE_ERROR, "message": str(TooDeep("Its reply")).rstrip(".")}
        reply = {"jsonrpc": "2.0", "id": reply["id"], "error": error}
    return SessionMessage(JSONRPCMessage.model_validate(well_formed_json(reply)))
