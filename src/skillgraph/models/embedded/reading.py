"""Tell the user how far the model has read a prompt, which is most of the wait.

llama.cpp's `return_progress` works only for streamed requests, so we poll its slot.
"""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import httpx2

from skillgraph.events import Reading
from skillgraph.models.embedded.server import CPU_BATCH
from skillgraph.settings import settings

POLL_SECONDS = 1.2

Listener = Callable[[Reading], object]
listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
"""Set by whoever shows progress in their own way. It is called from another thread."""


class _CellLine:
    """One line of a cell's output, which is empty again once the prompt is read."""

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
def reported(client: httpx2.AsyncClient, prompt_length: int) -> Iterator[None]:
    """Report progress during the block, leaving out the tokens that were cached."""
    tell = listener.get() or (_CellLine() if "ipykernel" in sys.modules else None)
    if tell is None or settings().record_to:  # a recorded lesson's outputs must repeat
        yield
        return
    reports: list[Reading] = []

    async def watch() -> None:
        with suppress(httpx2.HTTPError):  # the request itself will report a failure
            while True:
                await asyncio.sleep(POLL_SECONDS)
                slot = (await client.get("/slots")).raise_for_status().json()[0]
                if not slot["is_processing"]:
                    continue
                cached = slot["n_prompt_tokens_cache"]
                total = reports[0].total if reports else prompt_length - cached
                left = prompt_length - cached - slot["n_prompt_tokens_processed"]
                if left <= 0 or total <= CPU_BATCH:
                    return finish()
                reading = Reading(max(total - left, 0), total)
                # Between the prefix and the rest of a prompt, the server's counts restart.
                if not reports or reading.done > reports[-1].done:
                    reports.append(reading)
                    tell(reading)

    def finish() -> None:
        if reports:
            tell(Reading(reports[0].total, reports[0].total))
            reports.clear()

    watching = asyncio.create_task(watch())
    try:
        yield
    finally:
        watching.cancel()
        finish()
