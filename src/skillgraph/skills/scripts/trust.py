"""Which skills the user has trusted. The record is in their home, so no skill can bring its own."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from skillgraph.settings import settings
from skillgraph.support.textfiles import write_atomically

ADDED = ".added-from"
"""The file by which `skills add` marks a copy. None of such a skill's code runs untrusted."""

_NOT_ITS_OWN = ("__pycache__", ".git", ".DS_Store", ".ipynb_checkpoints")


def was_added(folder: Path) -> bool:
    return any((place / ADDED).exists() for place in (folder, *folder.parents))


def is_trusted(folder: Path) -> bool:
    """Trust is for the files as they were. Any change ends it."""
    record = _record(folder)
    return record.is_file() and record.read_text("ascii") == _digest(folder)


def was_trusted(folder: Path) -> bool:
    return _record(folder).is_file()


def set_trust(doc: Path, trusted: bool) -> None:
    """`doc` is the skill's SKILL.md."""
    record = _record(doc.parent)
    if trusted:
        record.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(record, _digest(doc.parent))
    else:
        record.unlink(missing_ok=True)
    with suppress(OSError):
        doc.touch()  # so that a running agent loads it again


def own_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if name not in _NOT_ITS_OWN)
        yield from (Path(parent, name) for name in sorted(files) if name not in _NOT_ITS_OWN)


def _record(folder: Path) -> Path:
    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:32]
    return settings().home / "trusted-skills" / name


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in filter(Path.is_file, own_files(folder)):
        with file.open("rb") as content:
            digest.update(os.fsencode(file.relative_to(folder)) + b"\0")
            digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()
