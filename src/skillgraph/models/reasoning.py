"""Keep what a reasoning model sends beside its reply, and give it back with that reply.

Gemini refuses a tool result without its call's signature, and DeepSeek, Kimi and Claude through a
gateway want their reasoning back. ChatOpenAI drops all of it, since OpenAI has no such fields.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

KEPT = "reasoning_to_return"
_TEXTS = ("reasoning_content", "reasoning", "reasoning_text")
_BLOCKS = ("reasoning_details", "thinking_blocks")
_OPAQUE = ("extra_content", "reasoning_opaque")
_GROWING = ("text", "summary", "thinking")


class Reasoning:
    """The reasoning fields of one reply, joined from its deltas."""

    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}

    def add(self, delta: Mapping[str, Any]) -> None:
        for name, value in delta.items():
            if name in _TEXTS and isinstance(value, str):
                self.fields[name] = self.fields.get(name, "") + value
            elif name in _BLOCKS and isinstance(value, list) and value:
                _extend(self.fields.setdefault(name, []), value)
            elif name in _OPAQUE and value:
                self.fields[name] = value

    @property
    def text(self) -> str:
        return next((self.fields[name] for name in _TEXTS if self.fields.get(name)), "")


def _extend(blocks: list[Any], pieces: list[Any]) -> None:
    """A signature covers a block's whole text, so a block streamed in pieces is made one again."""
    first, *others = pieces
    if not (blocks and _continues(blocks[-1], first)):
        blocks += pieces
        return
    last = blocks[-1]
    grown = {name: (last.get(name) or "") + first[name] for name in _GROWING if first.get(name)}
    blocks[-1:] = [{**last, **{name: v for name, v in first.items() if v}, **grown}, *others]


def _continues(last: Any, piece: Any) -> bool:
    if not (isinstance(last, dict) and isinstance(piece, dict)):
        return False
    is_sealed = last.get("data") or last.get("signature")
    return not is_sealed and all(last.get(name) == piece.get(name) for name in ("type", "index"))


def give_back(sent: list[dict[str, Any]], messages: Sequence[BaseMessage], author: str) -> None:
    """Put the fields back into a request's messages. Any other model might refuse them."""
    for entry, message in zip(sent, messages, strict=True):
        kept = message.additional_kwargs.get(KEPT) if isinstance(message, AIMessage) else None
        if kept and kept["author"] == author:
            entry.update(kept["fields"])
            for call, extra in zip(entry.get("tool_calls", ()), kept["calls"], strict=False):
                call.update(extra or {})
