"""A chat's running turns. They go on when nobody watches, and any process can stop one."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from skillgraph.agent import AgentRunner
from skillgraph.errors import SkillgraphError
from skillgraph.memory.base import EVERYTHING
from skillgraph.ui.transcript import Transcript

STOP_REQUESTS = ("stops",)
POLL_SECONDS = 0.5

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Run:
    task: asyncio.Task[Any]
    transcript: Transcript
    started: float

    def cancel(self) -> None:
        if not self.task.cancelling():  # A second cancellation would interrupt the last save.
            self.task.cancel()


class RunningTurns:
    """The running turns of one event loop. A server makes one, and gives it to every session."""

    def __init__(self, agent: AgentRunner) -> None:
        self._store = agent.memory.store
        self._runs: dict[tuple[str, str], _Run] = {}
        self._watcher: asyncio.Task[None] | None = None

    def transcripts(self, user: str) -> dict[str, Transcript]:
        """The user's threads that are being answered here, by id, as far as they have got."""
        runs = self._runs.items()
        return {thread_id: run.transcript for (owner, thread_id), run in runs if owner == user}

    def start(
        self, user: str, thread_id: str, transcript: Transcript, work: Coroutine[Any, Any, T]
    ) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._runs[user, thread_id] = _Run(task, transcript, time.time())
        task.add_done_callback(lambda _: self._runs.pop((user, thread_id)))
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._obey_stop_requests())
        return task

    async def stop(self, user: str, thread_id: str) -> None:
        """If the turn runs in another process, a request in the store reaches it there."""
        if run := self._runs.get((user, thread_id)):
            run.cancel()
            await asyncio.wait([run.task])
        else:
            request = {"at": time.time()}
            await self._store.aput(STOP_REQUESTS, f"{user}/{thread_id}", request, index=False)

    async def _obey_stop_requests(self) -> None:
        await asyncio.sleep(POLL_SECONDS)
        while self._runs:
            try:
                requests = await self._store.asearch(STOP_REQUESTS, limit=EVERYTHING)
                runs = {"/".join(key): run for key, run in self._runs.items()}
                for request in (each for each in requests if each.key in runs):
                    # An older request was meant for an earlier turn of the thread.
                    if request.value["at"] >= runs[request.key].started:
                        runs[request.key].cancel()
                    await self._store.adelete(STOP_REQUESTS, request.key)
            except SkillgraphError as error:
                log.warning("Cannot look for turns to stop: %s", error)
            await asyncio.sleep(POLL_SECONDS)
