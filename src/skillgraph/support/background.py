"""Joins between sync and async code: one background loop, and work on a thread of its own."""

import asyncio
import queue
import sys
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")
Producer = Callable[[Callable[[T], None]], Awaitable[None]]
"""Work that hands each of its items to the function that it is given."""

_LOOP_THREAD = "skillgraph-loop"
_loops: dict[str, asyncio.AbstractEventLoop] = {}
_loops_lock = threading.Lock()
_running: set[asyncio.Future[None]] = set()  # a loop keeps only weak references to its tasks


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work` on a thread of its own: stuck work would starve a pool, and delay the exit."""
    future: Future[T] = Future()

    def run() -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    return future


def background_loop(name: str = _LOOP_THREAD) -> asyncio.AbstractEventLoop:
    """The loop of sync turns and chat widgets. Work that they may block on needs another `name`."""
    with _loops_lock:
        if name not in _loops:
            # Jupyter on Windows installs a loop that cannot start subprocesses.
            _loops[name] = getattr(asyncio, "ProactorEventLoop", asyncio.new_event_loop)()
            threading.Thread(target=_loops[name].run_forever, name=name, daemon=True).start()
        return _loops[name]


def _start(producer: Producer[T], put: Callable[[T | None], None]) -> asyncio.Future[None]:
    task = asyncio.ensure_future(producer(put))
    _running.add(task)
    task.add_done_callback(_running.discard)
    task.add_done_callback(lambda _: put(None))
    return task


async def async_items(producer: Producer[T]) -> AsyncGenerator[T, None]:
    """Run `producer` as a task of its own, which cleans up however its reader goes away."""
    items: asyncio.Queue[T | None] = asyncio.Queue()
    task = _start(producer, items.put_nowait)
    try:
        while (item := await items.get()) is not None:
            yield item
        task.result()
    finally:
        if task.cancel():
            await asyncio.wait([task])


def sync_items(producer: Producer[T]) -> Generator[T, None, None]:
    """The same on a background loop, so that it also works in a notebook, whose loop is busy."""
    items: queue.SimpleQueue[T | None] = queue.SimpleQueue()
    caller, ended = threading.current_thread().name, threading.Event()
    # An async tool that asks another agent would otherwise wait for its own loop.
    loop = background_loop(f"{caller}-inner" if caller.startswith(_LOOP_THREAD) else _LOOP_THREAD)
    tasks: list[asyncio.Future[None]] = []

    def start() -> None:
        tasks.append(_start(producer, items.put))
        tasks[0].add_done_callback(lambda _: ended.set())

    loop.call_soon_threadsafe(start)
    try:
        while True:
            with suppress(queue.Empty):  # without a timeout, Windows would not see Ctrl-C
                if (item := items.get(timeout=0.2)) is None:
                    break
                yield item
        tasks[0].result()
    finally:
        loop.call_soon_threadsafe(lambda: tasks[0].cancel())
        if not sys.is_finalizing():  # by then the loop's thread has been stopped
            ended.wait(timeout=10)
