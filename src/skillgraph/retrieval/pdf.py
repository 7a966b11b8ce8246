"""A PDF's pages as Markdown.

pdf-inspector, the engine inside anydoc, finds columns and tables, but leaves out what it takes
for clutter. So each page is held against its plain text from pypdf, which leaves out nothing.
"""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from typing import Any

import pdf_inspector
from pypdf import PageObject, PdfReader
from pypdf.generic import DictionaryObject

from skillgraph.retrieval import unread

# Ligatures and look-alikes, which hide words from a search. NFKC on all text makes 10³ into 103.
_TYPESET = re.compile("[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]")
_SHIFT = re.compile(r"<su[pb]>|(?<=\d)(?=[¹²³⁰-₉])")
_HIDDEN = 2  # among an annotation's flags

# pypdf logs each flaw that it works around.
logging.getLogger("pypdf").setLevel(logging.ERROR)


def pages(data: bytes) -> Iterator[tuple[str, str]]:
    reader = PdfReader(BytesIO(data))
    originals = list(reader.pages)
    try:
        layouts = pdf_inspector.extract_pages_markdown_bytes(data).pages
        items = pdf_inspector.extract_text_with_positions_bytes(data)
    except ValueError:  # pypdf has mended a file that the other refuses
        layouts, items = [], []
    markdown = {layout.page + 1: layout.markdown for layout in layouts}
    doubts = {layout.page + 1: layout.ocr_reason or "" for layout in layouts}
    with_pictures = {item.page for item in items if item.item_type == "image"}
    for number, page in enumerate(originals, 1):
        plain, doubt = _plain_text(page), doubts.get(number, "")
        text = _complete(markdown.get(number, ""), plain)
        parts = [
            text,
            *(remark for remark in dict.fromkeys(_annotations(page)) if remark not in text),
        ]
        if doubt == "scanned" or (doubt and not plain.strip()):
            parts.append(unread.note(f"the scan or drawing on page {number}, which needs OCR"))
        elif "garbled" in doubt:
            parts.append(unread.note(f"the font of page {number}, so letters may be wrong"))
        elif number in with_pictures:
            parts.append(unread.PICTURE)
        whole = "\n\n".join(filter(None, map(str.strip, parts)))
        yield f"page {number}", _TYPESET.sub(lambda m: unicodedata.normalize("NFKC", m[0]), whole)


def _complete(markdown: str, plain: str) -> str:
    """The Markdown and any whole lines that it lacks. If it lacks more, the plain text."""
    lacking = _letters(plain) - _letters(re.sub(r"</?\w+>", "", markdown))
    lines = []
    for line in plain.splitlines():
        if (letters := _letters(line)) and letters <= lacking:
            lacking -= letters
            lines.append(line)
    shifted = unicodedata.normalize("NFKC", _SHIFT.sub("^", markdown))
    powers_kept = all(power in shifted for power in re.findall(r"\d\^\d", plain))
    if markdown and powers_kept and not lacking:
        return "\n".join([markdown, *lines])
    # Plain text shows neither an empty cell nor a line through a price.
    if drawn := re.findall(r"^\|.*|<s>.*?</s>", markdown, re.MULTILINE):
        return "\n".join([plain, "\n[This page's tables and struck-out text, again]", *drawn])
    return plain


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKC", text)))


def _plain_text(page: PageObject) -> str:
    """With ^ before small digits that follow digits, so that 10^6 does not become 106."""
    parts, last_size = [""], 0.0

    def add(text: str, _page_matrix: Any, matrix: list[float], _font: Any, size: float) -> None:
        nonlocal last_size
        if text:
            size *= abs(matrix[0])
            raised = size < 0.9 * last_size and re.fullmatch(r"\d[-−\d]", parts[-1][-1:] + text[0])
            parts.append(f"^{text}" if raised else text)
            last_size = size

    plain = page.extract_text(visitor_text=add)
    # The visitor meets the text of a nested drawing twice, so it only says where the marks go.
    for before, part in pairwise(parts):
        if part.startswith("^"):
            plain = plain.replace(before + part[1:], before + part, 1)
    return plain


def _annotations(page: PageObject) -> Iterator[str]:
    """What people typed onto the page: a form's answers, text boxes and comments."""
    listed = page.annotations
    for reference in listed if isinstance(listed, list) else ():
        found = reference.get_object()
        if not isinstance(found, DictionaryObject) or int(found.get("/F", 0)) & _HIDDEN:
            continue
        if found.get("/Subtype") == "/Widget":
            label = found.get_inherited("/TU") or found.get_inherited("/T", "")
            value = found.get_inherited("/V")
            if isinstance(value, str | list) and value:
                chosen = ", ".join(map(str, value)) if isinstance(value, list) else value
                yield f"{label}: {chosen.removeprefix('/')}"
        elif "/Contents" in found and found.get("/Subtype") not in ("/Link", "/Popup"):
            yield f"[Comment: {found['/Contents']}]"
