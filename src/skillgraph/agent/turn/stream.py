"""From LangGraph's stream to our events, and from those to the `Turn`."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, ToolMessage
from langgraph.graph.message import REMOVE_ALL_MESSAGES
from langgraph.types import Interrupt, StreamMode
from pydantic_core import to_json

from skillgraph.agent.turn.approvals import owner, waiting_calls
from skillgraph.agent.turn.finish import marked_if_incomplete, with_sources
from skillgraph.agent.turn.observer import Observer
from skillgraph.errors import SkillgraphError
from skillgraph.events import (
    Caution,
    Event,
    FileMade,
    Preamble,
    Retract,
    SkillCall,
    SkillChoice,
    SkillsChosen,
    Todo,
    TodoList,
    Token,
    ToolCall,
    ToolResult,
    Turn,
)
from skillgraph.services.base import SAMPLE_MARK


class StreamReader:
    """Follows one run. With `stream_tokens`, the model's text is reported as it is written."""

    def __init__(self, turn: Turn, stream_tokens: bool) -> None:
        self.observer = Observer(turn)
        self.streams: list[StreamMode] = ["updates", "custom", "values"]
        self.streams += ["messages"] if stream_tokens else []
        self._turn = turn
        self._messages: list[AnyMessage] = []
        self._waiting: dict[str, tuple[str, SkillCall]] = {}
        self._started = {call.id: time.monotonic() for call in turn.skill_calls}

    @property
    def turn(self) -> Turn:
        return replace(self._turn, usage=self.observer.usage, recorded=self.observer.recorded)

    def read(self, mode: str, chunk: Any) -> list[Event]:
        """Take in one item of `graph.astream`, and return the events that it amounts to."""
        found: Iterable[Event] = ()
        if mode == "messages":
            found = self._read_token(*chunk)
        elif mode == "updates":
            found = self._read_updates(chunk)
        elif mode == "values":
            self._messages = chunk.get("messages", self._messages)
        elif isinstance(chunk, Event):
            found = [chunk]
        elif isinstance(chunk, dict) and "program_call" in chunk:
            found = self._read_program_call(chunk["program_call"])
        return [applied for event in found if (applied := self._apply(event))]

    def finished_turn(self) -> Turn:
        """The turn, once the graph has ended or paused."""
        if self._waiting:
            order = {call.id: position for position, call in enumerate(self._turn.skill_calls)}
            calls = (call for _, call in self._waiting.values())
            pending = tuple(sorted(calls, key=lambda call: order.get(call.id, len(order))))
            return replace(self.turn, status="waiting", pending=pending)
        turn = marked_if_incomplete(replace(self.turn, status="done"), self._messages)
        return with_sources(turn, self._messages, self.observer)

    def _read_token(self, message: BaseMessage, run: dict[str, Any]) -> Iterator[Event]:
        if isinstance(message, AIMessage) and message.text and run.get("langgraph_node") == "model":
            yield Token(str(message.text))

    def _read_updates(self, chunk: dict[str, Any]) -> Iterator[Event]:
        for node, updates in chunk.items():
            if node == "__interrupt__":
                for pause in updates:
                    self._read_pause(pause)
                continue
            for update in updates if isinstance(updates, list) else [updates]:
                if not isinstance(update, dict):
                    continue
                messages = update.get("messages") or []
                messages = messages if isinstance(messages, list) else [messages]
                if (form := update.get("structured_response")) is not None:
                    self._turn = replace(self._turn, structured_response=form)
                    messages = [AIMessage(to_json(form).decode())]  # however the model gave it
                # A summary rewrites the list, and repeats the old messages that it keeps.
                if all(getattr(message, "id", "") != REMOVE_ALL_MESSAGES for message in messages):
                    for message in messages:
                        yield from self._read_message(message)
                # A graph of the user's own. SkillMiddleware sends its own event, with reasons.
                if "skill_reasons" not in update and isinstance(update.get("active_skills"), list):
                    yield SkillsChosen(tuple(SkillChoice(str(n)) for n in update["active_skills"]))
                if todos := update.get("todos"):  # from LangChain's TodoListMiddleware
                    yield TodoList(tuple(Todo(todo["content"], todo["status"]) for todo in todos))

    def _read_program_call(self, made: dict[str, Any]) -> Iterator[Event]:
        # After an approval the program runs again from its start, and reports its calls again.
        if all(call.id != made["id"] for call in self._turn.skill_calls):
            call = SkillCall(None, made["tool"], made["args"], id=made["id"])
            yield ToolCall(call)
            marks = {name: made[name] for name in ("seconds", "error", "sample")}
            yield ToolResult(replace(call, result=str(made["result"]), **marks))

    def _read_pause(self, pause: Interrupt) -> None:
        for call in waiting_calls(pause, self._turn):
            if self._waiting.setdefault(call.id, (pause.id, call))[0] != pause.id:
                raise SkillgraphError(
                    f"Two calls that need approval have the id {call.id!r}, so neither was run. "
                    "Add guard_middleware(model) to the graph: it gives each call its own."
                )

    def _read_message(self, message: object) -> Iterator[Event]:
        if isinstance(message, AIMessage):
            # Middleware may repeat a message.
            new = [c for c in message.tool_calls if self._open_call(c["id"] or "") is None]
            if new or not message.tool_calls:
                yield from self._settle_text(str(message.text))
            for call in new:
                yield ToolCall(SkillCall(None, call["name"], call["args"], id=call["id"] or ""))
        elif isinstance(message, ToolMessage):
            index = self._open_call(message.tool_call_id)
            if index is not None:
                asked, failed = self._turn.skill_calls[index], message.status == "error"
                outcome = asked.outcome or message.response_metadata.get("outcome")
                answered = replace(asked, result=str(message.text), error=failed, outcome=outcome)
                yield ToolResult(answered)

    def _settle_text(self, text: str) -> Iterator[Event]:
        """Bring what was streamed level with the message that the middleware let through."""
        if self._turn.reply.strip() != text.strip():
            if not text.startswith(self._turn.reply):
                yield Retract()
            if rest := text.removeprefix(self._turn.reply):
                yield Token(rest)
        self._turn = replace(self._turn, reply=text)

    def _apply(self, event: Event) -> Event | None:
        """Add an event to the turn. Returns it completed, or None if it says nothing new."""
        turn = self._turn
        match event:
            case Token(text):
                self._turn = replace(turn, reply=turn.reply + text)
            case Retract():
                if not turn.reply:
                    return None
                self._turn = replace(turn, reply="")
            case SkillsChosen(skills, passed_over):
                if skills and skills == turn.skills and not passed_over:
                    return None
                names = {skill.name for skill in skills}
                rest = tuple(s for s in passed_over or turn.passed_over if s.name not in names)
                self._turn = replace(turn, skills=skills, passed_over=rest)
                return SkillsChosen(skills, rest)
            case FileMade(file):
                if file in turn.files:
                    return None
                self._turn = replace(turn, files=(*turn.files, file))
            case Caution(text):
                if text in turn.cautions:
                    return None
                self._turn = replace(turn, cautions=(*turn.cautions, text))
            case TodoList(todos):
                if todos == turn.todos:
                    return None
                self._turn = replace(turn, todos=todos)
            case ToolCall(call):
                call = replace(call, skill=call.skill or owner(call.tool, turn))
                self._started[call.id] = time.monotonic()
                if turn.reply.strip():
                    turn = replace(turn, preambles=(*turn.preambles, Preamble(call.id, turn.reply)))
                self._turn = replace(turn, reply="", skill_calls=(*turn.skill_calls, call))
                return ToolCall(call)
            case ToolResult(call):
                return self._finish_call(call)
        return event

    def _finish_call(self, call: SkillCall) -> ToolResult | None:
        index = self._open_call(call.id)
        if index is None:
            return None
        calls = list(self._turn.skill_calls)
        calls[index] = replace(
            call,
            skill=calls[index].skill,
            seconds=call.seconds or round(time.monotonic() - self._started[call.id], 3),
            outcome=call.outcome or ("failed" if call.error else "done"),
            sample=call.sample or SAMPLE_MARK in (call.result or ""),
        )
        self._turn = replace(self._turn, skill_calls=tuple(calls))
        return ToolResult(calls[index])

    def _open_call(self, wanted: str) -> int | None:
        calls = enumerate(self._turn.skill_calls)
        return next((i for i, call in calls if call.id == wanted and call.result is None), None)
