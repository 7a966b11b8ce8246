"""Tell the user how far the model has read a prompt, which is most of the wait."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from skillgraph.events import Reading
from skillgraph.models.embedded.host import CPU_BATCH
from skillgraph.models.embedded.server import Server
from skillgraph.settings import settings
from skillgraph.support.background import in_background

POLL_SECONDS = 0.5

Listener = Callable[[Reading], object]
listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
"""Set by whoever shows progress in their own way. It is called from another thread."""


class _CellLine:
    """One line of a cell's output, which is blank again once the prompt is read."""

    def __init__(self) -> None:
        self._handle: Any = None

    def __call__(self, reading: Reading) -> None:
        from IPython.display import DisplayHandle

        text = {"text/plain": str(reading) if reading.done < reading.total else ""}
        if self._handle:
            self._handle.update(text, raw=True)
        else:
            self._handle = DisplayHandle()
            self._handle.display(text, raw=True)


@contextmanager
def reported(server: Server, request_id: str) -> Iterator[None]:
    """While the block waits for its reply, report the reading. The last report is of the whole."""
    tell = listener.get() or (_CellLine() if "ipykernel" in sys.modules else None)
    if tell is None or settings().record_to:  # a recorded lesson's outputs must repeat
        yield
        return
    ended, telling = threading.Event(), threading.Lock()
    told: list[Reading] = []

    def watch() -> None:
        while not ended.wait(POLL_SECONDS):
            if not (counts := server.get("/progress", request_id)):
                continue
            if (reading := Reading(*counts)).done == reading.total or reading.total <= CPU_BATCH:
                break
            with telling:
                if not ended.is_set() and reading not in told:
                    told.append(reading)
                    tell(reading)
        finish()

    def finish() -> None:
        with telling:
            if told and not ended.is_set():
                tell(Reading(told[-1].total, told[-1].total))
            ended.set()

    in_background(watch)
    try:
        yield
    finally:
        finish()
