"""One MCP session, held open by a task on a background event loop.

A session must be opened and closed by the same task, and used on the same loop. Callers come
from many threads and loops, so all sessions live on a loop of their own.

`fastmcp.Client` holds a session in the same way, but its stdio transport ends at the first byte
that is not UTF-8, and importing it raises beside a `.env` in another encoding.
"""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, suppress
from typing import TYPE_CHECKING, Any, TextIO, TypeVar, cast

from skillgraph.support.background import background_loop

if TYPE_CHECKING:
    from mcp import ClientSession

T = TypeVar("T")
Transport = Callable[[TextIO], AbstractAsyncContextManager[tuple[Any, ...]]]

SESSION_TERMINATED = 32600  # the SDK's code for an HTTP server that has forgotten our session
PING_SECONDS = 3.0


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Run `work` on the background loop."""
    return asyncio.run_coroutine_threadsafe(work, background_loop("mcp"))


class Disconnected(Exception):
    """The session is over. `delivered` is false if the server cannot have acted on the request."""

    def __init__(self, reason: str, delivered: bool) -> None:
        super().__init__(reason)
        self.delivered = delivered


class Connection:
    """Create and use it on the background loop only."""

    def __init__(self, transport: Transport, on_tools_changed: Callable[[], None]) -> None:
        self.instructions = ""
        self._on_tools_changed = on_tools_changed
        self._session: ClientSession | None = None
        self._ready = asyncio.Event()
        self._reason = ""
        self._closing = False
        self._timed_out = False  # since the last answer
        self._check: asyncio.Task[None] | None = None
        self._holder = asyncio.create_task(self._hold(transport))

    @property
    def alive(self) -> bool:
        return not (self._closing or self._holder.done())

    async def opened(self) -> None:
        """Wait for the handshake."""
        await self._ready.wait()
        if self._session is None:
            raise Disconnected(self._reason, delivered=False)

    async def settled(self) -> None:
        """After a timeout, wait until it is known whether the session goes on."""
        if self._check is not None and not self._check.done():
            await asyncio.wait([self._check])

    async def request(self, send: Callable[["ClientSession"], Awaitable[T]], seconds: float) -> T:
        """Send one request. A server that it leaves stuck is closed, even if the caller left."""

        async def timed(second_chance: bool) -> T:
            try:
                reply = await asyncio.wait_for(self._exchange(send), seconds)
            except TimeoutError:
                self._timed_out = True
                stuck = self.close() if second_chance else self._close_if_silent()
                self._check = asyncio.create_task(stuck)
                raise
            self._timed_out = False
            return reply

        # A server may answer pings while every call waits behind the stuck one.
        work = asyncio.create_task(timed(second_chance=self._timed_out))
        work.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(work)

    async def _close_if_silent(self) -> None:
        from mcp import McpError

        with suppress(McpError, Disconnected, ValueError):  # any answer will do
            try:
                await asyncio.wait_for(self._exchange(lambda s: s.send_ping()), PING_SECONDS)
            except TimeoutError:
                await self.close()

    async def _exchange(self, send: Callable[["ClientSession"], Awaitable[T]]) -> T:
        """Stops waiting for the reply if the session ends."""
        import anyio
        from mcp import McpError
        from mcp.types import CONNECTION_CLOSED

        if self._session is None or not self.alive:
            raise Disconnected(self._reason, delivered=False)
        reply = asyncio.ensure_future(send(self._session))
        try:
            await asyncio.wait([reply, self._holder], return_when=asyncio.FIRST_COMPLETED)
            if reply.done():
                return reply.result()
            delivered = True
        except (anyio.ClosedResourceError, anyio.BrokenResourceError):
            delivered = False
        except McpError as error:
            if error.error.code not in (CONNECTION_CLOSED, SESSION_TERMINATED):
                raise
            delivered = error.error.code == CONNECTION_CLOSED
        finally:
            reply.cancel()
        await self.close()
        raise Disconnected(self._reason, delivered)

    async def close(self) -> None:
        """End the session and, if we started the server, wait until it has gone."""
        if self.alive:
            self._closing = True
            self._holder.cancel()
        await asyncio.wait([self._holder])

    async def _hear(self, message: object) -> None:
        from mcp.types import ToolListChangedNotification

        if isinstance(getattr(message, "root", None), ToolListChangedNotification):
            self._on_tools_changed()

    async def _hold(self, transport: Transport) -> None:
        from mcp import ClientSession

        from skillgraph.tools.mcp.mending import Mended

        # A real file, since a notebook's stderr may have no descriptor to give to a child.
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
            try:
                async with (
                    transport(log) as (incoming, outgoing, *_),
                    ClientSession(
                        cast(Any, Mended(incoming)), outgoing, message_handler=self._hear
                    ) as session,
                ):
                    self.instructions = (await session.initialize()).instructions or ""
                    self._session = session
                    self._ready.set()
                    await asyncio.Event().wait()
            except Exception as error:
                self._reason = _first_cause(error)
            finally:
                log.seek(0)
                last_words = log.read().strip().rpartition("\n")[2]
                self._reason = last_words or self._reason or "it stopped"
                self._ready.set()


def _first_cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if status := getattr(getattr(error, "response", None), "status_code", None):
        return f"HTTP {status}"  # httpx's own message quotes the URL, which may hold a key
    return str(error) or type(error).__name__
