"""A thread's files. They are in the store, so any worker has them and they go with the thread."""

import base64
import hashlib
import mimetypes
import threading
from collections.abc import Sequence
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple, Self

from langgraph.config import get_config, get_store
from langgraph.store.base import BaseStore, PutOp

from skillgraph.events import File
from skillgraph.memory.base import namespace
from skillgraph.support.textfiles import UnreadableFile

MAX_FILE_BYTES = 20_000_000
MAX_THREAD_BYTES = 100_000_000
MAX_THREAD_FILES = 200
ATTACHED = "attached"  # in a message's additional_kwargs: the names of its files

_TYPES = mimetypes.MimeTypes()  # Python's own table, which is the same on every system
for _suffix, _type in {
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".webp": "image/webp",
}.items():
    _TYPES.add_type(_type, _suffix)
_ANY_TYPE = "application/octet-stream"
_adding = threading.Lock()  # a turn's tools may run at once


class _Entry(NamedTuple):
    name: str
    media_type: str
    size: int
    digest: str
    is_attached: bool

    @property
    def file(self) -> File:
        return File(self.name, self.media_type, self.size)


class ThreadFiles:
    """A name never changes its content: another file of that name becomes NAME-2."""

    def __init__(self, store: BaseStore, thread_key: str) -> None:
        self._store, self._place = store, namespace("files", thread_key)

    @classmethod
    def current(cls) -> Self | None:
        """The running turn's, if its graph has a thread and a store."""
        try:
            store, key = get_store(), get_config()["configurable"]["thread_id"]
        except (RuntimeError, KeyError, AttributeError):
            return None
        return cls(store, str(key)) if store else None

    def all(self) -> list[File]:
        """The oldest first."""
        return [entry.file for entry in self._index().values()]

    def digests(self, attached_only: bool = False) -> dict[str, str]:
        """For each name, a hash of the content."""
        entries = self._index().values()
        return {e.name: e.digest for e in entries if e.is_attached or not attached_only}

    def read(self, name: str) -> bytes:
        digests = self.digests()
        item = self._store.get(self._place, digests[name]) if name in digests else None
        if item is None:
            names = ", ".join(digests) or "none"
            raise UnreadableFile(f"This thread has no file {name[:200]!r}. It has: {names}.")
        return base64.b64decode(item.value["base64"])

    def add(self, files: Sequence[tuple[str, bytes]], attached: bool = False) -> tuple[File, ...]:
        """Keep all of them, or none."""
        if not files:
            return ()
        with _adding:
            index, added, writes = self._index(), [], []
            for name, data in files:
                digest = hashlib.sha256(data).hexdigest()
                name = _free_name(name, digest, index)
                kind = _TYPES.guess_type(f"f{PurePosixPath(name).suffix.lower()}")[0]
                is_attached = attached or (name in index and index[name].is_attached)
                index[name] = _Entry(name, kind or _ANY_TYPE, len(data), digest, is_attached)
                added.append(index[name].file)
                content = {"base64": base64.b64encode(data).decode()}
                writes.append(PutOp(self._place, digest, content, index=False))
            _check_room([entry.file for entry in index.values()])
            listed = [entry._asdict() for entry in index.values()]
            self._store.batch([*writes, PutOp(self._place, "list", {"all": listed}, index=False)])
        return tuple(dict.fromkeys(added))

    def delete(self) -> None:
        if digests := set(self.digests().values()):
            self._store.batch([PutOp(self._place, key, None) for key in (*digests, "list")])

    def _index(self) -> dict[str, _Entry]:
        item = self._store.get(self._place, "list")
        return {entry["name"]: _Entry(**entry) for entry in item.value["all"]} if item else {}


def _free_name(name: str, digest: str, taken: dict[str, _Entry]) -> str:
    path = PurePosixPath(name)
    known = {other.casefold(): (other, entry.digest) for other, entry in taken.items()}
    for number in count(2):
        other, its_digest = known.get(name.casefold(), (name, digest))
        if its_digest == digest:
            break
        name = f"{path.stem}-{number}{path.suffix}"
    return other


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableFile(
            f"{name} has {size:,} bytes, and the limit is {MAX_FILE_BYTES:,}. Send a part of it."
        )


def _check_room(files: Sequence[File]) -> None:
    for file in files:
        check_size(file.name, file.size)
    if len(files) > MAX_THREAD_FILES or sum(file.size for file in files) > MAX_THREAD_BYTES:
        raise UnreadableFile(
            f"A thread holds {MAX_THREAD_FILES} files of {MAX_THREAD_BYTES:,} bytes in all, and "
            "this would pass that. Start a new thread."
        )
