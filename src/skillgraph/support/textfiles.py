"""Read text files as people really save them, and write files whole or not at all."""

import logging
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from skillgraph.errors import SkillgraphError

logger = logging.getLogger(__name__)

# Given the whole file, chardet misreads a CSV's few words among its many figures, and takes a log's
# colour codes for binary data.
_NO_CLUE = re.compile(rb"[\d\s.,;:/-]{8,}|\x1b")
# Below this confidence a guess is chance: the file is damaged UTF-8, or has hardly any words.
_CHANCE = 0.025


class UnreadableFile(SkillgraphError):
    """A file is missing, too large or not text."""


def decode(data: bytes, name: str = "The file") -> str:
    """Turn bytes into text with plain newlines. A code page is a guess, which a warning names."""
    import chardet

    found = chardet.detect(
        data if b"\0" in data else _NO_CLUE.sub(b" ", data),
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["cp1257", "cp1258"],  # too easily taken for Windows-1252
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
    )
    encoding = found["encoding"]
    if found["confidence"] < _CHANCE:
        encoding = "cp1252" if data.decode(errors="ignore").isascii() else None
    refusal = f"{name} is binary, damaged, or text in an unknown encoding. Save it as UTF-8."
    if not encoding:
        raise UnreadableFile(refusal)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise UnreadableFile(refusal) from None
    if "\0" in text:
        raise UnreadableFile(refusal)
    if not (encoding.startswith("utf") or text.isascii()):
        _say_guess(name, encoding)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@lru_cache(maxsize=1000)  # once for a file
def _say_guess(name: str, encoding: str) -> None:
    logger.warning(
        "%s is not valid UTF-8, so it was read as %s. If letters look wrong, save it as UTF-8.",
        name,
        encoding,
    )


def read_text(path: Path, max_bytes: int = 1_000_000) -> str:
    """Read a text file of at most `max_bytes`."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise UnreadableFile(f"{path} is not a regular file. Name a text file.")
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableFile(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise UnreadableFile(f"{path} is over the limit of {max_bytes:,} bytes. Shorten it.")
    return decode(data, str(path))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to fill, which takes the place of `path` only if the block finishes."""
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file so that a reader sees the old content or the new, never a part."""
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
