"""Programs in fenced blocks, for models that cannot put one inside a JSON argument.

The thread always holds ordinary `run_code` calls. Only the model sees the fenced form.
"""

import re
import textwrap
import uuid
from collections.abc import Sequence

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolCall, ToolMessage

from skillgraph.models.replies import without_ending

RUN_CODE = "run_code"
_BLOCK = re.compile(
    r"(?P<fence>`{3,})(?:python3?|py)[ \t]*\r?\n(?P<code>.*?)^[ \t]*(?P=fence)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


def unfenced(code: str) -> str:
    """Models also put a fence inside the argument."""
    block = _BLOCK.match(code.lstrip())
    return textwrap.dedent(block["code"] if block else code)


def as_tool_call(reply: AIMessage, turn: Sequence[AnyMessage]) -> AIMessage:
    """Turn a reply's first Python block into a call. What follows it is a guess at the output."""
    block = _BLOCK.search(reply.text)
    if reply.tool_calls or block is None:
        return reply
    code = textwrap.dedent(block["code"]).strip()
    if not code or code in _programs_that_worked(turn):
        return reply  # it quotes its program in the answer
    call = ToolCall(
        name=RUN_CODE, args={"code": code}, id=f"call_{uuid.uuid4().hex[:24]}", type="tool_call"
    )
    preamble = reply.text[: block.start()].strip()
    metadata = without_ending(reply.response_metadata)  # the block is whole, even if that was cut
    return reply.model_copy(
        update={"content": preamble, "tool_calls": [call], "response_metadata": metadata}
    )


def as_fenced(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    """The history as the model wrote it: programs in fences, and their output as user messages."""
    shown: list[AnyMessage] = []
    fenced: set[str | None] = set()
    for message in messages:
        if isinstance(message, AIMessage) and (call := _lone_program(message)):
            fenced.add(call["id"])
            text = f"{message.text}\n```python\n{call['args'].get('code', '')}\n```"
            shown.append(AIMessage(text.lstrip()))
        elif isinstance(message, ToolMessage) and message.tool_call_id in fenced:
            heading = "The program failed." if message.status == "error" else "Output:"
            shown.append(HumanMessage(f"{heading}\n{message.text}"))
        else:
            shown.append(message)
    return shown


def _lone_program(message: AIMessage) -> ToolCall | None:
    calls = message.tool_calls
    return calls[0] if len(calls) == 1 and calls[0]["name"] == RUN_CODE else None


def _programs_that_worked(turn: Sequence[AnyMessage]) -> list[str]:
    worked = {m.tool_call_id for m in turn if isinstance(m, ToolMessage) and m.status != "error"}
    calls = [_lone_program(message) for message in turn if isinstance(message, AIMessage)]
    return [call["args"].get("code", "") for call in calls if call and call["id"] in worked]
