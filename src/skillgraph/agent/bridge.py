"""Joins between sync and async code. Turns are async inside, because only that can be stopped."""

import asyncio
import queue
import sys
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from contextlib import suppress
from functools import cache

from skillgraph.events import Event

Emit = Callable[[Event], None]
Producer = Callable[[Emit], Awaitable[None]]

# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Future[None]] = set()


def _start(producer: Producer, put: Callable[[Event | None], None]) -> asyncio.Future[None]:
    task = asyncio.ensure_future(producer(put))
    _running.add(task)
    task.add_done_callback(_running.discard)
    task.add_done_callback(lambda _: put(None))
    return task


async def async_events(producer: Producer) -> AsyncGenerator[Event, None]:
    """Run `producer` as a task of its own, which cleans up however its reader goes away."""
    events: asyncio.Queue[Event | None] = asyncio.Queue()
    task = _start(producer, events.put_nowait)
    try:
        while (event := await events.get()) is not None:
            yield event
        task.result()
    finally:
        if task.cancel():
            await asyncio.wait([task])


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="skillgraph-agent", daemon=True).start()
    return loop


def sync_events(producer: Producer) -> Generator[Event, None, None]:
    """The same on a background loop, so that it also works in a notebook, whose loop is busy."""
    events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
    loop, ended = _background_loop(), threading.Event()
    tasks: list[asyncio.Future[None]] = []

    def start() -> None:
        tasks.append(_start(producer, events.put))
        tasks[0].add_done_callback(lambda _: ended.set())

    loop.call_soon_threadsafe(start)
    try:
        while True:
            with suppress(queue.Empty):  # without a timeout, Windows would not see Ctrl-C
                if (event := events.get(timeout=0.2)) is None:
                    break
                yield event
        tasks[0].result()
    finally:
        loop.call_soon_threadsafe(lambda: tasks[0].cancel())
        if not sys.is_finalizing():  # by then the loop's thread has been stopped
            ended.wait(timeout=10)
