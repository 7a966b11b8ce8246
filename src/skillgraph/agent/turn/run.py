"""One turn: lock the thread, stream the graph, report events, save.

It is async whoever asks, because only async work can be stopped.
"""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import merge_configs

from skillgraph.agent.failures import explain, is_transient
from skillgraph.agent.turn.history import with_checked_files
from skillgraph.agent.turn.recovery import close_turn
from skillgraph.agent.turn.start import Ask, Graph, TurnInput, config_of, start_turn
from skillgraph.agent.turn.stream import StreamReader
from skillgraph.context import TurnContext
from skillgraph.events import Event, SkillsChosen, ToolCall, ToolResult, Turn
from skillgraph.files.intake import checked
from skillgraph.memory import Memory
from skillgraph.memory.base import SAVED_METADATA, in_thread
from skillgraph.memory.locks import POLL_SECONDS
from skillgraph.memory.threads import BadInput, Thread, ThreadBusy
from skillgraph.models.embedded import reading
from skillgraph.support.background import in_background
from skillgraph.tools.keys import known_keys

MAX_MESSAGE_CHARS = 1_000_000  # for any model; a smaller context window lowers it
QUEUE_SECONDS = 900.0
SECONDS_BETWEEN_SAVES = 1.0


async def run_turn(
    graph: Graph,
    memory: Memory,
    thread_id: str,
    context: TurnContext,
    turn_input: TurnInput,
    config: RunnableConfig,
    stream_tokens: bool,
    emit: Callable[[Event], None],
) -> None:
    """`stream_tokens` reports the reply piece by piece, and saves it as it grows."""
    if stream_tokens:  # for this task alone
        loop = asyncio.get_running_loop()
        reading.listener.set(lambda event: loop.call_soon_threadsafe(emit, event))
    try:
        thread = Thread(memory, thread_id, context.user)
        files = []
        if isinstance(turn_input, Ask):
            _check(turn_input.message)
            files = await asyncio.to_thread(checked, turn_input.files) if turn_input.files else []
            if turn_input.history:
                history = await asyncio.to_thread(with_checked_files, turn_input.history)
                turn_input = replace(turn_input, history=history)
        async with _locked(memory, thread):
            turn, graph_input = await in_thread(start_turn, graph, thread, turn_input, files)
            reader, saved_at = StreamReader(turn, stream_tokens), time.monotonic()
            own: RunnableConfig = {
                "metadata": {"turn": thread.length},
                "configurable": {SAVED_METADATA: ("turn",)},
                "callbacks": [reader.observer],
            }
            stream = graph.astream(
                graph_input,
                merge_configs(config, config_of(thread), own),
                context=replace(context, ran_before=turn.ran_before),
                stream_mode=reader.streams,
                durability="exit",
            )
            try:
                async with aclosing(cast(AsyncGenerator[Any, None], stream)) as items:
                    async for mode, chunk in items:
                        events = reader.read(mode, chunk)
                        # The graph waits for us here, so a call is on disk before its tool starts.
                        if _is_worth_saving(events, stream_tokens, time.monotonic() - saved_at):
                            await in_thread(thread.update, reader.turn)
                            saved_at = time.monotonic()
                        for event in events:
                            emit(event)
                turn = await asyncio.wrap_future(in_background(reader.finished_turn))
            except asyncio.CancelledError:
                await in_thread(_save, memory, thread, close_turn(reader.turn))
                raise
            except Exception as error:
                failed = explain(error, thread_id)
                cause = known_keys(config.get("configurable"), context.app_values())(failed.message)
                turn = replace(reader.turn, failure=failed.kind, error=cause)
                dropped = not (turn.skill_calls or turn.earlier_replies or is_transient(error))
                turn = close_turn(replace(turn, dropped=dropped))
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


def _is_worth_saving(events: Sequence[Event], stream_tokens: bool, seconds: float) -> bool:
    if any(isinstance(event, ToolCall | ToolResult) for event in events):
        return True
    is_due = seconds >= SECONDS_BETWEEN_SAVES
    return stream_tokens and any(is_due or isinstance(event, SkillsChosen) for event in events)


def _save(memory: Memory, thread: Thread, turn: Turn) -> None:
    thread.update(turn)
    with suppress(NotImplementedError):  # a DeltaChannel needs its old checkpoints
        memory.checkpointer.prune([thread.key])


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
