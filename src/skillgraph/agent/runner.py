"""Runs a `create_agent` graph on durable threads, and reports it as events."""

import os
import threading
import uuid
from collections.abc import AsyncGenerator, Generator, Iterable, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack

from langchain_core.messages import MessageLikeRepresentation, convert_to_messages
from langchain_core.runnables import RunnableConfig

from skillgraph.agent.failures import AgentError, explain
from skillgraph.agent.turn.approvals import Decisions
from skillgraph.agent.turn.run import run_turn
from skillgraph.agent.turn.start import Ask, Graph, Retry, TurnInput
from skillgraph.connections import Connections
from skillgraph.context import TurnContext
from skillgraph.events import Done, Event, Failed, Turn
from skillgraph.files.intake import Attachment
from skillgraph.memory import Memory, Threads, open_memory
from skillgraph.models import ModelError
from skillgraph.models.embedded.warm_up import warm_up
from skillgraph.models.embedded.weights import require_model
from skillgraph.models.tracing import start_tracing
from skillgraph.support.background import Producer, async_items, sync_items


class TurnOptions(TypedDict, total=False):
    """The keyword arguments of every turn. See `TurnContext`."""

    user: str
    pinned: Iterable[str]
    disabled: Iterable[str]
    workspace: Path | None
    position: Mapping[str, float] | None
    client_ip: str | None
    context: object
    """What the application knows about the caller, for tools to read. It is never saved."""
    config: RunnableConfig | None


class MessageOptions(TurnOptions, total=False):
    files: Iterable[Attachment]
    """Paths, or pairs of a name and bytes."""
    history: Iterable[MessageLikeRepresentation]
    """What was said elsewhere, for a new thread to go on from. A dict may have `files`."""
    replacing: int | None
    """The number, from 1, of the turn whose message this is an edit of."""
    without_files: Iterable[str]
    """The names of that message's attachments that the edit does not keep."""


class AgentRunner:
    """Gives a graph durable threads, approvals and one stream of events.

    Compile the graph without a checkpointer or a store: the runner attaches `memory`'s to a copy.
    Messages to one thread take turns. Closing a stream, or cancelling its task, stops the turn.
    """

    def __init__(
        self, graph: Graph, memory: Memory | None = None, *, skill_folders: Iterable[Path] = ()
    ) -> None:
        start_tracing()
        self.memory = memory or open_memory()
        self._owns_memory = memory is None
        self.graph = graph.copy(
            {"checkpointer": self.memory.checkpointer, "store": self.memory.store}
        )
        self.threads = Threads(self.memory)
        self.connections = Connections(self.memory)
        self._skill_folders = tuple(map(Path, skill_folders))

    def ask(
        self, message: str, thread_id: str | None = None, **options: Unpack[MessageOptions]
    ) -> Turn:
        """Send a message, in a new thread unless one is named. A failure raises `AgentError`."""
        return _final_turn(
            _offering_download(self._job(_message(message, options), thread_id, options))
        )

    async def aask(
        self, message: str, thread_id: str | None = None, **options: Unpack[MessageOptions]
    ) -> Turn:
        events = async_items(self._job(_message(message, options), thread_id, options))
        return _final_turn([event async for event in events])

    def stream(
        self, message: str, thread_id: str | None = None, **options: Unpack[MessageOptions]
    ) -> Generator[Event, None, None]:
        """Like `ask`, as events. The last one is `Done` or `Failed`."""
        return _offering_download(
            self._job(_message(message, options), thread_id, options, stream_tokens=True)
        )

    def astream(
        self, message: str, thread_id: str | None = None, **options: Unpack[MessageOptions]
    ) -> AsyncGenerator[Event, None]:
        return async_items(
            self._job(_message(message, options), thread_id, options, stream_tokens=True)
        )

    def resume(self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]) -> Turn:
        """Go on with a waiting turn, given one `Decision` for all calls or one for each call id."""
        return _final_turn(sync_items(self._job(decisions, thread_id, options)))

    async def aresume(
        self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]
    ) -> Turn:
        events = async_items(self._job(decisions, thread_id, options))
        return _final_turn([event async for event in events])

    def stream_resume(
        self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]
    ) -> Generator[Event, None, None]:
        """Like `resume`, as events. `Done` holds the whole turn, from before the pause too."""
        return sync_items(self._job(decisions, thread_id, options, stream_tokens=True))

    def astream_resume(
        self, thread_id: str, decisions: Decisions, **options: Unpack[TurnOptions]
    ) -> AsyncGenerator[Event, None]:
        return async_items(self._job(decisions, thread_id, options, stream_tokens=True))

    def retry(self, thread_id: str, **options: Unpack[TurnOptions]) -> Turn:
        """Answer the thread's last message again, from the results that its tools gave."""
        return _final_turn(sync_items(self._job(Retry(), thread_id, options)))

    def astream_retry(
        self, thread_id: str, **options: Unpack[TurnOptions]
    ) -> AsyncGenerator[Event, None]:
        return async_items(self._job(Retry(), thread_id, options, stream_tokens=True))

    def warm_up(self) -> None:
        """Start loading the local model, if it is fetched and would answer."""
        warm_up()

    def close(self) -> None:
        """Close the database, if this object opened it."""
        if self._owns_memory:
            self.memory.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _job(
        self,
        turn_input: TurnInput,
        thread_id: str | None,
        options: TurnOptions,
        stream_tokens: bool = False,
    ) -> Producer[Event]:
        """The turn, ready to run: `async_items` or `sync_items` starts it and yields its events."""
        fields: dict[str, Any] = {**options, "skill_folders": self._skill_folders}
        for key in ("pinned", "disabled"):
            names = fields.get(key) or ()
            fields[key] = (names,) if isinstance(names, str) else tuple(names)
        config: RunnableConfig = fields.pop("config", None) or RunnableConfig()
        if thread_id is None:
            thread_id = str(config.get("configurable", {}).get("thread_id", uuid.uuid4().hex[:12]))
        app = fields.pop("context", None)
        context = TurnContext(**fields, connections=self.connections).with_app(app)
        return partial(
            run_turn, self.graph, self.memory, thread_id, context, turn_input, config, stream_tokens
        )


def _message(message: str, options: MessageOptions) -> Ask:
    """Takes what belongs to the message out of `options`."""
    files = options.pop("files", None) or ()
    history = convert_to_messages(options.pop("history", ()) or ())
    listed = [files] if isinstance(files, str | os.PathLike) else [*files]
    without_files = tuple(options.pop("without_files", ()))
    return Ask(message, listed, history, options.pop("replacing", None), without_files)


def _offering_download(producer: Producer[Event]) -> Generator[Event, None, None]:
    """Ask about the model's download from the caller's thread, where a user can answer."""
    with closing(sync_items(producer)) as events:
        for event in events:
            if isinstance(event, Failed) and event.kind == "model-not-fetched":
                try:
                    require_model(may_ask=threading.current_thread() is threading.main_thread())
                except ModelError as error:
                    yield explain(error, event.thread_id)
                else:
                    yield from sync_items(producer)
            else:
                yield event


def _final_turn(events: Iterable[Event]) -> Turn:
    *_, last = events
    match last:
        case Done(turn):
            return turn
        case Failed() as failed:
            raise AgentError(failed)
    raise RuntimeError(f"The stream ended with {last!r}")
