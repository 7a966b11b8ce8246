"""Split a document into short passages that know their source."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from skillgraph.retrieval import unread
from skillgraph.retrieval.documents import PACKED, sections

PASSAGE_CHARACTERS = 600  # well inside what the embedding model reads

_HEADING_MARK = re.compile(r"^#+ ", re.MULTILINE)
_TABLE = re.compile(r"(^\|.*\n\|[-:| ]+(?:\n\|.*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Passage:
    source: str
    """The file, then the heading or page."""
    text: str


def passages_of(data: bytes, name: str) -> list[Passage]:
    """Split a file at its pages, slides or headings, and then by length."""
    return [
        Passage(f"{name}, {place}" if place else name, chunk)
        for place, text in _parts(data, name)
        for chunk in (_rows(text) if name.lower().endswith((".csv", ".tsv")) else _chunks(text))
    ]


def _parts(data: bytes, name: str) -> Iterator[tuple[str, str]]:
    for place, whole in sections(data, name):
        text = unread.NOTE.sub(" ", whole)
        if name.lower().endswith((".html", ".htm")):
            from markdownify import markdownify

            yield from _under_headings(markdownify(text, heading_style="atx", sup_symbol="^"))
        elif not place and name.lower().endswith((".md", ".markdown", *PACKED)):
            yield from _under_headings(text)
        else:
            yield place, _HEADING_MARK.sub("", text) if place else text


def _chunks(text: str) -> Iterator[str]:
    for place, part in enumerate(_TABLE.split(text)):
        yield from _rows(part) if place % 2 else _prose(part)


def _prose(text: str) -> list[str]:
    chunks = _split(_tidy(text), ["\n\n", ". ", "。"], PASSAGE_CHARACTERS // 8)
    return [" ".join(chunk.split()) for chunk in chunks]


def _rows(table: str) -> list[str]:
    """Rows stay whole and on lines of their own, and each passage repeats the header."""
    header, *rows = [row for row in table.splitlines() if row.strip("|-:,;\t ")] or [""]
    if not rows or len(header) > PASSAGE_CHARACTERS:
        return _split(table, ["\n"])
    return [f"{header}\n{chunk}" for chunk in _split("\n".join(rows), ["\n"])]


def _split(text: str, breaks: list[str], overlap: int = 0) -> list[str]:
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    splitter = RecursiveCharacterTextSplitter(
        [*breaks, " ", ""],
        keep_separator="end",
        chunk_size=PASSAGE_CHARACTERS,
        chunk_overlap=overlap,
    )
    return splitter.split_text(text)


def _tidy(text: str) -> str:
    """Unwrap paragraphs, so that passages break in the same places however lines were ended."""
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    paragraphs = "\n".join(lines).split("\n\n")
    return "\n\n".join(" ".join(words) for part in paragraphs if (words := part.split()))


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
