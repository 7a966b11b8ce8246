"""Tool calls as a provider sends them: in pieces, and not always whole or valid.

LangChain completes half-written arguments so that a stream can be shown early. That must never
decide what runs, so the pieces are joined and read here, strictly.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from langchain_core.messages import ToolCall

from skillgraph.models.repair import mended_call


@dataclass
class _Draft:
    index: Any
    id: str = ""
    name: str = ""
    text: str = ""
    extra: Any = None


def _not_json(constant: str) -> NoReturn:
    raise ValueError(constant)


def _arguments(text: str) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        value = json.loads(text.strip() or "{}", strict=False, parse_constant=_not_json)
        if isinstance(value, dict | None):
            return value or {}
    return None


class Drafts:
    """One reply's calls. A piece has LangChain's keys, `index`, `id`, `name` and `args`."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []

    def add(self, pieces: Iterable[Mapping[str, Any]]) -> None:
        for piece in pieces:
            index, name, text = piece.get("index"), piece.get("name") or "", piece.get("args")
            call_id = str(piece.get("id") or "")
            if not isinstance(text, str):
                text = "" if text is None else json.dumps(text)
            draft = next((d for d in reversed(self._drafts) if index in (None, d.index)), None)
            if draft is None or (name and _begins_another(draft, call_id, text)):
                self._drafts.append(draft := _Draft(index))
            draft.id = draft.id or call_id
            draft.name = draft.name or name
            draft.text += text
            draft.extra = piece.get("extra") or draft.extra

    def add_whole(self, calls: Iterable[Mapping[str, Any]]) -> None:
        self.add({**call, "index": len(self._drafts)} for call in calls)

    @property
    def extras(self) -> list[Any]:
        """What the provider attached to each call."""
        return [draft.extra for draft in self._drafts]

    def calls(self, *, is_final: bool) -> list[ToolCall]:
        """Each call that can run, and in place of each other one, a call to no tool."""
        calls: list[ToolCall] = []
        for draft in self._drafts:
            text = f"{draft.name} {draft.text}"
            call = mended_call(draft.name, _arguments(draft.text), text, is_final=is_final)
            if draft.id and all(draft.id != earlier["id"] for earlier in calls):
                call["id"] = draft.id
            calls.append(call)
        return calls


def _begins_another(draft: _Draft, call_id: str, text: str) -> bool:
    """Gemini gives every call the same index or none, and perhaps no id either."""
    if call_id and draft.id:
        return call_id != draft.id
    return bool(text.strip() and draft.text.strip()) and _arguments(draft.text) is not None
