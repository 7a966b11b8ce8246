"""Read a folder of text, PDF and Office files as short passages that know their source."""

import logging
import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from skillgraph.errors import SkillgraphError
from skillgraph.extras import MissingExtra
from skillgraph.retrieval import office
from skillgraph.surrogates import well_formed
from skillgraph.textfiles import UnreadableFile, read_text

ECONOMY = Path(__file__).with_name("economy")

MARKDOWN = (".md", ".markdown")
PACKED = (".pdf", ".docx", ".pptx", *office.SPREADSHEETS)
SUFFIXES = (".txt", *PACKED, *MARKDOWN)
UNSUPPORTED = (".doc", ".odt", ".pages", ".ppt", ".rtf", ".epub", ".html")
MAX_FILES = 5_000
MAX_TEXT_BYTES = 5_000_000
MAX_PDF_BYTES = 50_000_000  # and for Office files
PASSAGE_CHARACTERS = 600  # well inside what the embedding model reads

# pypdf logs each flaw that it works around.
logging.getLogger("pypdf").setLevel(logging.ERROR)


class DocumentError(SkillgraphError):
    """A folder of documents cannot be used."""


@dataclass(frozen=True)
class Passage:
    source: str
    """The file, then the heading or page."""
    text: str


def document_files(folder: Path) -> list[Path]:
    """The documents in `folder` and below it, in order, leaving out hidden ones."""
    if not folder.is_dir():
        raise DocumentError(f"{folder} is not a folder. Name one that holds your documents.")
    files: list[Path] = []
    for parent, children, names in os.walk(folder):
        children[:] = [name for name in children if not name.startswith((".", "__MACOSX"))]
        files += [
            Path(parent, name)
            for name in names
            if name.lower().endswith(SUFFIXES + UNSUPPORTED) and not name.startswith((".", "~$"))
        ]
        if len(files) > MAX_FILES:
            raise DocumentError(f"{folder} has over {MAX_FILES:,} documents. Name a smaller one.")
    return sorted(files, key=Path.as_posix)


def folder_stamp(folder: Path) -> list[tuple[Path, int, int]]:
    """A value that changes when a document is added, edited or removed."""
    stamps = []
    for file in document_files(folder):
        with suppress(OSError):  # reading it will say why
            status = file.stat()
            stamps.append((file, status.st_mtime_ns, status.st_size))
    return stamps


def read_passages(file: Path, name: str) -> list[Passage]:
    """Split a file, cited as `name`, at its headings or pages and then by length."""
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    splitter = RecursiveCharacterTextSplitter(
        ["\n\n", ". ", "。", " ", ""],
        keep_separator="end",
        chunk_size=PASSAGE_CHARACTERS,
        chunk_overlap=PASSAGE_CHARACTERS // 8,
    )
    passages = [
        Passage(well_formed(f"{name}, {place}" if place else name), " ".join(chunk.split()))
        for place, text in _sections(file)
        for chunk in splitter.split_text(_tidy(well_formed(text)))
    ]
    if not passages:
        cause = "A scan needs OCR first." if file.suffix.lower() == ".pdf" else "Fill or remove it."
        raise UnreadableFile(f"{file} has no text. {cause}")
    return passages


def _tidy(text: str) -> str:
    """Unwrap paragraphs, so that passages break in the same places however lines were ended."""
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    paragraphs = "\n".join(lines).split("\n\n")
    return "\n\n".join(" ".join(words) for part in paragraphs if (words := part.split()))


def _sections(file: Path) -> Iterator[tuple[str, str]]:
    suffix = file.suffix.lower()
    if suffix in UNSUPPORTED:
        raise UnreadableFile(f"{file} is in a format that is not read. Save it as PDF or text.")
    if suffix in PACKED:
        try:
            if not file.is_file() or file.stat().st_size > MAX_PDF_BYTES:
                raise UnreadableFile(f"{file} must be a file of at most {MAX_PDF_BYTES:,} bytes.")
            yield from _unpacked(file.read_bytes(), str(file))
        except OSError as error:
            raise UnreadableFile(f"Cannot read {file}: {error.strerror}.") from error
        except MissingExtra as error:  # the folder's other files are still searched
            raise UnreadableFile(str(error)) from error
    elif suffix in MARKDOWN:
        yield from _under_headings(read_text(file, MAX_TEXT_BYTES))
    else:
        yield "", read_text(file, MAX_TEXT_BYTES)


def packed_text(data: bytes, name: str) -> str:
    """A PDF or an Office file as one text, with its pages, slides or sheets marked."""
    parts = (
        text if text.startswith(place) else f"[{place}]\n{text}"
        for place, text in _unpacked(data, name)
        if text.strip()
    )
    return well_formed("\n\n".join(parts))


def _unpacked(data: bytes, name: str) -> list[office.Section]:
    readers = {".pdf": _pages, ".docx": office.word_sections, ".pptx": office.slide_sections}
    return readers.get(Path(name).suffix.lower(), office.sheet_sections)(data, name)


def _under_headings(markdown: str) -> Iterator[tuple[str, str]]:
    from markdown_it import MarkdownIt

    lines = markdown.split("\n")
    tokens = MarkdownIt().parse(markdown)
    # Underlined headings stay in the text: front matter's closing rule looks just like one.
    headings = [
        (token.map[0], len(token.markup), _tidy(content.content))
        for token, content in pairwise(tokens)
        if token.type == "heading_open" and token.markup.startswith("#") and token.map
    ]
    headings.append((len(lines), 0, ""))
    yield "", "\n".join(lines[: headings[0][0]])
    above: dict[int, str] = {}
    for (start, level, title), (end, next_level, _) in pairwise(headings):
        above = {outer: name for outer, name in above.items() if outer < level}
        # The top heading usually repeats the file's name.
        trail = [name for outer, name in above.items() if outer > 1]
        above[level] = title
        text = "\n".join(lines[start + 1 : end])
        if text.strip() or next_level <= level:
            yield " > ".join([*trail, title])[-150:], text.strip() or title


def _pages(data: bytes, name: str) -> list[tuple[str, str]]:
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    try:
        texts = [page.extract_text() for page in PdfReader(BytesIO(data)).pages]
    except FileNotDecryptedError:
        raise UnreadableFile(f"{name} needs a password. Save a copy without one.") from None
    except Exception as error:  # a damaged PDF can raise nearly anything
        raise UnreadableFile(f"{name} is not a readable PDF ({error}). Export it again.") from error
    # NFKC undoes typeset ligatures, which would hide words from keyword search.
    return [(f"page {n}", unicodedata.normalize("NFKC", text)) for n, text in enumerate(texts, 1)]
