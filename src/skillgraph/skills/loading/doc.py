"""Read a skill's Markdown doc."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile, pairwise, takewhile
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from skillgraph.skills.errors import SkillError
from skillgraph.skills.loading.frontmatter import names_in, split_frontmatter
from skillgraph.skills.skill import SkillDoc
from skillgraph.support.textfiles import read_text

MAX_DOC_BYTES = 500_000

_TITLES = {
    "description": r"description|(技能|功能)?(描述|简介)",
    "use cases": r"use ?cases?|when to use( this skill| it)?|(使用|适用)场景",
    "patterns": r"always choose for",
    "instructions": r"instructions?|guidance|(使用)?(说明|指令)",
    "tools": r"tool functions?|工具函数",
}
# A heading that is a function's name, perhaps numbered, in backticks or with its parameters.
_TOOL_HEADING = re.compile(r"(?:\d+[.)]\s*)?[`*]*([a-z_][\w-]*)[`*]*(?:\(.*|\s*[-:–—]\s.*)?", re.A)
_TYPED_BULLET = re.compile(r"^( *)(?:[•·]|[–—] ) *")
_LISTS = ("bullet_list_open", "ordered_list_open")


@dataclass(frozen=True)
class _Section:
    title: str
    tokens: Sequence[Token]
    lines: range
    """From the heading to the next one of the same or a higher level."""
    first_line: int


def read_doc(path: Path) -> SkillDoc:
    return parse_doc(read_text(path, MAX_DOC_BYTES))


def parse_doc(text: str) -> SkillDoc:
    fields, body = split_frontmatter(text.replace("\xa0", " ").replace("\r\n", "\n"))
    lines = body.replace("\r", "\n").split("\n")
    tokens = _tokens(lines)
    sections = _known_sections(tokens, len(lines))
    described, uses, patterns, instructions, tools = (sections.get(kind) for kind in _TITLES)

    description = _text_field(fields, "description")
    if not description and described:
        description = " ".join(_paragraphs(described.tokens))
    if not description and not fields:
        description = next(_paragraphs(tokens), "")
    # "When to use" often holds advice for the model too, so only "Use cases" is left out.
    if uses and uses.title.startswith("when"):
        use_cases, hidden = _items(uses.tokens), set[int]()
    else:
        use_cases, hidden = _own_list(uses, lines)
    bullets, pattern_rows = _own_list(patterns, lines)
    hidden |= pattern_rows
    return SkillDoc(
        text=text,
        name=_text_field(fields, "name"),
        description=description,
        use_cases=tuple(use_cases),
        patterns=tuple(map(_pattern, bullets)),
        instructions=_source(instructions, lines),
        body="\n".join(line for row, line in enumerate(lines) if row not in hidden).strip(),
        tool_names=tuple(dict.fromkeys(_tool_names(tools.tokens))) if tools else (),
        allowed_tools=names_in(fields.get("allowedtools") or fields.get("tools")),
        needs=names_in(fields.get("needs")),
        required_keys=names_in(fields.get("requiredkeys")),
        api_url=_own_field(fields, "apiurl"),
        api_keys=_api_keys(fields.get("apikey")),
        api_operations=_operations(fields.get("apioperations")),
        api_read_only=_operations(fields.get("apireadonly")),
        documents=_own_field(fields, "documents"),
    )


def _tokens(lines: Sequence[str]) -> list[Token]:
    return _markdown().parse("\n".join(_TYPED_BULLET.sub(r"\1- ", line) for line in lines))


@cache
def _markdown() -> MarkdownIt:
    # Only the block structure matters here, and it is the quick part.
    return MarkdownIt("commonmark").enable("table").disable("inline")


def _text_field(fields: Mapping[str, object], key: str) -> str:
    value = fields.get(key, "")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    if not isinstance(value, str):
        raise SkillError(f"`{key}` in the frontmatter must be text. Put it in quotes.")
    return " ".join(value.split())


def _own_field(fields: Mapping[str, object], key: str) -> str:
    """A published skill may use the name for something else."""
    value = fields.get(key)
    return value.strip() if isinstance(value, str) else ""


def _api_keys(value: object) -> tuple[tuple[str, str], ...]:
    pairs = value.items() if isinstance(value, dict) else [("", value)]
    return tuple(
        (scheme, name.strip().removeprefix("$").strip("{}"))
        for scheme, name in pairs
        if isinstance(name, str) and name.strip()
    )


def _operations(value: object) -> tuple[str, ...]:
    """An `operationId` may hold any character, and in a YAML list even a comma."""
    items = re.split(r"[,;\n]", value) if isinstance(value, str) else value
    names = items if isinstance(items, list | dict) else ()
    return tuple(name.strip() for name in names if isinstance(name, str) and name.strip())


def _known_sections(tokens: Sequence[Token], line_count: int) -> dict[str, _Section]:
    headings = [
        (position, token.tag, token.map, _title(tokens[position + 1]))
        for position, token in enumerate(tokens)
        if token.type == "heading_open" and token.map
    ]
    sections: dict[str, _Section] = {}
    for number, (position, tag, (start, first_line), title) in enumerate(headings):
        kind = _kind(title)
        if kind and kind not in sections:
            # Levels are often uneven, so a known heading ends a section too. A tool's own
            # "Description" does not end the list of tools.
            later = (
                (at, span[0])
                for at, other_tag, span, other in headings[number + 1 :]
                if other_tag <= tag or (kind != "tools" and _kind(other))
            )
            end, last_line = next(later, (len(tokens), line_count))
            inside = tokens[position + 3 : end]
            sections[kind] = _Section(title, inside, range(start, last_line), first_line)
    return sections


def _title(heading: Token) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", heading.content)).casefold()


def _kind(title: str) -> str | None:
    return next((kind for kind, name in _TITLES.items() if re.fullmatch(name, title)), None)


def _source(section: _Section | None, lines: Sequence[str]) -> str:
    return "\n".join(lines[section.first_line : section.lines.stop]).strip() if section else ""


def _paragraphs(tokens: Sequence[Token], listed_only: bool = False) -> Iterator[str]:
    for opening, inline in pairwise(tokens):
        if opening.type == "paragraph_open" and (opening.level or not listed_only):
            yield " ".join(inline.content.split())


def _items(tokens: Sequence[Token]) -> list[str]:
    """The bullets; or the lines, where none were used."""
    items = list(_paragraphs(tokens, listed_only=True)) or [
        line
        for opening, inline in pairwise(tokens)
        if opening.type == "paragraph_open"
        for line in inline.content.splitlines()
    ]
    return [text for item in items if (text := item.strip('"“” \t'))]


def _own_list(section: _Section | None, lines: Sequence[str]) -> tuple[list[str], set[int]]:
    """A section's first list, and the rows that the model is spared. What follows is for it."""
    if not section:
        return [], set()
    blocks = [(t.type, t.map[0], t.map[1]) for t in section.tokens if t.map and not t.level]
    own = takewhile(lambda block: block[0] != "heading_open", blocks)
    listed = list(takewhile(_is_list, dropwhile(lambda block: not _is_list(block), own)))
    if not listed:
        # Under subheadings or as plain lines, messages and rules look alike: both readers get all.
        return _items(section.tokens), set()
    start, end = listed[0][1], listed[-1][2]
    # Markdown joins a sentence right under a list to its last bullet.
    for row in reversed(range(start, end)):
        if re.match(r"\s*([-*+•·–—]\s|[•·]|\d+[.)])", lines[row]):
            break
        if lines[row][:1].strip() and not lines[row][0].islower():
            end = row
    lead_in = "\n".join(lines[section.first_line : start]).strip()
    keep_lead_in = lead_in and not re.fullmatch(r"[^.。\n]*[:：]\**", lead_in)
    kept = range(section.first_line, start) if keep_lead_in else ()
    return _items(_tokens(lines[start:end])), set(range(section.lines.start, end)) - set(kept)


def _is_list(block: tuple[str, int, int]) -> bool:
    return block[0] in _LISTS


def _pattern(bullet: str) -> str:
    """What stands in backticks, where Markdown leaves it alone. The rest is a note for people."""
    if not (quoted := re.search("`([^`]+)`", bullet)):
        raise SkillError(
            f'Under "Always choose for", {bullet[:60]!r} has no pattern. Put one in backticks.'
        )
    return quoted[1]


def _tool_names(tokens: Sequence[Token]) -> Iterator[str]:
    headings = [(a.tag, b.content) for a, b in pairwise(tokens) if a.type == "heading_open"]
    for tag, title in headings:
        if tag == headings[0][0] and (match := _TOOL_HEADING.fullmatch(title.replace("\\_", "_"))):
            yield match[1]
