"""Each user's threads, and their whole transcripts.

A checkpoint holds only what the model still sees, and a summary shortens that. So every turn is
also kept as an item of its own in the store, where it stays until the thread is deleted.
"""

import json
import time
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
from skillgraph.nesting import too_deep

MAX_NAME_CHARS = 200
TITLE_CHARS = 60
DELETE_WAIT_SECONDS = 10.0

_Turns = list[Turn]  # inside Threads, `list` is a method


class BadInput(SkillgraphError):
    """A message, name or decision that cannot be used. Nothing was changed."""


class ThreadBusy(SkillgraphError):
    """Another turn holds the thread."""


@dataclass(frozen=True)
class ThreadInfo:
    """A thread in a list. `title` is the start of its first message; `updated` is ISO 8601."""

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


class Thread:
    """One user's thread. Only the holder of its lock, which is named `key`, may change it."""

    def __init__(self, memory: Memory, thread_id: str, user: str) -> None:
        check_name("thread id", thread_id)
        check_name("user name", user)
        self.id = thread_id
        self._memory = memory
        self._index = namespace("threads", user)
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

    def append(self, turn: Turn) -> None:
        self.length += 1
        self._title = self._title or " ".join(turn.message.split())[:TITLE_CHARS]
        self.update(turn)

    def update(self, turn: Turn) -> None:
        """Replace the last turn."""
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        entry = {"title": self._title, "updated": now, "turns": self.length}
        # As one string, since tools return what JSON columns refuse: NUL, NaN, huge integers.
        record = {"turn": json.dumps(turn.to_dict(), default=str, separators=(",", ":"))}
        self._memory.store.batch(
            [
                PutOp(self._turns, _turn_key(self.length), record, index=False),
                PutOp(self._index, self.id, entry, index=False),
            ]
        )

    def read(self) -> list[Turn]:
        items = self._memory.store.search(self._turns, limit=EVERYTHING)
        return [_decode(item) for item in sorted(items, key=lambda item: int(item.key))]

    def delete(self) -> bool:
        self.load()
        self._memory.checkpointer.delete_thread(self.key)
        self.files.delete()
        turns = [PutOp(self._turns, _turn_key(n + 1), None) for n in range(self.length)]
        self._memory.store.batch([*turns, PutOp(self._index, self.id, None)])
        return self.length > 0


def _turn_key(number: int) -> str:
    return f"{number:06}"


def _decode(item: Item) -> Turn:
    data = json.loads(item.value["turn"])
    for call in (*data["skill_calls"], *data["pending"]):
        if too_deep(call["args"]):  # the first release let these in, and nothing can show them
            call["args"] = {name: json.dumps(value) for name, value in call["args"].items()}
    return Turn.from_dict(data)


class Threads:
    """List, read and delete threads. Two users may use one thread id without meeting."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def list(self, user: str = DEFAULT_USER) -> list[ThreadInfo]:
        """The user's threads, the latest first."""
        check_name("user name", user)
        items = self._memory.store.search(namespace("threads", user), limit=EVERYTHING)
        threads = [ThreadInfo(id=item.key, **item.value) for item in items]
        return sorted(threads, key=lambda thread: thread.updated, reverse=True)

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
        """Delete the transcript, files and checkpoints. Returns whether the thread existed."""
        thread = Thread(self._memory, thread_id, user)
        deadline = time.monotonic() + DELETE_WAIT_SECONDS
        with closing(self._memory.locks.join(thread.key)) as ticket:
            while not ticket.try_enter():
                if time.monotonic() > deadline:
                    raise ThreadBusy(f"Thread {thread_id!r} is in mid-turn. Stop it, then delete.")
                time.sleep(POLL_SECONDS)
            return thread.delete()
