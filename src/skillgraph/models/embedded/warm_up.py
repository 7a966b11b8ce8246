"""Start the server, and have it read the heads of coming requests, while the user is busy."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar, copy_context
from typing import Any

from skillgraph.models.embedded import server, weights
from skillgraph.models.embedded.calls import with_call_options
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings
from skillgraph.support.textfiles import write_atomically

Json = dict[str, Any]

_rehearsed: ContextVar[list[Json] | None] = ContextVar("rehearsed", default=None)


def first_request(work: Callable[[], object]) -> list[Json]:
    """Run `work` up to its first request to the embedded model. Return that unsent, if any."""
    requests: list[Json] = []
    context = copy_context()
    context.run(_rehearsed.set, requests)
    with suppress(Exception):  # if the fault is not ours, the real turn will report it
        context.run(work)
    return requests[:1]


def stop_if_rehearsing(body: Json) -> None:
    if (requests := _rehearsed.get()) is not None:
        requests.append(body)
        raise ModelError("This request was only rehearsed.")


def is_wanted() -> bool:
    """Whether the embedded model is here, would answer a new question, and may be started."""
    config, gguf = settings(), weights.model_path()
    answers = config.provider == "embedded" and config.replies != "recorded"
    if not (config.warm_up and answers and not config.record_to and gguf.is_file()):
        return False
    running = server.running_server()
    return running is None or running.runs(gguf)


def head_of(body: Json, question: str = "") -> Json:
    """The request with its system message and tools, and `question` as its whole conversation."""
    system = [each for each in body["messages"][:1] if each["role"] in ("system", "developer")]
    return {**body, "messages": [*system, {"role": "user", "content": question}]}


def warm_up(requests: Sequence[Json] = ()) -> None:
    """Return at once. Each request's head is read, before any that wait."""
    if is_wanted():
        with suppress(OSError):  # the first real request will say what is wrong
            now = time.time_ns()
            for place, body in enumerate(requests):
                file = server.warm_up_folder() / f"{now - place}.json"
                write_atomically(file, json.dumps(head_of(with_call_options(body))))
            server.start_early(weights.model_path())
