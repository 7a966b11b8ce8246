"""Read a skill's Markdown doc, and sort it into what the selector and the model are given."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from skillgraph.skills.errors import SkillError
from skillgraph.skills.loading import sections
from skillgraph.skills.loading.frontmatter import names_in, split_frontmatter
from skillgraph.skills.skill import SkillDoc
from skillgraph.support.textfiles import read_text

MAX_DOC_BYTES = 500_000

# A heading that is a function's name, perhaps numbered, in backticks or with its parameters.
_TOOL_HEADING = re.compile(r"(?:\d+[.)]\s*)?[`*]*([a-z_][\w-]*)[`*]*(?:\(.*|\s*[-:–—]\s.*)?", re.A)


def read_doc(path: Path) -> SkillDoc:
    return parse_doc(read_text(path, MAX_DOC_BYTES))


def parse_doc(text: str) -> SkillDoc:
    fields, body = split_frontmatter(text.replace("\xa0", " ").replace("\r\n", "\n"))
    lines = body.replace("\r", "\n").split("\n")
    blocks = sections.blocks_in(lines)
    known = sections.known_sections(blocks, len(lines))

    description = _text_field(fields, "description")
    description = description or " ".join(sections.paragraphs(known["description"].blocks))
    if not description and not fields:
        description = " ".join(sections.paragraphs(blocks)[:1])
    # The selector's lists are left out of the body. "When to use" often advises the model too.
    if known["use cases"].title.startswith("when"):
        use_cases, use_case_rows = sections.items(known["use cases"].blocks), set[int]()
    else:
        use_cases, use_case_rows = sections.first_list(known["use cases"], lines)
    patterns, pattern_rows = sections.first_list(known["patterns"], lines)
    hidden = use_case_rows | pattern_rows
    return SkillDoc(
        text=text,
        name=_text_field(fields, "name"),
        description=description,
        use_cases=tuple(use_cases),
        patterns=tuple(map(_pattern, patterns)),
        instructions="\n".join(lines[row] for row in known["instructions"].rows).strip(),
        body="\n".join(line for row, line in enumerate(lines) if row not in hidden).strip(),
        tool_names=tuple(dict.fromkeys(_tool_names(known["tools"]))),
        allowed_tools=names_in(fields.get("allowedtools") or fields.get("tools")),
        needs=names_in(fields.get("needs")),
        required_keys=names_in(fields.get("requiredkeys")),
        allowed_hosts=names_in(fields.get("allowedhosts")),
        api_url=_own_field(fields, "apiurl"),
        api_keys=_api_keys(fields.get("apikey")),
        api_operations=_operations(fields.get("apioperations")),
        api_read_only=_operations(fields.get("apireadonly")),
        documents=_own_field(fields, "documents"),
        user_account=fields.get("useraccount"),
    )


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


def _pattern(bullet: str) -> str:
    """What stands in backticks, where Markdown leaves it alone. The rest is a note for people."""
    if not (quoted := re.search("`([^`]+)`", bullet)):
        raise SkillError(
            f'Under "Always choose for", {bullet[:60]!r} has no pattern. Put one in backticks.'
        )
    return quoted[1]


def _tool_names(section: sections.DocSection) -> Iterator[str]:
    headings = [block for block in section.blocks if block.type == "heading"]
    for heading in headings:
        title = sections.text_of(heading).replace("\\_", "_")
        if heading.tag == headings[0].tag and (match := _TOOL_HEADING.fullmatch(title)):
            yield match[1]
