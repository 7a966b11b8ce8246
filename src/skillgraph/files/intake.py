"""Check a message's files before anything is kept, so that a bad one is refused by name."""

import os
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal
from zipfile import is_zipfile

from skillgraph.files.giving import safe_name
from skillgraph.files.tables.layout import TABLES
from skillgraph.files.tables.loaded import load
from skillgraph.memory.files import check_size
from skillgraph.retrieval.documents import document_text
from skillgraph.support.textfiles import UnreadableFile

MAX_FILES = 10

Attachment = str | os.PathLike[str] | tuple[str, bytes]

_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_UNREAD = (".pages", ".numbers", ".key", ".heic")
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}


def kind_of(name: str) -> Literal["table", "image", "archive", "document"]:
    if name.lower().endswith(".zip"):
        return "archive"
    if name.lower().endswith(TABLES):
        return "table"
    return "image" if name.lower().endswith(_IMAGES) else "document"


def image_type(data: bytes) -> str | None:
    """By its first bytes, since pictures are often saved under the wrong ending."""
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "image/webp"
    return next((f"image/{t}" for start, t in _SIGNATURES.items() if data.startswith(start)), None)


def checked(attachments: Sequence[Attachment]) -> list[tuple[str, bytes]]:
    if len(attachments) > MAX_FILES:
        raise UnreadableFile(
            f"The message has {len(attachments)} files, and the limit is {MAX_FILES}. "
            "Send the others with the next message."
        )
    files = [_loaded(attachment) for attachment in attachments]
    for name, data in files:
        _check(name, data)
    return files


def _loaded(attachment: Attachment) -> tuple[str, bytes]:
    match attachment:
        case (str(name), bytes(data)):
            return safe_name(name), data
        case str() | os.PathLike():
            path = Path(attachment).expanduser()
            try:
                if not path.is_file():
                    raise UnreadableFile(f"{path} is not a file. Name one that exists.")
                check_size(path.name, path.stat().st_size)
                return safe_name(path.name), path.read_bytes()
            except OSError as error:
                raise UnreadableFile(f"Cannot read {path}: {error.strerror}.") from error
    raise UnreadableFile(f"{attachment!r:.60} is no file. Give a path, or (name, bytes).")


def _check(name: str, data: bytes) -> None:
    check_size(name, len(data))
    if not data:
        raise UnreadableFile(f"{name} is empty. Save it again.")
    kind = kind_of(name)
    if name.lower().endswith(_UNREAD) or (kind == "archive" and not is_zipfile(BytesIO(data))):
        raise UnreadableFile(
            f"{name} is in a format that is not read. Save it as PDF, DOCX, PPTX, XLSX, CSV, "
            "text, PNG or JPEG."
        )
    if kind == "table":
        load(name, data)
    elif kind == "document":
        document_text(data, name)
    elif kind == "image" and not image_type(data):
        raise UnreadableFile(f"{name} must be a PNG, JPEG, GIF or WebP image. Save it as one.")
