"""Find the sections of a skill's Markdown that the loader knows, such as "Use cases"."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Block

_TITLES = {
    "description": r"description|(技能|功能)?(描述|简介)",
    "use cases": r"use ?cases?|when to use( this skill| it)?|(使用|适用)场景",
    "patterns": r"always choose for",
    "instructions": r"instructions?|guidance|(使用)?(说明|指令)",
    "tools": r"tool functions?|工具函数",
}
_TYPED_BULLET = re.compile(r"^( *)(?:[•·]|[–—] ) *")  # as a word processor types them
_STARTS_ITEM = re.compile(r"\s*([-*+•·–—]\s|[•·]|\d+[.)])")
# Only the block structure matters here, and it is the quick part.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")


@dataclass(frozen=True)
class DocSection:
    """The default is an empty one, which stands for a section that the doc lacks."""

    title: str = ""
    blocks: Sequence[Block] = ()
    heading_rows: range = range(0)
    rows: range = range(0)
    """The numbers of the lines below the heading."""


def blocks_in(lines: Sequence[str]) -> list[Block]:
    """Every heading, paragraph, list and other block in order, with the nested ones."""
    text = "\n".join(_TYPED_BULLET.sub(r"\1- ", line) for line in lines)
    return [block for block in Block(_MARKDOWN.parse(text)).walk(include_self=False) if block.map]


def text_of(block: Block) -> str:
    """The Markdown inside a heading or a paragraph."""
    return block.children[0].content


def known_sections(blocks: Sequence[Block], line_count: int) -> dict[str, DocSection]:
    """The first section of each kind in `_TITLES`."""
    headings = [(at, block) for at, block in enumerate(blocks) if block.type == "heading"]
    sections = dict.fromkeys(_TITLES, DocSection())
    for number, (start, heading) in enumerate(headings):
        if (kind := _kind(heading)) and not sections[kind].title:
            # Levels are often uneven, so a known heading ends a section too. A tool's own
            # "Description" does not end the list of tools.
            ends = (
                (at, _rows(later).start)
                for at, later in headings[number + 1 :]
                if later.tag <= heading.tag or (kind != "tools" and _kind(later))
            )
            end, end_row = next(ends, (len(blocks), line_count))
            rows = range(_rows(heading).stop, end_row)
            sections[kind] = DocSection(
                _title(heading), blocks[start + 1 : end], _rows(heading), rows
            )
    return sections


def paragraphs(blocks: Iterable[Block]) -> list[str]:
    return [" ".join(text_of(block).split()) for block in blocks if block.type == "paragraph"]


def items(blocks: Sequence[Block]) -> list[str]:
    """The bullets; or the lines, where none were used."""
    found = paragraphs(block for block in blocks if block.level) or [
        line
        for block in blocks
        if block.type == "paragraph"
        for line in text_of(block).splitlines()
    ]
    return [text for item in found if (text := item.strip('"“” \t'))]


def first_list(section: DocSection, lines: Sequence[str]) -> tuple[list[str], set[int]]:
    """The items of the section's first list, and the rows that hold it with its heading."""
    outer = (block for block in section.blocks if not block.level)
    own = takewhile(lambda block: block.type != "heading", outer)
    lists = list(takewhile(_is_list, dropwhile(lambda block: not _is_list(block), own)))
    if not lists:
        # Under subheadings or as plain lines, messages and rules look alike, so the text stays.
        return items(section.blocks), set()
    start, end = _rows(lists[0]).start, _rows(lists[-1]).stop
    # Markdown joins a sentence right under a list to its last bullet.
    for row in reversed(range(start, end)):
        if _STARTS_ITEM.match(lines[row]):
            break
        if lines[row][:1].strip() and not lines[row][0].islower():
            end = row
    rows = {*section.heading_rows, *range(start, end)}
    # Words such as "For example:" belong to the list. A sentence above it does not.
    above = range(section.rows.start, start)
    if re.fullmatch(r"([^.。\n]*[:：]\**)?", "\n".join(lines[row] for row in above).strip()):
        rows.update(above)
    return items(blocks_in(lines[start:end])), rows


def _rows(block: Block) -> range:
    return range(*block.map or (0, 0))


def _title(heading: Block) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text_of(heading))).casefold()


def _kind(heading: Block) -> str | None:
    title = _title(heading)
    return next((kind for kind, name in _TITLES.items() if re.fullmatch(name, title)), None)


def _is_list(block: Block) -> bool:
    return block.type in ("bullet_list", "ordered_list")
