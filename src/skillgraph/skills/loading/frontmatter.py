"""The YAML header of a skill's doc, read as people really write it.

PyYAML does the parsing. python-frontmatter is not used, because it misses a header below a title
or in a code fence, refuses `description: Use when: ...`, and silently cuts a description at ` #`.
"""

import json
import re
from collections.abc import Mapping

import yaml

from skillgraph.skills.errors import SkillError

MAX_CHARACTERS = 20_000
_MAX_ALIASES = 8

_OPENING = re.compile(r"^[ \t]*-{3,}[ \t]*\n", re.MULTILINE)
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[ \t]*$", re.MULTILINE)
_OUR_FIELD = re.compile(r"^(?:name|description) *:", re.MULTILINE | re.IGNORECASE)
# A header that lost its first line of dashes, or both.
_UNMARKED = re.compile(r"\s*(name:.*\ndescription:.*(?:\n(?!---).+)*)(?:\n-{3,})?")
# A file, or its header, copied from a chat with the code fence still round it.
_FENCED = re.compile(r"\s*(`{3,})\w*\n(---\n.*?\n---)(?:\n\1(\n.*)|(\n.*)\n\1\s*)", re.DOTALL)
# The description's lines, unless they are quoted, a block, a list, an alias or under a comment.
_PLAIN_DESCRIPTION = re.compile(
    r"""^(description) *:\s+(?<= )(?![\s"'|>\[{]|[-#] |\*\w+$)(.*(?:\n+ .*)*)""",
    re.MULTILINE | re.IGNORECASE,
)
# A top-level `key: value` with the value's indented continuation lines, unless it is a block.
_ONE_VALUE = re.compile(r"^([\w-]+):[ ]+([^\s|>].*(?:\n[ ]+\S.*)*)", re.MULTILINE)
# A name, perhaps with a pattern in brackets that may hold spaces: Bash(git add:*)
_LIST_ITEM = re.compile(r"""[^\s,;()\[\]"']+(?:\([^()]*\))?""")


def split_frontmatter(text: str) -> tuple[dict[str, object], str]:
    """The header's fields, with keys in one spelling, and the text around it."""
    if fenced := _FENCED.fullmatch(text):
        text = f"\n{fenced[2]}{fenced[3] or fenced[4]}"
    elif unmarked := _UNMARKED.match(text):
        text = f"---\n{unmarked[1]}\n---{text[unmarked.end() :]}"
    if not (opening := _OPENING.search(text)):
        return {}, text
    above, closing = text[: opening.start()], _CLOSING.search(text, opening.end())
    header = text[opening.end() : closing.start()] if closing else ""
    if above.strip() and not _is_header(header, above):
        return {}, text
    if not closing:
        raise SkillError("The frontmatter never ends. Close it with a line of three dashes.")
    if len(header) > MAX_CHARACTERS:
        raise SkillError(
            f"The frontmatter is over {MAX_CHARACTERS:,} characters. Move text into the body."
        )
    # Blank lines stand in for what is above, so that YAML's line numbers are the file's.
    header = "\n" * (above.count("\n") + 1) + header.expandtabs(2)
    fields = _parse(_PLAIN_DESCRIPTION.sub(_quoted_whole, header)) or {}
    if not isinstance(fields, dict):
        raise SkillError("The frontmatter must be `key: value` lines, like `name: my-skill`.")
    metadata = _plain_keys(fields).get("metadata")
    extra = _plain_keys(metadata) if isinstance(metadata, dict) else {}
    for reserved in ("name", "description"):
        extra.pop(reserved, None)
    return extra | _plain_keys(fields), above + text[closing.end() :]


def _is_header(block: str, above: str) -> bool:
    """Below a title or a comment, dashes may also be a rule, or part of an example."""
    first = next((line for line in block.split("\n") if line.strip() and line[0] != "#"), "")
    in_the_body = re.search(r"^(##+ |```|~~~)", above, re.MULTILINE)
    return bool(re.match(r"[\w-]+ *:", first) and _OUR_FIELD.search(block) and not in_the_body)


def _quoted_whole(match: re.Match[str]) -> str:
    """In prose, YAML would drop all after ` #`, and a first word that starts with ! or &."""
    lines = [line for line in match[2].split("\n") if not line.lstrip().startswith("# ")]
    text = json.dumps(" ".join(" ".join(lines).split()), ensure_ascii=False)
    return f"{match[1]}: {text}" + "\n" * match[0].count("\n")


def names_in(value: object) -> tuple[str, ...]:
    """A list of names, whether a YAML list or one string with spaces or commas."""
    items = list(value) if isinstance(value, list | dict) else [value]
    found = (name for item in items if isinstance(item, str) for name in _LIST_ITEM.findall(item))
    return tuple(dict.fromkeys(found))


def _plain_keys(fields: Mapping[str, object]) -> dict[str, object]:
    return {re.sub(r"[-_ ]", "", key).lower(): value for key, value in fields.items()}


def _parse(header: str) -> object:
    try:
        return _load(header)
    except yaml.YAMLError as error:
        try:
            return _load(_ONE_VALUE.sub(_quoted_if_broken, header))
        except yaml.YAMLError:
            mark = getattr(error, "problem_mark", None)
            where = f" at line {mark.line + 1}" if mark else ""
            cause = getattr(error, "problem", None) or "a character that YAML forbids"
            raise SkillError(
                f"The frontmatter is not valid YAML{where}: {cause}. Check quotes and indentation."
            ) from error


def _load(header: str) -> object:
    try:
        if "*" in header:
            aliases = sum(isinstance(token, yaml.AliasToken) for token in yaml.scan(header))
            if aliases > _MAX_ALIASES:
                raise SkillError(
                    f"The frontmatter has {aliases} YAML aliases, and the limit is "
                    f"{_MAX_ALIASES}. Write the values out."
                )
        # BaseLoader builds only strings, lists and dicts, so `name: 2048` stays text.
        return yaml.load(header, yaml.BaseLoader)
    except RecursionError:
        raise SkillError("The frontmatter is nested too deeply. Flatten it.") from None


def _quoted_if_broken(match: re.Match[str]) -> str:
    """Quote prose such as `description: Use when: ...`. An unclosed quote or list stays broken."""
    key, value = match.groups()
    unclosed = any(value[0] == a and b not in value[1:] for a, b in ("[]", "{}", '""', "''"))
    try:
        _load(match.group())
    except yaml.YAMLError:
        if not unclosed:
            return f"{key}: {json.dumps(' '.join(value.split()), ensure_ascii=False)}"
    return match.group()
