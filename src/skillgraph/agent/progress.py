"""From LangGraph's stream to our events, and from those to the `Turn`."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, RemoveMessage, ToolMessage
from langchain_core.outputs import LLMResult

from skillgraph.agent.approvals import owner, waiting_calls
from skillgraph.events import (
    Event,
    SkillCall,
    SkillsChosen,
    Todo,
    TodoList,
    Token,
    ToolCall,
    ToolResult,
    Turn,
    Usage,
)
from skillgraph.services.base import SAMPLE_MARK
from skillgraph.toolbox.code.call_log import program_calls


class Progress(BaseCallbackHandler):
    """Follows one run. It is a callback too, to count the model calls that middleware makes."""

    run_inline = True
    ignore_chain = True

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._waiting: dict[str, SkillCall] = {}
        self._started = {call.id: time.monotonic() for call in turn.skill_calls}

    def read(self, mode: str, chunk: Any) -> list[Event]:
        """Take in one item of `graph.astream`, and return the events that it amounts to."""
        if mode == "messages":
            message, metadata = chunk
            spoken = isinstance(message, AIMessage) and metadata.get("langgraph_node") == "model"
            found: Iterator[Event] = iter(
                [Token(str(message.text))] if spoken and message.text else []
            )
        elif mode == "custom":
            found = iter([chunk] if isinstance(chunk, Event) else [])
        else:
            found = self._read_updates(chunk)
        return [applied for event in found if (applied := self._apply(event))]

    def outcome(self) -> Turn:
        """The turn, once the graph has ended or paused."""
        order = {call.id: position for position, call in enumerate(self.turn.skill_calls)}
        pending = tuple(sorted(self._waiting.values(), key=lambda c: order.get(c.id, len(order))))
        return replace(self.turn, status="waiting" if pending else "done", pending=pending)

    def on_llm_end(self, response: LLMResult, **_: Any) -> None:
        message = getattr(response.generations[0][0], "message", AIMessage(""))
        tokens, before = message.usage_metadata or {}, self.turn.usage
        usage = Usage(
            before.input_tokens + tokens.get("input_tokens", 0),
            before.output_tokens + tokens.get("output_tokens", 0),
            before.model_calls + 1,
        )
        recorded = bool(message.response_metadata.get("recorded"))
        recorded &= self.turn.recorded or before.model_calls == 0
        self.turn = replace(self.turn, usage=usage, recorded=recorded)

    def _read_updates(self, chunk: dict[str, Any]) -> Iterator[Event]:
        for node, updates in chunk.items():
            if node == "__interrupt__":
                for pause in updates:
                    self._waiting |= {call.id: call for call in waiting_calls(pause, self.turn)}
                continue
            for update in updates if isinstance(updates, list) else [updates]:
                if not isinstance(update, dict):
                    continue
                messages = update.get("messages") or []
                messages = messages if isinstance(messages, list) else [messages]
                # A summary rewrites the list, and repeats the old messages that it keeps.
                if not any(isinstance(message, RemoveMessage) for message in messages):
                    for message in messages:
                        yield from self._read_message(message)
                if todos := update.get("todos"):  # from LangChain's TodoListMiddleware
                    yield TodoList(tuple(Todo(todo["content"], todo["status"]) for todo in todos))

    def _read_message(self, message: object) -> Iterator[Event]:
        if isinstance(message, AIMessage):
            self.turn = replace(self.turn, reply="" if message.tool_calls else str(message.text))
            for call in message.tool_calls:
                if self._open_call(call["id"] or "") is None:  # middleware may repeat a message
                    yield ToolCall(SkillCall(None, call["name"], call["args"], id=call["id"] or ""))
        elif isinstance(message, ToolMessage):
            index = self._open_call(message.tool_call_id)
            if index is not None:
                asked, failed = self.turn.skill_calls[index], message.status == "error"
                yield from _calls_from_code(message)
                yield ToolResult(replace(asked, result=str(message.text), error=failed))

    def _apply(self, event: Event) -> Event | None:
        """Add an event to the turn. Returns it completed, or None if it says nothing new."""
        turn = self.turn
        match event:
            case Token(text):
                self.turn = replace(turn, reply=turn.reply + text)
            case SkillsChosen(skills):
                self.turn = replace(turn, skills=skills)
            case TodoList(todos):
                if todos == turn.todos:
                    return None
                self.turn = replace(turn, todos=todos)
            case ToolCall(call):
                call = replace(call, skill=call.skill or owner(call.tool, turn))
                self._started[call.id] = time.monotonic()
                self.turn = replace(turn, skill_calls=(*turn.skill_calls, call))
                return ToolCall(call)
            case ToolResult(call):
                return self._finish_call(call)
        return event

    def _finish_call(self, call: SkillCall) -> ToolResult | None:
        index = self._open_call(call.id)
        if index is None:
            return None
        calls = list(self.turn.skill_calls)
        calls[index] = replace(
            call,
            skill=calls[index].skill,
            seconds=call.seconds or round(time.monotonic() - self._started[call.id], 3),
            sample=call.sample or SAMPLE_MARK in (call.result or ""),
        )
        self.turn = replace(self.turn, skill_calls=tuple(calls))
        return ToolResult(calls[index])

    def _open_call(self, wanted: str) -> int | None:
        calls = enumerate(self.turn.skill_calls)
        return next((i for i, call in calls if call.id == wanted and call.result is None), None)


def _calls_from_code(message: ToolMessage) -> Iterator[Event]:
    for inner in program_calls(message):
        call = SkillCall(None, inner["tool"], inner["args"], id=inner["id"])
        yield ToolCall(call)
        marks = {name: inner[name] for name in ("seconds", "error", "sample")}
        yield ToolResult(replace(call, result=str(inner["result"]), **marks))
