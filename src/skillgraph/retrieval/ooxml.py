"""Rewrite a DOCX or PPTX file so that anydoc gives what its reader sees.

anydoc passes over page headers, comments, pictures and the bounds of slides, shows hidden text,
and reads a raised 6 after 10 as 106. Here each of them becomes ordinary text, or goes.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from io import BytesIO
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

from lxml import etree  # type: ignore[import-untyped]

from skillgraph.retrieval import unread

SLIDE = re.compile(r"^\ue000(slide \d+.*)$", re.MULTILINE)
"""The line that starts each slide. Its first character is one for private use."""

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}p"

Element = Any  # lxml has no type annotations


def as_seen(data: bytes) -> bytes:
    parser = etree.XMLParser(resolve_entities=False, recover=True)
    with ZipFile(BytesIO(data)) as package:
        files = {name: package.read(name) for name in package.namelist()}
    roots = {
        name: root
        for name, content in files.items()
        if name.endswith((".xml", ".rels")) and content
        if (root := etree.fromstring(content, parser)) is not None
    }
    kinds: dict[str, dict[str, Element]] = defaultdict(dict)
    for name, root in roots.items():
        kinds[etree.QName(root).localname][name] = root
    (_show_slides if kinds["presentation"] else _show_pages)(kinds)
    with ZipFile(result := BytesIO(), "w") as package:
        for name, content in files.items():
            package.writestr(name, etree.tostring(roots[name]) if name in roots else content)
    return result.getvalue()


def _show_pages(kinds: dict[str, dict[str, Element]]) -> None:
    def every(tag: str, *parts: str) -> list[Element]:
        return [e for part in parts for root in kinds[part].values() for e in root.iter(tag)]

    styles = {_get(style, "styleId"): style for style in every("{*}style", "styles")}
    comments = {_get(comment, "id"): comment for comment in every("{*}comment", "comments")}
    for run in every("{*}r", "comments", "document", "footnotes", "endnotes", "hdr", "ftr"):
        style: Element = styles.get(_get(run.find("{*}rPr/{*}rStyle"), "val"), run)
        looks = {
            etree.QName(look).localname: _get(look, "val")
            for owner in (style, run)
            for look in owner.iterfind("{*}rPr/{*}*")
        }
        if looks.get("vanish", "0") not in ("0", "false", "off"):
            run.getparent().remove(run)
            continue
        for child in run.findall("{*}*"):
            match etree.QName(child).localname:
                case "t":
                    child.text = _shifted(child.text or "", looks.get("vertAlign", ""))
                case "noBreakHyphen":
                    _say_after(child, "-")
                case "sym":
                    symbol = f"the symbol {_get(child, 'char')} of the font {_get(child, 'font')}"
                    _say_after(child, unread.note(symbol))
                case "commentReference" if (comment := comments.get(_get(child, "id"))) is not None:
                    _say_after(child, f" [Comment by {_get(comment, 'author')}: {_text(comment)}] ")
                case _ if _has(child, "{*}blip", "{*}imagedata") and not _has(child, "{*}t"):
                    _say_after(child, f" {unread.PICTURE} ")
    for body in every("{*}body", "document"):
        for part, label in (("ftr", "Page footer"), ("hdr", "Page header")):
            for text in filter(None, dict.fromkeys(map(_text, kinds[part].values()))):
                body.insert(0, _nested(body, ("p", "r", "t"), f"[{label}] {text}"))
        for chunk in body.findall("{*}altChunk"):
            chunk.addnext(_nested(body, ("p", "r", "t"), unread.note("an inserted file")))


def _show_slides(kinds: dict[str, dict[str, Element]]) -> None:
    def links(part: str) -> dict[str, str]:
        """The file names that a part refers to, by their ids."""
        path = PurePosixPath(part)
        found = kinds["Relationships"].get(str(path.parent / "_rels" / f"{path.name}.rels"), ())
        return {link.get("Id"): PurePosixPath(link.get("Target", "")).name for link in found}

    part, presentation = next(iter(kinds["presentation"].items()))
    targets = links(part)
    ids = presentation.xpath("*[local-name()='sldIdLst']/*/@*[namespace-uri()]")
    numbers = {targets.get(id): number for number, id in enumerate(ids, 1)}
    comments = {PurePosixPath(name).name: root for name, root in kinds["cmLst"].items()}
    for part, slide in kinds["sld"].items():
        for run in slide.iterfind(".//{*}rPr[@baseline]/../{*}t"):
            height = run.getparent().find("{*}rPr").get("baseline")
            shift = "subscript" if "-" in height else "superscript" if height.strip("0%") else ""
            run.text = _shifted(run.text or "", shift)
        for placeholder in slide.findall(".//{*}ph"):
            if placeholder.get("type") in ("ftr", "dt"):
                placeholder.getparent().remove(placeholder)
        hidden = " (hidden)" if slide.get("show") in ("0", "false") else ""
        remarks = [comments[name] for name in links(part).values() if name in comments]
        notes = [f"[Comment: {_text(remark)}]" for root in remarks for remark in root]
        notes += [unread.PICTURE] * _has(slide, "{*}blip")
        for shapes in slide.findall("{*}cSld/{*}spTree"):
            number = numbers.get(PurePosixPath(part).name)
            shapes.insert(0, _text_box(shapes, f"\ue000slide {number}{hidden}"))
            shapes.extend([_text_box(shapes, note) for note in notes])


def _shifted(text: str, shift: str) -> str:
    if shift == "superscript":
        return f"^{text}" if any(map(str.isalpha, text)) else text.translate(_RAISED)
    return text.translate(_LOWERED) if shift == "subscript" else text


def _get(element: Element | None, name: str) -> str:
    """Word's attributes are in their element's namespace, of which there are two editions."""
    return "" if element is None else str(element.get(_tag(element, name), ""))


def _tag(beside: Element, name: str) -> str:
    return str(etree.QName(etree.QName(beside).namespace, name))


def _has(element: Element, *tags: str) -> bool:
    return next(element.iter(*tags), None) is not None


def _text(element: Element) -> str:
    etree.strip_elements(element, "{*}Fallback")  # a text box again, for older programs
    found = element.iter("{*}p", "{*}tab", "{*}br", "{*}t", "{*}text")
    return " ".join("".join(part.text or " " for part in found).split())


def _nested(beside: Element, names: Iterable[str], text: str) -> Element:
    elements = [etree.Element(_tag(beside, name)) for name in names]
    for parent, child in pairwise(elements):
        parent.append(child)
    elements[-1].text = text
    return elements[0]


def _say_after(element: Element, text: str) -> None:
    element.addnext(_nested(element, ("t",), text))


def _text_box(shapes: Element, text: str) -> Element:
    shape = _nested(shapes, ("sp", "txBody"), "")
    shape[0].append(_nested(_DRAWING, ("p", "r", "t"), text))
    return shape
