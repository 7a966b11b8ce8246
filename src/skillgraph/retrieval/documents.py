"""Any document as text, for attachments, `read_file` and folders alike. No file is sent out."""

import hashlib
import os
import re
import threading
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from cachetools import LRUCache, cached

from skillgraph.errors import SkillgraphError, extra
from skillgraph.retrieval import unread
from skillgraph.support.textfiles import UnreadableFile, decode
from skillgraph.support.untrusted import well_formed

ECONOMY = Path(__file__).with_name("economy")

PACKED = (
    *(".pdf", ".docx", ".docm", ".doc", ".odt", ".rtf", ".epub"),
    *(".pptx", ".pptm", ".ppsx", ".ppt", ".pps", ".odp"),
    *(".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
)
MAX_FILES = 20_000
MAX_TEXT_BYTES = 5_000_000
MAX_PACKED_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000

_KEPT_CHARACTERS = 50_000_000
_ESCAPE = re.compile(r"\\([][$*_<#.]|\\(?!\s))")  # Markdown's, which would change $5 and C:\Users
# The parts of an XLSX or ODS file that anydoc passes over.
_BESIDE_CELLS = re.compile(r"xl/(media/|charts/|comments)|Pictures/|Object ")

PlacedText = tuple[str, str]
"""A page or slide, if the format has them, and its text."""


class DocumentError(SkillgraphError):
    """A folder of documents cannot be used."""


def document_text(data: bytes, name: str) -> str:
    """A document as one text, with its pages or slides marked.

    In a turn, the user gets a caution about any part that could not be read.
    """
    whole = "\n\n".join(f"[{at}]\n{text}" if at else text for at, text in sections(data, name))
    if missed := unread.listed(whole):
        unread.caution(f"{name}: Not read: {missed}.")
    return whole


@cached(
    LRUCache(_KEPT_CHARACTERS, getsizeof=lambda found: 1000 + len(str(found))),
    key=lambda data, name: (hashlib.sha256(data).digest(), name.lower().endswith(PACKED)),
    condition=threading.Condition(),
)
def sections(data: bytes, name: str) -> tuple[PlacedText, ...]:
    """Kept in memory by content, so a file is parsed once however often it is read or searched."""
    if name.lower().endswith(PACKED) or data.startswith((b"%PDF-", b"PK\x03\x04")):
        found = _unpacked(data, name)
    else:
        found = [("", decode(data, name))]
    return tuple((place, well_formed(text)) for place, text in found if text.strip())


def _unpacked(data: bytes, name: str) -> list[PlacedText]:
    if name.lower().endswith(".zip"):
        raise UnreadableFile(f"{name} is a ZIP file. Unpack it, as with `python -m zipfile -e`.")
    with extra("documents", f"Reading {name}"):
        import anydoc
        from pypdf.errors import FileNotDecryptedError

        from skillgraph.retrieval import ooxml, pdf

    try:
        kind = anydoc.format_from_bytes(data) or anydoc.format_from_path(well_formed(name))
        if kind == "pdf":
            return list(pdf.pages(data))
        is_zip = zipfile.is_zipfile(BytesIO(data))
        parts = zipfile.ZipFile(BytesIO(data)).infolist() if is_zip else []
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise anydoc.ResourceLimitError(f"over {MAX_UNPACKED_BYTES:,} bytes unpacked")
        if is_zip and kind in ("docx", "pptx"):
            data = ooxml.as_seen(data)
        text = _ESCAPE.sub(r"\1", anydoc.to_markdown_bytes(data, kind, ocr="reject")).strip()
    except (anydoc.EncryptedError, FileNotDecryptedError):
        raise UnreadableFile(f"{name} needs a password. Save a copy without one.") from None
    except anydoc.ResourceLimitError as error:
        raise UnreadableFile(f"{name} is too large ({error}). Save a part of it.") from error
    except Exception as error:  # a damaged file can raise nearly anything
        raise UnreadableFile(
            f"{name} cannot be opened ({str(error)[:100]}). It is damaged, or is not what its "
            "name says. Save it again, as PDF or DOCX."
        ) from error
    if kind == "pptx":
        _, *slides = ooxml.SLIDE.split(text)
        return list(zip(slides[::2], map(str.strip, slides[1::2]), strict=True))
    if kind not in ("docx", "xlsx", "ods"):
        return [("", f"{unread.BODY_ONLY}\n\n{text}")]
    if any(_BESIDE_CELLS.match(part.filename) for part in parts):
        return [("", f"{unread.note('pictures, charts or comments on the sheets')}\n\n{text}")]
    return [("", text)]


def size_limit(name: str) -> int:
    return MAX_PACKED_BYTES if name.lower().endswith(PACKED) else MAX_TEXT_BYTES


def document_files(folder: Path) -> list[Path]:
    """All that is not hidden in `folder` and below it, in order.

    A folder that is closed or is a link is listed in place of its files, to be named as skipped.
    """
    if not folder.is_dir():
        raise DocumentError(f"{folder} is not a folder. Name one that holds your documents.")
    files: list[Path] = []
    closed: list[OSError] = []
    for parent, children, names in os.walk(folder, onerror=closed.append):
        children[:] = [name for name in children if not name.startswith((".", "__MACOSX"))]
        names += [name for name in children if Path(parent, name).is_symlink()]
        files += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
        if len(files) > MAX_FILES:
            raise DocumentError(f"{folder} has over {MAX_FILES:,} files. Name a smaller one.")
    return sorted([*files, *(Path(error.filename) for error in closed)], key=Path.as_posix)


def folder_stamp(folder: Path) -> list[tuple[Path, int, int]]:
    """A value that changes when a document is added, edited or removed."""
    stamps = []
    for file in document_files(folder):
        with suppress(OSError):  # reading it will say why
            status = file.stat()
            stamps.append((file, status.st_mtime_ns, status.st_size))
    return stamps
