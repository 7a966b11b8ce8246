"""Each user's threads, and their whole transcripts.

A checkpoint holds only what the model still sees, and a summary shortens that. So every turn is
also kept as an item of its own in the store, where it stays until the thread is deleted.
"""

import json
import re
import time
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from langgraph.store.base import Item, PutOp

from skillgraph.context import DEFAULT_USER
from skillgraph.errors import SkillgraphError
from skillgraph.events import Turn
from skillgraph.memory.base import EVERYTHING, Memory, namespace
from skillgraph.memory.files import ThreadFiles
from skillgraph.memory.locks import POLL_SECONDS
from skillgraph.support.untrusted import too_deep

MAX_NAME_CHARS = 200
TITLE_CHARS = 60
DELETE_WAIT_SECONDS = 10.0

# The first release saved no outcome, but its results tell.
_FIRST_OUTCOMES = {
    "Interrupted:": "interrupted",
    "Not run:": "not-run",
    "User rejected": "rejected",
}

_Turns = list[Turn]  # inside Threads, `list` is a method


class BadInput(SkillgraphError):
    """A message, name or decision that cannot be used. Nothing was changed."""


class ThreadBusy(SkillgraphError):
    """Another turn holds the thread."""


@dataclass(frozen=True)
class ThreadInfo:
    """A thread in a list. `title` is its name, or how it began; `updated` is ISO 8601."""

    id: str
    title: str
    updated: str
    turns: int


def check_name(what: str, name: object) -> None:
    usable = isinstance(name, str) and name.strip() and name.isprintable()
    if not usable or len(str(name)) > MAX_NAME_CHARS:
        raise BadInput(
            f"The {what} {name!r:.60} cannot be used. Give 1 to {MAX_NAME_CHARS} printable "
            "characters."
        )


def _checked_title(title: str) -> str:
    """Unlike an id, a title may have any space, and the invisible joiners of emoji and Persian."""
    title = re.sub(r"\s+", " ", title, flags=re.ASCII).strip()
    categories = set(map(unicodedata.category, title))
    if categories <= {"Cf", "Zs"} or categories & {"Cc", "Cs"} or len(title) > MAX_NAME_CHARS:
        raise BadInput(f"A title needs 1 to {MAX_NAME_CHARS} characters of visible text.")
    return title


class Thread:
    """One user's thread. Only the holder of its lock, which is named `key`, may change it."""

    def __init__(self, memory: Memory, thread_id: str, user: str) -> None:
        check_name("thread id", thread_id)
        check_name("user name", user)
        self.id = thread_id
        self._memory = memory
        self._index = namespace("threads", user)
        self._names = namespace("names", user)  # apart from the index, which a turn rewrites
        self._completions = namespace("completions", user)  # how `/v1` finds a client's thread
        self._turns = namespace("turns", user, thread_id)
        self.key = "/".join(self._turns[1:])  # also LangGraph's thread_id
        self.files = ThreadFiles(memory.store, self.key)
        self.length = 0
        self._title = ""

    def load(self) -> Turn | None:
        """Learn the thread's length, and return its last turn."""
        entry = self._memory.store.get(self._index, self.id)
        if entry is None:
            return None
        self.length, self._title = entry.value["turns"], entry.value["title"]
        item = self._memory.store.get(self._turns, _turn_key(self.length))
        return _decode(item) if item else None

    def append(self, turn: Turn, earlier: Mapping[int, Turn] | None = None) -> None:
        self.length += 1
        self._title = self._title or title_of(turn.message)
        self.update(turn, earlier)

    def update(self, turn: Turn, earlier: Mapping[int, Turn] | None = None) -> None:
        """Replace the last turn, and with it any `earlier` ones, by number."""
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        entry = {"title": self._title, "updated": now, "turns": self.length}
        writes = [
            PutOp(self._turns, _turn_key(number), _encode(each), index=False)
            for number, each in {**(earlier or {}), self.length: turn}.items()
        ]
        self._memory.store.batch([*writes, PutOp(self._index, self.id, entry, index=False)])

    def info(self) -> ThreadInfo | None:
        entry, name = (self._memory.store.get(kind, self.id) for kind in (self._index, self._names))
        return ThreadInfo(self.id, **entry.value | (name.value if name else {})) if entry else None

    def rename(self, title: str) -> None:
        self._memory.store.put(self._names, self.id, {"title": title}, index=False)

    def read(self) -> list[Turn]:
        items = self._memory.store.search(self._turns, limit=EVERYTHING)
        return [_decode(item) for item in sorted(items, key=lambda item: int(item.key))]

    def delete(self) -> bool:
        self.load()
        self._memory.checkpointer.delete_thread(self.key)
        self.files.delete()
        turns = [PutOp(self._turns, _turn_key(n + 1), None) for n in range(self.length)]
        entries = [PutOp(place, self.id, None) for place in (self._names, self._index)]
        store, is_ours = self._memory.store, {"thread_id": self.id}
        marks = store.search(self._completions, filter=is_ours, limit=EVERYTHING)
        store.batch([*turns, *entries, *(PutOp(m.namespace, m.key, None) for m in marks)])
        self._memory.erase_deleted()
        return self.length > 0


def _turn_key(number: int) -> str:
    return f"{number:06}"


def title_of(message: str) -> str:
    text = " ".join(message.split())
    return text if len(text) <= TITLE_CHARS else f"{text[: TITLE_CHARS - 1]}…"


def _encode(turn: Turn) -> dict[str, str]:
    # As one string, since tools return what JSON columns refuse: NUL, NaN, huge integers.
    return {"turn": json.dumps(turn.to_dict(), default=str, separators=(",", ":"))}


def _decode(item: Item) -> Turn:
    data = json.loads(item.value["turn"])
    for call in data["skill_calls"]:
        if "outcome" not in call and call["result"] is not None:
            said = (o for start, o in _FIRST_OUTCOMES.items() if call["result"].startswith(start))
            call["outcome"] = next(said, "failed") if call["error"] else "done"
    for call in (*data["skill_calls"], *data["pending"]):
        if too_deep(call["args"]):  # the first release let these in, and nothing can show them
            call["args"] = {name: json.dumps(value) for name, value in call["args"].items()}
    return Turn.from_dict(data)


class Threads:
    """List, read, rename and delete threads. Two users may use one id without meeting."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def list(self, user: str = DEFAULT_USER, search: str = "") -> list[ThreadInfo]:
        """The user's threads, the latest first.

        With `search`, those that have each of its words in their title, messages, replies
        (the replaced ones too) or the names of their files.
        """
        check_name("user name", user)
        index, names = (
            self._memory.store.search(namespace(kind, user), limit=EVERYTHING)
            for kind in ("threads", "names")
        )
        named = {item.key: item.value for item in names}
        threads = [ThreadInfo(item.key, **item.value | named.get(item.key, {})) for item in index]
        if words := search.casefold().split():
            threads = [thread for thread in threads if self._mentions(thread, user, words)]
        return sorted(threads, key=lambda thread: thread.updated, reverse=True)

    def _mentions(self, thread: ThreadInfo, user: str, words: Sequence[str]) -> bool:
        texts = [thread.title]
        for turn in Thread(self._memory, thread.id, user).read():
            texts += [turn.message, turn.reply, *turn.earlier_replies]
            texts += [preamble.text for preamble in turn.preambles]
            texts += [file.name for file in (*turn.attachments, *turn.files)]
        text = " ".join(texts).casefold()
        return all(word in text for word in words)

    def info(self, thread_id: str, user: str = DEFAULT_USER) -> ThreadInfo | None:
        """One thread as `list` gives it, if it exists."""
        return Thread(self._memory, thread_id, user).info()

    def rename(self, thread_id: str, title: str, user: str = DEFAULT_USER) -> bool:
        """Returns whether the thread exists."""
        title = _checked_title(title)
        thread = Thread(self._memory, thread_id, user)
        if exists := thread.load() is not None:
            thread.rename(title)
        return exists

    def read(self, thread_id: str, user: str = DEFAULT_USER) -> _Turns:
        """Every turn, also those that a summary has replaced. An unknown thread has none."""
        thread = Thread(self._memory, thread_id, user)
        turns = thread.read()
        if turns and turns[-1].status == "running":
            with closing(self._memory.locks.join(thread.key)) as ticket:
                if ticket.try_enter():  # nobody is running it: it has just ended, or was killed
                    turns = thread.read()
                    if turns and turns[-1].status == "running":
                        turns[-1] = replace(turns[-1], status="stopped")
        return turns

    def files(self, thread_id: str, user: str = DEFAULT_USER) -> ThreadFiles:
        """What was attached to the thread, and what its tools made."""
        return Thread(self._memory, thread_id, user).files

    def delete(self, thread_id: str, user: str = DEFAULT_USER) -> bool:
        """Delete every copy of the thread's text and files. Returns whether it existed."""
        thread = Thread(self._memory, thread_id, user)
        deadline = time.monotonic() + DELETE_WAIT_SECONDS
        with closing(self._memory.locks.join(thread.key)) as ticket:
            while not ticket.try_enter():
                if time.monotonic() > deadline:
                    raise ThreadBusy(f"Thread {thread_id!r} is in mid-turn. Stop it, then delete.")
                time.sleep(POLL_SECONDS)
            return thread.delete()
