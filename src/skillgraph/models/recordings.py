"""The local model's recorded replies: one YAML file for each notebook."""

import difflib
import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from skillgraph.settings import settings
from skillgraph.support.textfiles import write_atomically

SHIPPED = Path(__file__).with_name("recorded")
SCRATCH_PREFIX = "skillgraph-lesson-"
HEADER = "# Replies of the local model, written by `skillgraph record`. Do not edit.\n"

Json = dict[str, Any]

# Matched against JSON text, where Windows paths have their backslashes doubled.
_VARYING = {
    "scratch": rf"(?:[A-Z]:)?(?:(?:/|\\\\)+[\w.~-]+)*(?:/|\\\\)+{SCRATCH_PREFIX}\w{{8}}",
    "today": r"(?<=Today is )\w+, \d{4}-\d\d-\d\d",
    "uuid": r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b",
}
_NO_EFFECT_ON_REPLY = ("model", "stream", "stream_options")


class Question:
    """A chat request with what varies from run to run replaced by placeholders."""

    def __init__(self, body: Json) -> None:
        self._placeholders: dict[str, str] = {}
        kept = {key: value for key, value in body.items() if key not in _NO_EFFECT_ON_REPLY}
        if "tools" in kept:
            # Python 3.13 strips a docstring's indentation; earlier versions keep it.
            kept["tools"] = json.loads(re.sub(r"\\n +", r"\\n", json.dumps(kept["tools"])))
        text = json.dumps(kept, ensure_ascii=False)
        for kind, pattern in _VARYING.items():
            found = dict.fromkeys(re.findall(pattern, text))
            self._placeholders |= {value: f"<{kind} {n}>" for n, value in enumerate(found, 1)}
        self.body = self.hide(kept)
        _number_tool_calls(self.body.get("messages", []))
        self.key = key_of(self.body)

    def hide(self, value: Json) -> Json:
        return _replaced(value, self._placeholders.items())

    def reveal(self, value: Json) -> Json:
        return _replaced(value, ((mask, real) for real, mask in self._placeholders.items()))


def _replaced(value: Json, pairs: Iterable[tuple[str, str]]) -> Json:
    text = json.dumps(value, ensure_ascii=False)
    for old, new in pairs:
        text = text.replace(old, new)
    result: Json = json.loads(text)
    return result


def _number_tool_calls(messages: list[Json]) -> None:
    numbers: dict[str, int] = {}
    for message in messages:
        holders = [(call, "id") for call in message.get("tool_calls") or []]
        if "tool_call_id" in message:
            holders.append((message, "tool_call_id"))
        for holder, name in holders:
            holder[name] = f"call_{numbers.setdefault(holder[name], len(numbers) + 1)}"


def key_of(body: Json) -> str:
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Recording:
    key: str
    request: Json
    reply: Json  # message, finish_reason, usage, seconds, and logprobs if they were asked for


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as a block, so that a diff shows the line that changed."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        is_row = any(isinstance(item, float) for item in sequence)  # a token's logprobs
        return super().represent_sequence(tag, sequence, is_row or flow_style)


def _as_yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def save(path: Path, recordings: Iterable[Recording]) -> None:
    # One object for equal tool lists makes YAML write each once, and refer to it after that.
    tool_lists: dict[str, object] = {}
    entries = []
    for recording in recordings:
        request = dict(recording.request)
        if tools := request.get("tools"):
            request["tools"] = tool_lists.setdefault(json.dumps(tools), tools)
        entries.append({"key": recording.key, "request": request, "reply": recording.reply})
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, HEADER + _as_yaml(entries))


@lru_cache(maxsize=4)  # a lesson asks one file for hundreds of replies
def _parsed(content: bytes) -> tuple[Recording, ...]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return tuple(Recording(**entry) for entry in yaml.load(content, loader))


def load(path: Path) -> list[Recording]:
    return list(_parsed(path.read_bytes()))


def draft_path(key: str) -> Path:
    """Where a new reply waits until its notebook has run to the end."""
    return settings().cache_dir / "draft-recordings" / f"{key}.yaml"


def _shipped_files() -> list[Path]:
    return sorted(SHIPPED.glob("*.yaml"))


def find(key: str, drafts: bool = False) -> Recording | None:
    # Searching the bytes is a hundred times quicker than parsing every file.
    files = [path for path in _shipped_files() if key.encode() in path.read_bytes()]
    if drafts and draft_path(key).exists():
        files.append(draft_path(key))
    return next((found for path in files for found in load(path) if found.key == key), None)


def _lines(body: Json) -> list[str]:
    return _as_yaml(json.loads(json.dumps(body, sort_keys=True))).splitlines()


def _words(body: Json) -> set[str]:
    return set(re.findall(r"\w+", json.dumps(body)))


def _all_shipped() -> Iterator[tuple[Path, Recording]]:
    return ((path, recording) for path in _shipped_files() for recording in load(path))


def describe_miss(request: Question) -> str:
    """Show how a request differs from the recording that is most like it."""
    words = _words(request.body)

    def distance(candidate: tuple[Path, Recording]) -> int:
        return len(words ^ _words(candidate[1].request))

    nearest = min(_all_shipped(), key=distance, default=None)
    if nearest is None:
        return "There are no recordings."
    path, recording = nearest
    diff = difflib.unified_diff(
        _lines(recording.request), _lines(request.body), path.name, "this request", lineterm="", n=2
    )
    return "It differs from the nearest recording like this:\n" + "\n".join(list(diff)[:60])
