"""Read text files as people really save them, and write files whole or not at all."""

import codecs
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillgraph.errors import SkillgraphError

# UTF-32's marks begin with UTF-16's, so they are tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class UnreadableFile(SkillgraphError):
    """A file is missing, too large or not text."""


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    # In unmarked UTF-16, Latin text has a zero in every second byte.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 and min(even, odd) < len(data) / 40:
        return ("utf-16-le" if odd > even else "utf-16-be",)
    # Western text has no whole words of accented letters. GBK or Cyrillic would come out as those.
    if any(len(set(run)) > 2 for run in re.findall(rb"[\xa1-\xfe]{4,}", data[:100_000])):
        return ("utf-8",)
    return ("utf-8", "cp1252")


def decode(data: bytes, name: str = "The file") -> str:
    """Turn UTF-8, UTF-16, UTF-32 or Windows-1252 into text with plain newlines."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise UnreadableFile(f"{name} is binary, or text in an unknown encoding. Save it as UTF-8.")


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
