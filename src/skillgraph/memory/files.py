"""A thread's files. They are in the store, so any worker has them and they go with the thread.

Two lists share one set of contents. The first has what the user attached or was given, and never
changes, so that an old turn's download stays right. The second is the working folder, where the
model and its commands change files freely.
"""

import base64
import hashlib
import mimetypes
import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import count
from pathlib import PurePosixPath
from typing import Any, NamedTuple, Self

from langgraph.config import get_config, get_store
from langgraph.store.base import BaseStore, GetOp, Item, PutOp

from skillgraph.events import File
from skillgraph.memory.base import namespace
from skillgraph.support.textfiles import UnreadableFile

MAX_FILE_BYTES = 20_000_000
MAX_THREAD_BYTES = 100_000_000
MAX_THREAD_FILES = 200
MAX_FOLDER_BYTES = 100_000_000
MAX_FOLDER_FILES = 2_000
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
_changing = threading.RLock()  # a turn's tools may run at once


class _Entry(NamedTuple):
    name: str
    media_type: str
    size: int
    digest: str
    is_attached: bool = False

    @classmethod
    def of(cls, name: str, data: bytes) -> Self:
        kind = _TYPES.guess_type(f"f{PurePosixPath(name).suffix.lower()}")[0]
        return cls(name, kind or _ANY_TYPE, len(data), hashlib.sha256(data).hexdigest())

    @property
    def file(self) -> File:
        return File(self.name, self.media_type, self.size)


class _Index(NamedTuple):
    """The two lists, each by name."""

    all: dict[str, _Entry]
    folder: dict[str, _Entry]

    def digests(self) -> set[str]:
        return {entry.digest for entries in self for entry in entries.values()}


class _Stored:
    """One item of the store has the index, and one more has each content."""

    def __init__(self, store: BaseStore, thread_key: str) -> None:
        self._store, self._place = store, namespace("files", thread_key)

    def exists(self) -> bool:
        return self._store.get(self._place, "list") is not None

    def index(self) -> _Index:
        item = self._store.get(self._place, "list")
        lists = item.value if item else {"all": []}
        # A thread from before there were working folders has all of its files in one.
        both = (lists["all"], lists.get("folder", lists["all"]))
        return _Index(*({entry["name"]: _Entry(**entry) for entry in each} for each in both))

    def contents(self, entries: Iterable[_Entry]) -> dict[str, bytes]:
        entries = list(entries)
        digests = list({entry.digest for entry in entries})
        items = self._store.batch([GetOp(self._place, digest) for digest in digests])
        found = {i.key: base64.b64decode(i.value["base64"]) for i in items if isinstance(i, Item)}
        return {entry.name: found[entry.digest] for entry in entries if entry.digest in found}

    def save(self, index: _Index, contents: Iterable[bytes]) -> None:
        """Store the index with its new contents, and drop those that nothing refers to."""
        _check_room(index)
        values: dict[str, Any] = dict.fromkeys(self.index().digests() - index.digests())
        for data in contents:
            values[hashlib.sha256(data).hexdigest()] = {"base64": base64.b64encode(data).decode()}
        values["list"] = {
            name: [entry._asdict() for entry in entries.values()]
            for name, entries in index._asdict().items()
        }
        self._store.batch([PutOp(self._place, *item, index=False) for item in values.items()])

    def delete(self) -> None:
        if self.exists():
            keys = (*self.index().digests(), "list")
            self._store.batch([PutOp(self._place, key, None) for key in keys])


class Folder:
    """A thread's working folder. A path that ends in "/" stands for an empty folder."""

    lock = _changing
    """Hold it between reading a file and writing what was made from it."""

    def __init__(self, stored: _Stored) -> None:
        self._stored = stored

    def all(self) -> list[File]:
        """Its files, in order of path."""
        entries = sorted(self._stored.index().folder.values())
        return [entry.file for entry in entries if not entry.name.endswith("/")]

    def read(self, path: str) -> bytes:
        entries = self._stored.index().folder
        if path not in entries:
            nearest = ", ".join(get_close_matches(path[:200], entries, cutoff=0)) or "none"
            raise UnreadableFile(
                f"The working folder has no file {path[:200]!r}. The nearest are: {nearest}."
            )
        return self._stored.contents([entries[path]])[path]

    def contents(self) -> dict[str, bytes]:
        return self._stored.contents(self._stored.index().folder.values())

    def exists(self) -> bool:
        """True from the first update until the thread is deleted."""
        return self._stored.exists()

    def update(self, files: Mapping[str, bytes], removed: Iterable[str] = ()) -> None:
        """Make all of the changes, or none."""
        with _changing:
            index = self._stored.index()
            for path in removed:
                index.folder.pop(path, None)
            index.folder.update({path: _Entry.of(path, data) for path, data in files.items()})
            parents = {path[:n] for path in index.folder for n, c in enumerate(path) if c == "/"}
            if both := parents & index.folder.keys():
                raise UnreadableFile(f"{min(both)} cannot be both a file and a folder. Rename one.")
            self._stored.save(index, files.values())


class ThreadFiles:
    """A name never changes its content: another file of that name becomes NAME-2."""

    def __init__(self, store: BaseStore, thread_key: str) -> None:
        self._stored = _Stored(store, thread_key)
        self.folder = Folder(self._stored)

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
        return [entry.file for entry in self._stored.index().all.values()]

    def digests(self, attached_only: bool = False) -> dict[str, str]:
        """For each name, a hash of the content."""
        entries = self._stored.index().all.values()
        return {e.name: e.digest for e in entries if e.is_attached or not attached_only}

    def read(self, name: str) -> bytes:
        entries = self._stored.index().all
        if not (found := self._stored.contents([entries[name]] if name in entries else [])):
            names = ", ".join(entries) or "none"
            raise UnreadableFile(f"This thread has no file {name[:200]!r}. It has: {names}.")
        return found[name]

    def add(
        self, files: Sequence[tuple[str, bytes]], attached: bool = False, to_folder: bool = True
    ) -> tuple[File, ...]:
        """Keep all of them, or none. With `to_folder`, they appear in the working folder too."""
        if not files:
            return ()
        with _changing:
            index, added = self._stored.index(), []
            for name, data in files:
                entry = _Entry.of(name, data)
                taken = [*index.all.values(), *(index.folder.values() if to_folder else ())]
                name = _free_name(entry, taken)
                is_attached = attached or (name in index.all and index.all[name].is_attached)
                index.all[name] = entry = entry._replace(name=name, is_attached=is_attached)
                if to_folder:
                    index.folder[name] = entry
                added.append(entry.file)
            self._stored.save(index, (data for _, data in files))
        return tuple(dict.fromkeys(added))

    def detach(self, names: Collection[str]) -> None:
        """Tools no longer read these as attachments. The user can still download them."""
        with _changing:
            index = self._stored.index()
            if not (entries := [index.all[name] for name in names if name in index.all]):
                return
            for entry in entries:
                index.all[entry.name] = entry._replace(is_attached=False)
                # A copy that the model has changed is its own work, and stays.
                if (copy := index.folder.get(entry.name)) and copy.digest == entry.digest:
                    del index.folder[entry.name]
            self._stored.save(index, ())

    def delete(self) -> None:
        self._stored.delete()


def _free_name(new: _Entry, taken: Sequence[_Entry]) -> str:
    """A name that no other content has, and no folder. Case is ignored, as on most disks."""
    path = PurePosixPath(new.name)
    numbered = (f"{path.stem}-{number}{path.suffix}" for number in count(2))
    name = new.name
    while same := [e for e in taken if e.name.partition("/")[0].casefold() == name.casefold()]:
        if all(e.digest == new.digest and "/" not in e.name for e in same):
            return same[0].name
        name = next(numbered)
    return name


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableFile(
            f"{name} has {size:,} bytes, and the limit is {MAX_FILE_BYTES:,}. Send a part of it."
        )


def _check_room(index: _Index) -> None:
    files, folder = index.all.values(), index.folder.values()
    for file in (*files, *folder):
        check_size(file.name, file.size)
    if len(files) > MAX_THREAD_FILES or sum(file.size for file in files) > MAX_THREAD_BYTES:
        raise UnreadableFile(
            f"A thread holds {MAX_THREAD_FILES} files of {MAX_THREAD_BYTES:,} bytes in all, and "
            "this would pass that. Start a new thread."
        )
    if len(folder) > MAX_FOLDER_FILES or sum(file.size for file in folder) > MAX_FOLDER_BYTES:
        raise UnreadableFile(
            f"A working folder holds {MAX_FOLDER_FILES:,} files of {MAX_FOLDER_BYTES:,} bytes in "
            "all, and this would pass that. Delete some, or start a new thread."
        )
