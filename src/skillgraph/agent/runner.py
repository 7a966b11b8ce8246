"""Runs a `create_agent` graph on durable threads, and reports it as events."""

import re
import threading
import uuid
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack

from skillgraph.agent.approvals import Decisions
from skillgraph.agent.bridge import Emit, Producer, async_events, sync_events
from skillgraph.agent.failures import AgentError, explain
from skillgraph.agent.run import Graph, Run, closing_events
from skillgraph.context import TurnContext
from skillgraph.events import Done, Event, Failed, Turn
from skillgraph.memory import Memory, Threads, open_memory
from skillgraph.memory.threads import BadInput
from skillgraph.models import ModelError
from skillgraph.models.embedded.weights import require_model

MAX_MESSAGE_CHARS = 16_000


class TurnOptions(TypedDict, total=False):
    """The keyword arguments of every turn. See `TurnContext`."""

    user: str
    pinned: Iterable[str]
    disabled: Iterable[str]
    workspace: Path | None
    position: Mapping[str, float] | None
    client_ip: str | None


class AgentRunner:
    """Gives a graph durable threads, approvals and one stream of events.

    Compile the graph without a checkpointer or a store: the runner attaches `memory`'s to a copy.
    Messages to one thread take turns. Closing a stream, or cancelling its task, stops the turn.
    """

    def __init__(
        self, graph: Graph, memory: Memory | None = None, *, skill_folders: Iterable[Path] = ()
    ) -> None:
        self.memory = memory or open_memory()
        self._owns_memory = memory is None
        self.graph = graph.copy(
            {"checkpointer": self.memory.checkpointer, "store": self.memory.store}
        )
        self.threads = Threads(self.memory)
        self._skill_folders = tuple(map(Path, skill_folders))

    def ask(
        self, message: str, thread_id: str | None = None, **options: Unpack[TurnOptions]
    ) -> Turn:
        """Send a message, in a new thread unless one is named. A failure raises `AgentError`."""
        return _turn(
            list(_offering_download(self._asking(message, thread_id, options, tokens=False)))
        )

    async def aask(
        self, message: str, thread_id: str | None = None, **options: Unpack[TurnOptions]
    ) -> Turn:
        events = async_events(self._asking(message, thread_id, options, tokens=False))
        return _turn([event async for event in events])

    def stream(
        self, message: str, thread_id: str | None = None, **options: Unpack[TurnOptions]
    ) -> Generator[Event, None, None]:
        """Like `ask`, as events. The last one is `Done` or `Failed`."""
        return _offering_download(self._asking(message, thread_id, options))

    def astream(
        self, message: str, thread_id: str | None = None, **options: Unpack[TurnOptions]
    ) -> AsyncGenerator[Event, None]:
        return async_events(self._asking(message, thread_id, options))

    def resume(self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]) -> Turn:
        """Go on with a waiting turn, given one `Decision` for all calls or one for each call id."""
        return _turn(list(sync_events(self._resuming(thread_id, decisions, options, tokens=False))))

    async def aresume(
        self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]
    ) -> Turn:
        events = async_events(self._resuming(thread_id, decisions, options, tokens=False))
        return _turn([event async for event in events])

    def stream_resume(
        self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]
    ) -> Generator[Event, None, None]:
        """Like `resume`, as events. `Done` holds the whole turn, from before the pause too."""
        return sync_events(self._resuming(thread_id, decisions, options))

    def astream_resume(
        self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]
    ) -> AsyncGenerator[Event, None]:
        return async_events(self._resuming(thread_id, decisions, options))

    def close(self) -> None:
        """Close the database, if this object opened it."""
        if self._owns_memory:
            self.memory.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _asking(
        self, message: str, thread_id: str | None, options: TurnOptions, tokens: bool = True
    ) -> Producer:
        thread_id = uuid.uuid4().hex[:12] if thread_id is None else thread_id
        return self._producer(lambda run: run.ask(_checked(message)), thread_id, options, tokens)

    def _resuming(
        self, thread_id: str, decisions: Decisions, options: TurnOptions, tokens: bool = True
    ) -> Producer:
        return self._producer(lambda run: run.resume(decisions), thread_id, options, tokens)

    def _producer(
        self,
        action: Callable[[Run], Awaitable[Turn]],
        thread_id: str,
        options: TurnOptions,
        tokens: bool,
    ) -> Producer:
        fields: dict[str, Any] = dict(options)
        for key in ("pinned", "disabled"):
            names = fields.get(key) or ()
            fields[key] = (names,) if isinstance(names, str) else tuple(names)
        context = TurnContext(**fields, skill_folders=self._skill_folders)

        async def produce(emit: Emit) -> None:
            try:
                run = Run(self.graph, self.memory, thread_id, context, emit, tokens)
                last = closing_events(await action(run))
            except Exception as error:
                last = [explain(error, thread_id)]
            for event in last:
                emit(event)

        return produce


def _offering_download(producer: Producer) -> Generator[Event, None, None]:
    """Ask about the model's download from the caller's thread, where a user can answer."""
    with closing(sync_events(producer)) as events:
        for event in events:
            if isinstance(event, Failed) and event.kind == "model-not-fetched":
                try:
                    require_model(may_ask=threading.current_thread() is threading.main_thread())
                except ModelError as error:
                    yield explain(error, event.thread_id)
                else:
                    yield from sync_events(producer)
            else:
                yield event


def _checked(message: object) -> str:
    if not isinstance(message, str):
        raise BadInput(f"The message must be text, not {type(message).__name__}.")
    if not message.strip():
        raise BadInput("The message is empty. Type something to ask.")
    if len(message) > MAX_MESSAGE_CHARS:
        raise BadInput(
            f"The message has {len(message):,} characters, and the limit is "
            f"{MAX_MESSAGE_CHARS:,}. Shorten it, or save it as a file and ask about that."
        )
    if odd := re.search("[\0\ud800-\udfff]", message):
        raise BadInput(
            f"The message holds {odd[0]!a} at position {odd.start()}, which is not text. "
            "Send it as UTF-8."
        )
    return message


def _turn(events: list[Event]) -> Turn:
    match events[-1]:
        case Done(turn):
            return turn
        case Failed() as failed:
            raise AgentError(failed)
    raise RuntimeError(f"The stream ended with {events[-1]!r}")
