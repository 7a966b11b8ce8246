"""Notice whether a stream ended with `[DONE]`, which the OpenAI client keeps to itself.

Some servers never send a `finish_reason`. Only this tells their end from a broken connection.
"""

from collections.abc import AsyncIterator, Iterator
from contextvars import ContextVar
from typing import Any

import httpx2


class StreamEnd:
    """Listens to the next response of a client that has `overhear` as its response hook."""

    def __init__(self) -> None:
        self._tail = b""
        _LISTENING.set(self)

    def hear(self, data: bytes) -> bytes:
        self._tail = (self._tail + data)[-32:]
        return data

    @property
    def was_heard(self) -> bool:
        return b"".join(self._tail.split()).endswith(b"data:[DONE]")


_LISTENING: ContextVar[StreamEnd] = ContextVar("stream_end")


class _Overheard(httpx2.SyncByteStream, httpx2.AsyncByteStream):
    def __init__(self, stream: Any, end: StreamEnd) -> None:
        self._stream, self._end = stream, end

    def __iter__(self) -> Iterator[bytes]:
        return map(self._end.hear, self._stream)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for data in self._stream:
            yield self._end.hear(data)

    def close(self) -> None:
        self._stream.close()

    async def aclose(self) -> None:
        await self._stream.aclose()


def overhear(response: httpx2.Response) -> None:
    if end := _LISTENING.get(None):
        response.stream = _Overheard(response.stream, end)


async def aoverhear(response: httpx2.Response) -> None:
    overhear(response)
