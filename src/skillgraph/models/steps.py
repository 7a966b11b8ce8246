"""A small model's step as text: one line of thought, and then a call or the reply.

Thought: hives needs a badge number, so first I look up the name.
Call: find_keeper(name="Mara Lind")
"""

import json
import re
from contextlib import suppress
from typing import Any

from langchain_core.messages import AIMessage, ToolCall

from skillgraph.models.repair import mended_call, unreadable_call

IN_STEPS = "in_steps"  # the option of a request whose reply is a step
THOUGHT, CALL, REPLY = "Thought:", "Call: ", "Reply: "
_ARGUMENT = re.compile(r"(?:, )?([^=]+)=")


def write_step(message: AIMessage) -> str:
    thought = message.additional_kwargs.get("reasoning_content")
    lines = [CALL + _write_call(call) for call in message.tool_calls] or [REPLY + message.text]
    return "\n".join([f"{THOUGHT} {thought}", *lines] if thought else lines)


def _write_call(call: ToolCall) -> str:
    pairs = (
        f"{name}={json.dumps(each, ensure_ascii=False)}" for name, each in call["args"].items()
    )
    return f"{call['name']}({', '.join(pairs)})"


def _read_call(text: str) -> ToolCall:
    name, _, rest = text.partition("(")
    arguments: dict[str, Any] = {}
    with suppress(ValueError, RecursionError):
        while not rest.startswith(")") and (found := _ARGUMENT.match(rest)):
            arguments[found[1]], end = json.JSONDecoder().raw_decode(rest, found.end())
            rest = rest[end:]
        if rest.startswith(")"):
            return mended_call(name, arguments, text)
    return unreadable_call(text)


class StepFilter:
    """Takes a step that arrives in pieces, and lets only the reply's text through."""

    def __init__(self) -> None:
        self.thoughts = ""
        self.calls: list[ToolCall] = []
        self._held = ""
        self._is_replying = False

    def feed(self, piece: str) -> str:
        if self._is_replying:
            return piece
        self._held += piece
        if self._held.startswith(THOUGHT) and "\n" in self._held:
            self.thoughts, self._held = self._held.removeprefix(THOUGHT).split("\n", 1)
        if not self._held.startswith(REPLY):
            return ""
        self._is_replying, text, self._held = True, self._held, ""
        return text.removeprefix(REPLY)

    def finish(self) -> str:
        """What was held back in vain."""
        held, self._held = self._held, ""
        if held.startswith(CALL):
            self.calls = [_read_call(held.removeprefix(CALL))]
        return "" if held.startswith((THOUGHT, CALL)) else held
