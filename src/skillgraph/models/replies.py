"""Any reply can be empty, cut off or refused. Check one before anything is built on it."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from langchain_core.messages import AIMessage, BaseMessage

from skillgraph.models.errors import CUT_OFF, EMPTY, REFUSED, BadReply

Ending = Literal["whole", "cut", "refused", "broken"]

_FIELDS = ("normalized_finish_reason", "finish_reason", "stop_reason", "stopReason", "done_reason")
# Servers have many words for a good ending, so only the bad ones are listed.
_SIGNS: dict[Ending, str] = {
    "refused": "refus|filter|safety|recitation|prohibited|block|spii|sensitive|guardrail",
    "cut": "length|max_\\w*tokens|token_limit|context_window",
    "broken": "error|fail|abort|cancel|timeout|incomplete|insufficient|malformed|unexpected",
}
_FAULTS = {
    "cut": CUT_OFF,
    "refused": f"{REFUSED}.",
    "broken": "The provider broke off, so the reply is incomplete. Ask again.",
}


def ending(metadata: Mapping[str, Any]) -> Ending | None:
    """What a reply's `response_metadata` says about its end. None if it does not say."""
    said = " ".join(str(metadata[name]) for name in _FIELDS if metadata.get(name)).lower()
    if not said:
        return None
    return next((kind for kind, signs in _SIGNS.items() if re.search(signs, said)), "whole")


def without_ending(metadata: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in metadata.items() if name not in _FIELDS}


def refusal(message: AIMessage) -> str:
    """The words with which the model declined, if it sent them apart from its text."""
    blocks = [block for block in message.content if isinstance(block, dict)]
    in_blocks = "".join(block.get("refusal") or "" for block in blocks)
    return str(message.additional_kwargs.get("refusal") or in_blocks)


def require_whole(reply: BaseMessage) -> None:
    """Raise BadReply unless the model finished, and wrote text or a call."""
    declined = isinstance(reply, AIMessage) and refusal(reply)
    if fault := _FAULTS.get("refused" if declined else ending(reply.response_metadata) or ""):
        raise BadReply(fault)
    if not reply.text.strip() and not getattr(reply, "tool_calls", None):
        raise BadReply(EMPTY)


def whole_text(reply: BaseMessage) -> str:
    require_whole(reply)
    if not reply.text.strip():
        raise BadReply(EMPTY)
    return str(reply.text)
