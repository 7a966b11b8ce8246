"""The page's turns, which go on when it leaves, and which any worker can stop."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from langgraph.store.base import BaseStore

from skillgraph.errors import SkillgraphError
from skillgraph.events import Event
from skillgraph.memory.base import EVERYTHING

STOPS = ("stops",)
SECONDS_BETWEEN_LOOKS = 0.5

log = logging.getLogger(__name__)


class Jobs:
    """One worker's running turns, each under a key that names its user and thread."""

    def __init__(self, store: BaseStore) -> None:
        self._store = store
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._started: dict[str, float] = {}
        self._watcher: asyncio.Task[None] | None = None

    def __contains__(self, key: str) -> bool:
        return key in self._tasks

    def start(self, key: str, events: AsyncGenerator[Event]) -> AsyncIterator[Event]:
        """The same events, except that the turn does not depend on anyone reading them."""
        queue: asyncio.Queue[Event | None] = asyncio.Queue()

        async def run() -> None:
            async with aclosing(events):
                async for event in events:
                    queue.put_nowait(event)

        def end(_: object) -> None:
            del self._tasks[key], self._started[key]
            queue.put_nowait(None)

        async def read() -> AsyncIterator[Event]:
            while event := await queue.get():
                yield event

        self._tasks[key], self._started[key] = asyncio.create_task(run()), time.time()
        self._tasks[key].add_done_callback(end)
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        return read()

    async def stop(self, key: str) -> None:
        """If the turn is not here, a note in the store tells the worker that has it."""
        if key in self:
            self._cancel(key)
        else:
            await self._store.aput(STOPS, key, {"at": time.time()}, index=False)

    def _cancel(self, key: str) -> None:
        if not self._tasks[key].cancelling():  # let it save, undisturbed
            self._tasks[key].cancel()

    async def _watch(self) -> None:
        while self._tasks:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            try:
                for note in await self._store.asearch(STOPS, limit=EVERYTHING):
                    if note.key in self:
                        if note.value["at"] >= self._started[note.key]:  # else an earlier turn's
                            self._cancel(note.key)
                        await self._store.adelete(STOPS, note.key)
            except SkillgraphError as error:
                log.warning("Cannot look for turns to stop: %s", error)
