"""Decide which of a model's tool calls can run, and find those that it wrote as text.

However a call arrived, `mended_call` has the last word. It never guesses: a broken call becomes a
call to no tool, whose error tells the model to try again.
"""

import ast
import json
import uuid
import warnings
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

import regex
from langchain_core.messages import AIMessage, BaseMessage, ToolCall

from skillgraph.models.replies import ending
from skillgraph.support.untrusted import too_deep, well_formed_json

# No tool has this name, so the loop answers with an error and the model tries again.
UNREADABLE = "unreadable_tool_call"

_OPENING = regex.compile(
    r"""<tool_call>|(```(json)?\s*|<tools>\s*)?(\[\s*)?\{\s*["']name["']\s*:"""
)
_WRAPPING = regex.compile(r"(\s|,|\[|\]|</?tool_call>|</?tools>|```(json)?)*")
_OBJECT = regex.compile(r"""\{(?:[^{}"']++|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|(?R))*+\}""")


def new_call(name: str, arguments: dict[str, Any]) -> ToolCall:
    arguments = well_formed_json(arguments)
    return ToolCall(name=name, args=arguments, id=f"call_{uuid.uuid4().hex[:12]}", type="tool_call")


def unreadable_call(text: str, *, is_final: bool = True) -> ToolCall:
    """What stands in for a call that must not run. The model reads it, and learns why."""
    problem = "it is not a valid JSON object" if is_final else "the reply was cut off"
    return new_call(UNREADABLE, {"text": text[:500], "problem": problem})


def mended_call(name: str, arguments: object, text: str, *, is_final: bool = True) -> ToolCall:
    """The call, with a new id, if it can run. Otherwise one that quotes `text` to the model.

    Nothing runs from a reply that was stopped early: it is a part of a plan at best.
    """
    if is_final and name and isinstance(arguments, dict) and not too_deep(arguments):
        return new_call(name, arguments)
    return unreadable_call(text, is_final=is_final)


def mended_reply(reply: AIMessage, earlier: Iterable[BaseMessage]) -> AIMessage:
    """A copy whose calls are mended. Each keeps its id, unless that is missing or taken."""
    is_final = ending(reply.response_metadata) in (None, "whole")
    taken = {call["id"] for message in earlier for call in getattr(message, "tool_calls", ())}
    calls = []
    for given in (*reply.tool_calls, *reply.invalid_tool_calls):
        name, arguments = given["name"] or "", given["args"]
        text = name if isinstance(arguments, dict) else f"{name} {arguments}"
        call = mended_call(name, arguments, text, is_final=is_final or name == UNREADABLE)
        if given["id"] and given["id"] not in taken:
            call["id"] = given["id"]
        taken.add(call["id"])
        calls.append(call)
    return reply.model_copy(update={"tool_calls": calls, "invalid_tool_calls": []})


def safe_length(text: str) -> int:
    """How much of a streaming reply is certainly not the start of a tool call."""
    opening = _OPENING.search(text, partial=True)
    return opening.start() if opening else len(text)


def _literal(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text, strict=False)
    with (
        suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
        warnings.catch_warnings(action="ignore"),
    ):
        return json.loads(json.dumps(ast.literal_eval(text)))
    return None


def _read_call(text: str) -> ToolCall | None:
    value = _literal(text)
    if not isinstance(value, dict) or not isinstance(value.get("name"), str):
        return None
    if value.keys() - {"name", "arguments", "parameters"}:
        return None
    arguments = value.get("arguments", value.get("parameters", {}))
    if isinstance(arguments, str):
        arguments = _literal(arguments)
    call = mended_call(value["name"], arguments, text)
    return None if call["name"] == UNREADABLE else call


def _read_calls(text: str) -> tuple[list[ToolCall], str]:
    """The calls that `text` begins with, and what follows them."""
    calls, position = [], 0
    while wrapping := _WRAPPING.match(text, position):
        found = _OBJECT.match(text, wrapping.end())
        if not found or not (call := _read_call(found.group())):
            break
        calls.append(call)
        position = found.end()
    return calls, _WRAPPING.sub("", text[position:], count=1)


def split_calls(
    text: str, tools: Collection[str], answered: Collection[ToolCall] = ()
) -> tuple[str, list[ToolCall]]:
    """The prose before any calls written in `text`, and those calls.

    What follows the calls is dropped: it was written before their results existed. But a reply
    that talks about a call just `answered` is only quoting it, and must not run it again.
    """
    for opening in _OPENING.finditer(text):
        prose, rest = text[: opening.start()], text[opening.start() :]
        calls, after = _read_calls(rest)
        done = [(call["name"], call["args"]) for call in answered]
        if after and calls and all((call["name"], call["args"]) in done for call in calls):
            break
        # Untagged JSON may be an honest answer, so it must name one of the tools.
        named = regex.match(r"""\s*["']([^"']+)["']""", text, pos=opening.end())
        if opening.group() == "<tool_call>" or (named and named.group(1) in tools):
            return prose, calls or [unreadable_call(rest)]
    return text, []
