"""An open `fastmcp.Client`, and what it does not tell us: whether a failed request may have run.

Importing this module loads FastMCP, which takes seconds.
"""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TextIO, TypeVar

import anyio
import httpx
from fastmcp import Client
from fastmcp.client.transports import ClientTransport
from mcp import McpError
from mcp.types import CONNECTION_CLOSED, PARSE_ERROR, ToolListChangedNotification
from pydantic import ValidationError

from skillgraph.tools.mcp.errors import RequestFailed
from skillgraph.tools.mcp.transport import parse_leniently

T = TypeVar("T")

SESSION_TERMINATED = 32600  # the SDK's code for an HTTP server that has forgotten our session
PING_SECONDS = 3.0


class McpConnection:
    """Create and use it on one event loop only."""

    def __init__(
        self, transport: Callable[[TextIO], ClientTransport], on_tools_changed: Callable[[], None]
    ) -> None:
        # A real file, since a notebook's stderr may have no descriptor to give to a child.
        self._log = tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace")  # noqa: SIM115
        self.client = Client(transport(self._log), message_handler=self._hear, log_handler=_ignore)
        self._on_tools_changed = on_tools_changed
        self._requests: set[asyncio.Task[Any]] = set()
        self._timed_out = False  # since the last answer
        self._refused_among_several = False
        self._check: asyncio.Task[None] | None = None

    async def open(self, seconds: float) -> str:
        """Connect, and return the server's instructions."""
        try:
            await asyncio.wait_for(self.client.__aenter__(), seconds)  # type: ignore[no-untyped-call]
        except Exception as error:
            self._log.seek(0)
            last_line = self._log.read().strip().rpartition("\n")[2]
            await self.close()
            raise RequestFailed(last_line or _cause(error), unauthorized=_is_401(error)) from None
        return ((await self.client.initialize()).instructions or "").strip()

    async def is_open(self) -> bool:
        """After a timeout, this waits until it is known whether the session goes on."""
        if self._check is not None:
            await asyncio.wait([self._check])
        return self.client.is_connected()

    async def close(self) -> None:
        """End the session and, if we started the server, wait until it has gone."""
        with suppress(Exception):  # FastMCP raises again whatever broke the session
            await self.client.close()  # type: ignore[no-untyped-call]
        self._log.close()

    async def request(self, send: Callable[[Client[Any]], Awaitable[T]], seconds: float) -> T:
        """Send one request. A server that it leaves stuck is closed, even if the caller left."""
        work = asyncio.create_task(self._request(send, seconds))
        self._requests.add(work)
        work.add_done_callback(self._requests.discard)
        work.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(work)

    async def _request(self, send: Callable[[Client[Any]], Awaitable[T]], seconds: float) -> T:
        timed_out_before = self._timed_out
        try:
            reply = await asyncio.wait_for(send(self.client), seconds)
        except TimeoutError:
            # A server may answer pings while every call waits behind the stuck one.
            check = self.close() if timed_out_before else self._close_if_silent()
            self._timed_out, self._check = True, asyncio.create_task(check)
            raise RequestFailed(f"did not answer within {seconds:g} s", may_have_run=True) from None
        except Exception as error:
            failure = self._failure(error)
            if failure.disconnected:
                await self.close()
            raise failure from None
        self._timed_out = False
        return reply

    def _failure(self, error: Exception) -> RequestFailed:
        if _is_401(error):
            # One request's 401 ends the session for all, and the others may have been accepted.
            self._refused_among_several |= len(self._requests) > 1
            return RequestFailed(
                "refused the key (HTTP 401)",
                may_have_run=self._refused_among_several,
                disconnected=True,
                unauthorized=True,
            )
        code = error.error.code if isinstance(error, McpError) else None
        closed = isinstance(error, anyio.ClosedResourceError | anyio.BrokenResourceError)
        unsent = closed or code == SESSION_TERMINATED
        if unsent or code == CONNECTION_CLOSED or not self.client.is_connected():
            problem = "stopped before it answered. The next call reconnects"
            return RequestFailed(problem, may_have_run=not unsent, disconnected=True)
        problem = f"could not handle the request: {_cause(error)}"
        return RequestFailed(problem, may_have_run=code in (None, PARSE_ERROR))

    async def _close_if_silent(self) -> None:
        with suppress(Exception):  # an error is an answer too
            try:
                await asyncio.wait_for(self.client.ping(), PING_SECONDS)
            except TimeoutError:
                await self.close()

    async def _hear(self, message: object) -> None:
        if isinstance(getattr(message, "root", None), ToolListChangedNotification):
            self._on_tools_changed()
        elif isinstance(message, ValidationError):
            with suppress(ValueError, TypeError, KeyError, RecursionError):  # a banner, say
                reply = parse_leniently(message.errors()[0]["input"])
                await self.client.session._handle_response(reply)  # it has no public way in


async def _ignore(message: object) -> None:
    """FastMCP would print a server's log messages, which may hold its keys."""


def _is_401(error: BaseException) -> bool:
    return isinstance(error, httpx.HTTPStatusError) and error.response.status_code == 401


def _cause(error: BaseException) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"HTTP {error.response.status_code}"  # its message quotes the URL, and any key in it
    if isinstance(error, TimeoutError):
        return "it did not answer the handshake"
    return str(error).removeprefix("Client failed to connect: ") or type(error).__name__
