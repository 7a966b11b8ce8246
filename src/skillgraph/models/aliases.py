"""Names that providers refuse, such as `page[size]`, are changed on the way out and back again.

So a thread, an approval and the tool itself only ever see the real name.
"""

import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, SystemMessage

from skillgraph.models.portable_schema import portable_schema, remarked

# What OpenAI, Claude and Gemini all allow, since a gateway may stand before any of them.
_TOOL_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_ARGUMENT_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")


class Aliases:
    """Those of one request. Give it the tools before the calls that name them."""

    def __init__(self) -> None:
        self._tools: dict[str, str] = {}  # each alias, with its real name
        self._arguments: dict[str, dict[str, str]] = {}  # for a tool, each real name's alias

    def __bool__(self) -> bool:
        return bool(self._tools or any(self._arguments.values()))

    def tool(self, tool: Any) -> Any:
        """A definition, or a choice of tool, in OpenAI's or Anthropic's format."""
        if not isinstance(tool, dict):
            return _tool_alias(tool) if isinstance(tool, str) and tool else tool
        if "function" in tool:
            return {**tool, "function": self.tool(tool["function"])}
        if not (name := tool.get("name")):
            return tool
        sent = {**tool, "name": _tool_alias(name)}
        if sent["name"] != name:
            self._tools[sent["name"]] = name
            if "description" in sent:
                sent = remarked(sent, _real_name(name))
        for field in tool.keys() & {"parameters", "input_schema"}:
            sent[field] = self._schema(name, portable_schema(tool[field] or {}))
        return sent

    def _schema(self, tool: str, schema: dict[str, Any]) -> dict[str, Any]:
        aliases = self._arguments[tool] = _argument_aliases(schema["properties"])
        schema["properties"] = {
            aliases.get(name, name): remarked(field, _real_name(name)) if name in aliases else field
            for name, field in schema["properties"].items()
        }
        if "required" in schema:
            schema["required"] = [aliases.get(name, name) for name in schema["required"]]
        return schema

    def message(self, message: BaseMessage) -> BaseMessage:
        """A copy as the provider is to see it."""
        if isinstance(message, SystemMessage) and isinstance(message.content, list):
            return message.model_copy(update={"content": [*map(self._block, message.content)]})
        if message.type == "tool" and message.name:
            return message.model_copy(update={"name": _tool_alias(message.name)})
        if not isinstance(message, AIMessage):
            return message
        calls = [
            call
            | {
                "name": _tool_alias(call["name"]),
                "args": _renamed(call["args"], self._arguments.get(call["name"], {})),
            }
            for call in message.tool_calls
        ]
        return message.model_copy(update={"tool_calls": calls})

    def _block(self, block: Any) -> Any:
        match block:  # Claude takes a tool in mid-conversation
            case {"tool": {"definition": definition} as tool}:
                return {**block, "tool": {**tool, "definition": self.tool(definition)}}
        return block

    def restore(self, reply: BaseMessage) -> None:
        """Put the real names into a reply's calls."""
        for call in reply.tool_calls if isinstance(reply, AIMessage) else ():
            call["name"], call["args"] = self._real(call["name"], call["args"])
        for chunk in reply.tool_call_chunks if isinstance(reply, AIMessageChunk) else ():
            with suppress(ValueError):  # a call that was cut off will not run
                name, args = self._real(chunk["name"] or "", json.loads(chunk["args"] or "{}"))
                chunk["name"], chunk["args"] = name, json.dumps(args)

    def _real(self, alias: str, arguments: Any) -> tuple[str, Any]:
        tool = self._tools.get(alias, alias)
        real = {alias: name for name, alias in self._arguments.get(tool, {}).items()}
        return tool, _renamed(arguments, real)


def _renamed(arguments: Any, names: dict[str, str]) -> Any:
    if not isinstance(arguments, dict):
        return arguments
    return {names.get(name, name): value for name, value in arguments.items()}


def _tool_alias(name: str) -> str:
    """It follows from the name alone, since a past call's tool may be gone."""
    return name if _TOOL_NAME.fullmatch(name) else _distinct(name)


def _argument_aliases(names: Iterable[str]) -> dict[str, str]:
    """Providers check only the top level."""
    taken, aliases = set(names), {}
    for name in sorted(name for name in taken if not _ARGUMENT_NAME.fullmatch(name)):
        plain = _plain(name)
        is_free = _ARGUMENT_NAME.fullmatch(plain) and plain not in taken
        aliases[name] = plain if is_free else _distinct(name)
        taken.add(aliases[name])
    return aliases


def _plain(name: str) -> str:
    return "_".join(re.findall(r"[A-Za-z0-9]+", name))


def _distinct(name: str) -> str:
    return f"_{_plain(name)[:54]}_{zlib.crc32(ascii(name).encode()):08x}"


def _real_name(name: str) -> str:
    return f"(Elsewhere it is called {name}.)"
