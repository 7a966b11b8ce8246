"""The HTTP clients that reach a provider: sync and async alike, through the same proxy."""

import os
from collections.abc import AsyncIterator, Iterator
from contextvars import ContextVar
from typing import Any

import httpx2
import openai

from skillgraph.models.errors import ModelError

# Without kept connections, one client can serve several event loops in turn.
_FRESH_CONNECTIONS = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
_PROXY_NAMES = ("all_proxy", "http_proxy", "https_proxy", "openai_proxy")


class StreamEnd:
    """Hears whether the next response ends with `[DONE]`, which the OpenAI client keeps to itself.

    Some servers never give a reason for finishing. Only this tells their end from a break.
    """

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


def _overhear(response: httpx2.Response) -> None:
    if end := _LISTENING.get(None):
        response.stream = _Overheard(response.stream, end)


async def _aoverhear(response: httpx2.Response) -> None:
    _overhear(response)


def http_clients(proxy: str | None, *, direct: bool = False) -> dict[str, Any]:
    """ChatOpenAI's options for its clients. Without `proxy`, they use the environment's."""
    shared: dict[str, Any] = {
        "proxy": None if direct else proxy or os.environ.get("OPENAI_PROXY") or None,
        "trust_env": not direct,
    }
    try:
        return {
            "http_client": openai.DefaultHttpxClient(
                event_hooks={"response": [_overhear]}, **shared
            ),
            "http_async_client": openai.DefaultAsyncHttpxClient(
                event_hooks={"response": [_aoverhear]}, limits=_FRESH_CONNECTIONS, **shared
            ),
        }
    except (ValueError, httpx2.InvalidURL):  # whose text can quote the proxy's password
        raise _unusable_proxy() from None


def _unusable_proxy() -> ModelError:
    names = ", ".join(sorted(n for n in os.environ if n.lower() in _PROXY_NAMES)) or "the settings"
    return ModelError(
        f"A proxy address in {names} cannot be used. "
        "Write it like http://host:8080 or socks5://host:1080."
    )
