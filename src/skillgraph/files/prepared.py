"""What is built from a thread's files, kept so that the next question need not build it again."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from skillgraph.files.giving import thread_files
from skillgraph.files.intake import kind_of
from skillgraph.memory.files import ThreadFiles
from skillgraph.support.textfiles import UnreadableFile

T = TypeVar("T")

_KEPT = 8
_built: dict[object, Any] = {}
_lock = threading.Lock()


def attached(kind: str) -> dict[str, str]:
    """The running thread's attachments of one kind, each with a hash of its content."""
    files = ThreadFiles.current()
    digests = files.digests(attached_only=True) if files else {}
    return {name: digest for name, digest in digests.items() if kind_of(name) == kind}


def prepared(kind: str, build: Callable[[Sequence[tuple[str, bytes]]], T]) -> T:
    if not (digests := attached(kind)):
        raise UnreadableFile(f"No {kind} is attached to this conversation. Ask the user for one.")
    key = (build, *digests.items())
    with _lock:
        found: T | None = _built.pop(key, None)
    if found is None:
        found = build([(name, thread_files().read(name)) for name in digests])
    with _lock:
        _built[key] = found
        if len(_built) > _KEPT:
            del _built[next(iter(_built))]
    return found
