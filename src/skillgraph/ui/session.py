"""The widget's threads and turns, with no widget in sight. A turn goes on while another is open."""

import asyncio
import base64
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from datetime import UTC, datetime
from functools import cache
from typing import Any

from skillgraph.agent import AgentRunner
from skillgraph.events import Event, Failed, File
from skillgraph.memory import ThreadInfo
from skillgraph.memory.threads import title_of
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.transcript import Transcript

_MAX_SHOWN_BYTES = 5_000_000  # a picture is sent to the page inline


class Session:
    def __init__(self, agent: AgentRunner, user: str, language: str) -> None:
        self._threads, self._user, self._language = agent.threads, user, language
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._jobs: dict[str, tuple[asyncio.Task[Any] | None, Transcript]] = {}

    def is_busy(self, thread_id: str) -> bool:
        return self._queues[thread_id].locked()

    def stop(self, thread_id: str) -> None:
        if thread_id in self._jobs and (task := self._jobs[thread_id][0]):
            task.cancel()

    @asynccontextmanager
    async def holding(self, thread_id: str) -> AsyncIterator[Transcript]:
        """The thread for one job at a time. Until that ends, `read` gives this transcript."""
        async with self._queues[thread_id]:
            self._jobs[thread_id] = (asyncio.current_task(), await self.read(thread_id))
            try:
                yield self._jobs[thread_id][1]
            finally:
                del self._jobs[thread_id]

    async def read(self, thread_id: str) -> Transcript:
        turns = await asyncio.to_thread(self._threads.read, thread_id, self._user)
        if thread_id in self._jobs:
            return self._jobs[thread_id][1]

        @cache
        def picture(file: File) -> str:
            data = self.file(thread_id, file.name) if file.size <= _MAX_SHOWN_BYTES else b""
            return f"data:{file.media_type};base64,{base64.b64encode(data).decode()}"

        return Transcript(turns, self._language, picture)

    def file(self, thread_id: str, name: str) -> bytes:
        return self._threads.files(thread_id, self._user).read(name)

    async def threads(self, search: str = "") -> list[ThreadInfo]:
        """Those whose first message is still on its way come first."""
        stored = await asyncio.to_thread(self._threads.list, self._user, search)
        known, now = {thread.id for thread in stored}, datetime.now(UTC).isoformat()
        new = [
            ThreadInfo(thread_id, title_of(transcript.last.message), now, 1)
            for thread_id, (_, transcript) in self._jobs.items()
            if transcript.last and thread_id not in known and not search
        ]
        return new + stored

    async def rename(self, thread_id: str, title: str) -> None:
        await asyncio.to_thread(self._threads.rename, thread_id, title, self._user)

    async def delete(self, thread_id: str) -> None:
        self.stop(thread_id)
        async with self._queues[thread_id]:
            await asyncio.to_thread(self._threads.delete, thread_id, self._user)


async def follow(
    exchange: Exchange, events: AsyncGenerator[Event], redraw: Callable[[], object]
) -> Failed | None:
    failure = None
    async with aclosing(events):
        async for event in events:
            failure = event if isinstance(event, Failed) else None
            if exchange.apply(event):
                redraw()
    return failure
