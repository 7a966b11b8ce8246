"""A `SkillAgent` as the tool of another agent.

It runs as a LangGraph subgraph. So its state is saved in the caller's thread, and a pause for
approval stops the caller too, who later resumes both.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.config import get_stream_writer
from langgraph.errors import GraphInterrupt
from langgraph.types import Interrupt
from pydantic_core import to_json

from skillgraph.agent.skill_agent import SkillAgent
from skillgraph.context import current_context
from skillgraph.errors import SkillgraphError
from skillgraph.events import Caution, FileMade
from skillgraph.models.replies import whole_text
from skillgraph.services.base import SAMPLE_MARK


def as_tool(agent: SkillAgent, name: str, description: str) -> BaseTool:
    """A tool that gives `agent` a `task` in a new conversation, and returns its reply.

    The agent acts for the caller's user, with the caller's store, files and disabled skills.
    """
    graph = agent.graph.copy({"checkpointer": None})  # A subgraph uses its caller's.

    def run_of(task: str) -> dict[str, Any]:
        caller = current_context()
        folders = (*caller.skill_folders, *agent.skills.folders)
        return {
            "input": {"messages": [("user", task)]},
            "context": replace(caller, pinned=(), skill_folders=folders),
            "stream_mode": ["values", "custom"],
        }

    def ask(task: str) -> str:
        with _Delegation(name).running() as delegation:
            for mode, chunk in graph.stream(**run_of(task)):
                delegation.read(mode, chunk)
        return delegation.reply()

    async def aask(task: str) -> str:
        with _Delegation(name).running() as delegation:
            async for mode, chunk in graph.astream(**run_of(task)):
                delegation.read(mode, chunk)
        return delegation.reply()

    # The agent limits its own steps and the time of each of its tools.
    metadata = {"timeout_seconds": math.inf}
    return StructuredTool.from_function(ask, aask, name, description, metadata=metadata)


class _Delegation:
    """One run of the inner agent, and what its caller gets to see of it."""

    def __init__(self, name: str) -> None:
        self._state: dict[str, Any] = {}
        try:
            self._emit = get_stream_writer()
        except (RuntimeError, KeyError):
            raise SkillgraphError(
                f"{name} was called outside an agent, where it could not pause for approval. "
                "Give it to an agent as a tool, or call the SkillAgent's own ask()."
            ) from None

    @contextmanager
    def running(self) -> Iterator["_Delegation"]:
        try:
            yield self
        except GraphInterrupt as paused:
            raise GraphInterrupt([_with_own_ids(pause) for pause in paused.args[0]]) from None

    def read(self, mode: str, chunk: Any) -> None:
        if mode == "values":
            self._state = chunk
        elif isinstance(chunk, FileMade | Caution):  # Its skills and todos are not the caller's.
            self._emit(chunk)

    def reply(self) -> str:
        messages = self._state["messages"]
        if (structured := self._state.get("structured_response")) is not None:
            text = to_json(structured).decode()
        elif isinstance(messages[-1], AIMessage):
            text = whole_text(messages[-1])
        else:
            text = messages[-1].text
        is_sample = any(isinstance(m, ToolMessage) and SAMPLE_MARK in m.text for m in messages)
        return f"{SAMPLE_MARK} {text}" if is_sample and not text.startswith(SAMPLE_MARK) else text


def _with_own_ids(pause: Interrupt) -> Interrupt:
    """A model's call ids are unique only in its own conversation. A pause's id is unique in all."""
    request = pause.value
    if not (isinstance(request, dict) and "action_requests" in request):
        return pause
    actions = [
        {**action, "tool_call_id": f"{pause.id[:16]}-{position}"}
        for position, action in enumerate(request["action_requests"])
    ]
    value = {**request, "action_requests": actions}
    return Interrupt(value, pause.id, response_schema=pause.response_schema)
