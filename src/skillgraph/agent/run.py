"""One run of the graph on one thread: take the thread, mend it, run, save, let it go."""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any, cast

from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, StreamMode

from skillgraph.agent.approvals import Decisions, decide
from skillgraph.agent.bridge import Emit
from skillgraph.agent.failures import explain
from skillgraph.agent.progress import Progress
from skillgraph.agent.recovery import close_turn, repairs, user_message
from skillgraph.context import TurnContext
from skillgraph.events import ApprovalNeeded, Done, Event, Failed, ToolCall, ToolResult, Turn
from skillgraph.memory import Memory
from skillgraph.memory.base import in_thread
from skillgraph.memory.locks import POLL_SECONDS
from skillgraph.memory.threads import BadInput, Thread, ThreadBusy

Graph = CompiledStateGraph[Any, Any, Any, Any]

QUEUE_SECONDS = 900.0


class Run:
    """`tokens` says whether anyone wants the reply piece by piece."""

    def __init__(
        self,
        graph: Graph,
        memory: Memory,
        thread_id: str,
        context: TurnContext,
        emit: Emit,
        tokens: bool,
    ) -> None:
        self._graph, self._memory, self._context, self._emit = graph, memory, context, emit
        self._thread = Thread(memory, thread_id, context.user)
        self._config: RunnableConfig = {"configurable": {"thread_id": self._thread.key}}
        self._modes: list[StreamMode] = ["updates", "custom"]
        if tokens:
            self._modes.append("messages")

    async def ask(self, message: str) -> Turn:
        turn = Turn(self._thread.id, message, status="running")

        def begin() -> list[BaseMessage]:
            mended = self._close_last_turn()
            self._thread.append(turn)
            return [*mended, user_message(message, self._thread.length)]

        async def work() -> Turn:
            return await self._execute(turn, {"messages": await in_thread(begin)})

        return await self._alone(work)

    async def resume(self, decisions: Decisions) -> Turn:
        async def work() -> Turn:
            waiting = await in_thread(self._thread.load)
            if waiting is None or waiting.status != "waiting":
                raise BadInput(f"Nothing in thread {self._thread.id!r} is waiting for approval.")
            state = await self._graph.aget_state(self._config)
            turn, answers = decide(waiting, state.interrupts, decisions)
            # Saved first, so that after a kill an approved call cannot be approved again.
            await in_thread(lambda: self._thread.update(turn))
            return await self._execute(turn, Command(resume=answers))

        return await self._alone(work)

    async def _alone(self, work: Callable[[], Awaitable[Turn]]) -> Turn:
        ticket = self._memory.locks.join(self._thread.key)
        deadline = time.monotonic() + QUEUE_SECONDS
        try:
            while not await in_thread(ticket.try_enter):
                if time.monotonic() > deadline:
                    raise ThreadBusy(
                        f"Thread {self._thread.id!r} has been busy for {QUEUE_SECONDS / 60:.0f} "
                        "minutes, so this was not sent. Stop its turn, or use another thread."
                    )
                await asyncio.sleep(POLL_SECONDS)
            return await work()
        finally:
            await in_thread(ticket.close)

    def _close_last_turn(self) -> list[BaseMessage]:
        last = self._thread.load()
        if last is None or last.status == "done":
            return []
        closed = close_turn(last)
        self._thread.update(closed)
        checkpoint = self._memory.checkpointer.get_tuple(self._config)
        return repairs(closed, self._thread.length, checkpoint)

    async def _execute(self, turn: Turn, graph_input: Any) -> Turn:
        progress = Progress(turn)
        try:
            await self._follow(graph_input, progress)
            turn = progress.outcome()
        except asyncio.CancelledError:
            await in_thread(lambda: self._save(close_turn(progress.turn)))
            raise
        except Exception as error:
            failed = explain(error, turn.thread_id)
            turn = close_turn(replace(progress.turn, failure=failed.kind, error=failed.message))
        await in_thread(lambda: self._save(turn))
        return turn

    async def _follow(self, graph_input: Any, progress: Progress) -> None:
        stream = self._graph.astream(
            graph_input,
            {**self._config, "metadata": {"turn": self._thread.length}, "callbacks": [progress]},
            context=self._context,
            stream_mode=self._modes,
            durability="exit",
        )
        async with aclosing(cast(AsyncGenerator[Any, None], stream)) as items:
            async for mode, chunk in items:
                events = progress.read(mode, chunk)
                # The graph waits for us here, so a call is on disk before its tool starts.
                if any(isinstance(event, ToolCall | ToolResult) for event in events):
                    await in_thread(lambda: self._thread.update(progress.turn))
                for event in events:
                    self._emit(event)

    def _save(self, turn: Turn) -> None:
        self._thread.update(turn)
        with suppress(NotImplementedError):  # a DeltaChannel needs its old checkpoints
            self._memory.checkpointer.prune([self._thread.key])


def closing_events(turn: Turn) -> list[Event]:
    if turn.failure:
        return [Failed(turn.failure, turn.error, turn.thread_id)]
    return [ApprovalNeeded(turn.pending), Done(turn)] if turn.pending else [Done(turn)]
