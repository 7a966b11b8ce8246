"""The page's turns, which go on when it leaves, and which any worker can stop."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager

from langgraph.store.base import BaseStore

from skillgraph.errors import SkillgraphError
from skillgraph.events import Event
from skillgraph.memory.base import EVERYTHING

STOPS = ("stops",)
STOP_SECONDS = 10.0
SECONDS_BETWEEN_LOOKS = 0.5

log = logging.getLogger(__name__)


class Jobs:
    """One worker's running turns, each under a key that names its user and thread."""

    def __init__(self, store: BaseStore) -> None:
        self._store = store
        self._tasks: dict[str, asyncio.Task[None]] = {}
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
            del self._tasks[key]
            queue.put_nowait(None)

        async def read() -> AsyncIterator[Event]:
            while event := await queue.get():
                yield event

        self._tasks[key] = asyncio.create_task(run())
        self._tasks[key].add_done_callback(end)
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        return read()

    @asynccontextmanager
    async def stopping(self, key: str) -> AsyncIterator[None]:
        """While this is open, a note in the store tells whichever worker has the turn to stop."""
        self._cancel(key)
        await self._store.aput(STOPS, key, {"until": time.time() + STOP_SECONDS}, index=False)
        try:
            yield
        finally:
            await self._store.adelete(STOPS, key)

    def _cancel(self, key: str) -> None:
        if (task := self._tasks.get(key)) and not task.cancelling():  # let it save, undisturbed
            task.cancel()

    async def _watch(self) -> None:
        while self._tasks:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            try:
                notes = await self._store.asearch(STOPS, limit=EVERYTHING)
            except SkillgraphError as error:
                log.warning("Cannot look for turns to stop: %s", error)
                continue
            for note in notes:
                if note.value["until"] > time.time():  # else its writer was killed
                    self._cancel(note.key)
