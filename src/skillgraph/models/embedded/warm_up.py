"""Start the server, and have it read a coming request's prefix, while the user is still typing."""

import asyncio
import logging
from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from contextvars import ContextVar, copy_context
from pathlib import Path

from skillgraph.models.embedded import prompt_cache, server, weights
from skillgraph.models.embedded.calls import with_call_options
from skillgraph.models.embedded.client import started_server, submit
from skillgraph.models.embedded.prompt_cache import Json
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings
from skillgraph.support.background import in_background

logger = logging.getLogger(__name__)

_rehearsed: ContextVar[list[Json] | None] = ContextVar("rehearsed", default=None)
_latest: list[futures.Future[None]] = []  # holds one warm-up at most


def first_request(work: Callable[[], object]) -> Json | None:
    """Run `work` up to its first request to the local model, and return that request unsent."""
    requests: list[Json] = []
    context = copy_context()
    context.run(_rehearsed.set, requests)
    with suppress(Exception):  # if the fault is not ours, the real turn will report it
        context.run(work)
    return next(iter(requests), None)


def stop_if_rehearsing(body: Json) -> None:
    if (requests := _rehearsed.get()) is not None:
        requests.append(body)
        raise ModelError("This request was only rehearsed.")


def is_wanted() -> bool:
    """Whether the local model is here, would answer a new question, and may be started."""
    config, gguf = settings(), weights.model_path()
    answers = config.provider == "embedded" and config.replies != "recorded"
    if not (config.warm_up and answers and not config.record_to and gguf.is_file()):
        return False
    running = server.running_server()
    return running is None or running.runs(gguf)


def warm_up(request: Json | None = None) -> None:
    """Return at once. The prefix of `request` is read in place of any earlier warm-up's."""
    if not is_wanted():
        return
    gguf = weights.model_path()
    if request is None:
        in_background(lambda: server.ensure_server(gguf))
        return
    for earlier in _latest:
        earlier.cancel()
    _latest[:] = [submit(_read_ahead(gguf, with_call_options(request)))]


def wait_for_warm_up() -> None:
    """A warm-up ends with its program, so a command that is about to exit waits for it."""
    futures.wait(_latest)


async def _read_ahead(gguf: Path, body: Json) -> None:
    """Stop as soon as a real request comes. llama.cpp keeps what it has read by then."""
    try:
        began = server.last_asked()
        running = await started_server(gguf)
        async with running.reserved() as client, asyncio.TaskGroup() as tasks:
            reading = tasks.create_task(prompt_cache.load_prefix(client, gguf, body))
            while not reading.done() and server.last_asked() == began:
                await asyncio.sleep(0.1)
            reading.cancel()
    except Exception:  # the first real request will say what is wrong
        logger.debug("The warm-up failed.", exc_info=True)
