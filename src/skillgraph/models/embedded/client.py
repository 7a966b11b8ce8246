"""Send one chat request to the local model's server, from sync or async code."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

import httpx2
from filelock import Timeout

from skillgraph.models.embedded import prompt_cache
from skillgraph.models.embedded.calls import with_call_options
from skillgraph.models.embedded.prompt_cache import Json
from skillgraph.models.embedded.reading import reported
from skillgraph.models.embedded.server import START_SECONDS, Server, ensure_server, mark_asked
from skillgraph.support.background import background_loop, in_background

T = TypeVar("T")

_SERVER_GONE = (httpx2.NetworkError, httpx2.RemoteProtocolError)
_EXIT_SECONDS = 1  # a dying process closes its sockets a moment before it is seen as gone


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Run `work` on a loop of its own. A caller's loop could block while it holds the server."""
    return asyncio.run_coroutine_threadsafe(work, background_loop("skillgraph-model"))


async def started_server(gguf: Path) -> Server:
    return await asyncio.wrap_future(in_background(lambda: ensure_server(gguf)))


async def measure_speed(server: Server, read: int = 64, write: int = 12) -> tuple[float, float]:
    """The tokens that the model reads in a second, and those that it writes."""
    async with server.reserved(START_SECONDS) as client:
        await prompt_cache.save_conversation(client)
        prompt_cache.reset_slot()
        # The first request only brings the weights into memory.
        for prompt_length, reply_length in ((8, 2), (read, write)):
            body = {
                "prompt": [number % 250 for number in range(prompt_length)],
                "n_predict": reply_length,
                "cache_prompt": False,
                "grammar": "root ::= [a-z ]{999}",  # valid UTF-8, which does not end early
            }
            answer = await client.post("/completion", json=body)
    timings = answer.raise_for_status().json()["timings"]
    return timings["prompt_per_second"], timings["predicted_per_second"]


class LiveReply(httpx2.SyncByteStream, httpx2.AsyncByteStream):
    """The request is sent at once. Closing the reply withdraws it, which stops the model."""

    def __init__(self, gguf: Path, body: Json, timeout: float | None) -> None:
        self._gguf, self._body, self._timeout = gguf, with_call_options(body), timeout
        # The response comes first, then each block of its body, and then None or an error.
        self._received: asyncio.Queue[Any] = asyncio.Queue()
        self._exchange = submit(self._receive())

    async def _receive(self) -> None:
        end: Exception | None = None
        try:
            async with AsyncExitStack() as stack:
                try:
                    blocks = await self._send(stack)
                except _SERVER_GONE:  # it died, or has just exited for being idle
                    await stack.aclose()
                    await asyncio.sleep(_EXIT_SECONDS)
                    blocks = await self._send(stack)
                async for block in blocks:
                    self._received.put_nowait(block)
        except Timeout:
            end = httpx2.PoolTimeout("The local model is busy with another request.")
        except Exception as error:
            end = error
        finally:
            self._received.put_nowait(end)

    async def _send(self, stack: AsyncExitStack) -> AsyncIterator[bytes]:
        """Wait for the reply to begin, and return the rest. The server is reserved by `stack`."""
        mark_asked()  # a warm-up sees this and gives way
        server = await started_server(self._gguf)
        client = await stack.enter_async_context(server.reserved(self._timeout))
        length = len(await prompt_cache.prompt_tokens(client, self._body))
        with reported(client, length):
            with suppress(OSError):  # a full disk only means that the prompt is not kept
                if length < server.context_tokens:
                    await prompt_cache.load_prefix(client, self._gguf, self._body)
                prompt_cache.conversation_requested()
            request = client.stream("POST", "/v1/chat/completions", json=self._body)
            response = await stack.enter_async_context(request)
            blocks = response.aiter_bytes()
            # Until its first token, a stream holds only comments that keep the connection alive.
            while (first := await anext(blocks, b"")).startswith(b":") and b"data:" not in first:
                pass
        if response.is_success:
            prompt_cache.conversation_answered()
        kind = {"content-type": response.headers.get("content-type", "")}
        self._received.put_nowait(httpx2.Response(response.status_code, headers=kind, stream=self))
        self._received.put_nowait(first)
        return blocks

    async def _next(self) -> Any:
        if isinstance(item := await self._received.get(), Exception):
            raise item
        return item

    def take(self) -> Any:
        """Wait for the next part: first the `httpx2.Response`, whose body is this object."""
        try:
            return submit(self._next()).result()
        except BaseException:
            self.close()
            raise

    async def atake(self) -> Any:
        try:
            return await asyncio.wrap_future(submit(self._next()))
        except BaseException:
            self.close()
            raise

    def __iter__(self) -> Iterator[bytes]:
        return iter(self.take, None)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while (block := await self.atake()) is not None:
            yield block

    def close(self) -> None:
        self._exchange.cancel()

    async def aclose(self) -> None:
        self.close()
