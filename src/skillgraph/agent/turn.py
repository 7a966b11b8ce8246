"""One turn: lock the thread, stream the graph, report events, save.

It is async whoever asks, because only async work can be stopped.
"""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from skillgraph.agent.approvals import Decisions, decide
from skillgraph.agent.failures import explain
from skillgraph.agent.progress import Progress
from skillgraph.agent.recovery import close_turn, earlier_messages, repairs, user_message
from skillgraph.background import in_background
from skillgraph.context import TurnContext
from skillgraph.events import Event, ToolCall, ToolResult, Turn
from skillgraph.files.intake import Attachment, checked
from skillgraph.memory import Memory
from skillgraph.memory.base import in_thread
from skillgraph.memory.locks import POLL_SECONDS
from skillgraph.memory.threads import BadInput, Thread, ThreadBusy
from skillgraph.models.embedded import reading

Graph = CompiledStateGraph[Any, Any, Any, Any]

MAX_MESSAGE_CHARS = 16_000
QUEUE_SECONDS = 900.0


@dataclass(frozen=True)
class Ask:
    message: str
    files: Sequence[Attachment] = ()
    history: Sequence[BaseMessage] = ()


async def run_turn(
    graph: Graph,
    memory: Memory,
    thread_id: str,
    context: TurnContext,
    step: Ask | Decisions,
    config: RunnableConfig,
    tokens: bool,
    emit: Callable[[Event], None],
) -> None:
    """`step` begins a turn or resumes one. `tokens` asks for the reply piece by piece."""
    if tokens:  # for this task alone
        loop = asyncio.get_running_loop()
        reading.listener.set(lambda event: loop.call_soon_threadsafe(emit, event))
    try:
        thread = Thread(memory, thread_id, context.user)
        files = []
        if isinstance(step, Ask):
            _check(step.message)
            files = await asyncio.to_thread(checked, step.files) if step.files else []
        async with _locked(memory, thread):
            turn, graph_input = await in_thread(_begin, graph, memory, thread, step, files)
            progress = Progress(turn, tokens)
            own: RunnableConfig = {
                "metadata": {"turn": thread.length},
                "callbacks": [progress.observer],
            }
            stream = graph.astream(
                graph_input,
                merge_configs(config, _config(thread), own),
                context=context,
                stream_mode=progress.streams,
                durability="exit",
            )
            try:
                async with aclosing(cast(AsyncGenerator[Any, None], stream)) as items:
                    async for mode, chunk in items:
                        events = progress.read(mode, chunk)
                        # The graph waits for us here, so a call is on disk before its tool starts.
                        if any(isinstance(event, ToolCall | ToolResult) for event in events):
                            await in_thread(thread.update, progress.turn)
                        for event in events:
                            emit(event)
                turn = await asyncio.wrap_future(in_background(progress.outcome))
            except asyncio.CancelledError:
                await in_thread(_save, memory, thread, close_turn(progress.turn))
                raise
            except Exception as error:
                failed = explain(error, thread_id)
                turn = close_turn(replace(progress.turn, failure=failed.kind, error=failed.message))
            await in_thread(_save, memory, thread, turn)
        ending = turn.ending()
    except Exception as error:
        ending = [explain(error, thread_id)]
    for event in ending:
        emit(event)


@asynccontextmanager
async def _locked(memory: Memory, thread: Thread) -> AsyncIterator[None]:
    ticket = memory.locks.join(thread.key)
    deadline = time.monotonic() + QUEUE_SECONDS
    try:
        while not await in_thread(ticket.try_enter):
            if time.monotonic() > deadline:
                raise ThreadBusy(
                    f"Thread {thread.id!r} has been busy for {QUEUE_SECONDS / 60:.0f} minutes, "
                    "so this was not sent. Stop its turn, or use another thread."
                )
            await asyncio.sleep(POLL_SECONDS)
        yield
    finally:
        await in_thread(ticket.close)


def _begin(
    graph: Graph,
    memory: Memory,
    thread: Thread,
    step: Ask | Decisions,
    files: list[tuple[str, bytes]],
) -> tuple[Turn, Any]:
    """The turn, saved as running, and what the graph is to be given."""
    last = thread.load()
    if isinstance(step, Ask):
        attached = thread.files.add(files, attached=True)
        mended = [] if last else earlier_messages(step.history)
        if last and last.status not in ("done", "incomplete"):
            thread.update(last := close_turn(last))
            mended = repairs(last, thread.length, memory.checkpointer.get_tuple(_config(thread)))
        thread.append(turn := Turn(thread.id, step.message, status="running", attachments=attached))
        return turn, {"messages": [*mended, user_message(turn, thread.length)]}
    if last is None or last.status != "waiting":
        raise BadInput(f"Nothing in thread {thread.id!r} is waiting for approval.")
    turn, answers = decide(last, graph.get_state(_config(thread)).interrupts, step)
    thread.update(turn)  # first, so that after a kill an approved call cannot be approved again
    return turn, Command(resume=answers)


def _save(memory: Memory, thread: Thread, turn: Turn) -> None:
    thread.update(turn)
    with suppress(NotImplementedError):  # a DeltaChannel needs its old checkpoints
        memory.checkpointer.prune([thread.key])


def _config(thread: Thread) -> RunnableConfig:
    return {"configurable": {"thread_id": thread.key}}


def _check(message: object) -> None:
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
