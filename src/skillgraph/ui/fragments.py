"""The pieces of a chat as HTML. Every value that came from outside is escaped here."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from skillgraph.events import SkillCall, SkillChoice, Source, Todo
from skillgraph.sources.wording import origin_of, warnings
from skillgraph.ui.markdown import render_markdown

if TYPE_CHECKING:
    from skillgraph.skills import Skill

MAX_RESULT_CHARACTERS = 20_000
MAX_SUMMARY_CHARACTERS = 160
TODO_SIGNS = {"completed": "✓", "in_progress": "▸", "pending": "○"}


def stylesheet() -> str:
    """The CSS for these pieces. The page that uses it sets the `--sg-*` colours and fonts."""
    return files(__package__).joinpath("transcript.css").read_text(encoding="utf-8")


def user_html(message: str) -> str:
    return f'<div class="sg-user"><div>{escape(message)}</div></div>'


def text_html(markdown: str, unsourced: Sequence[str] = ()) -> str:
    return f'<div class="sg-text">{render_markdown(markdown, unsourced)}</div>'


def sources_html(sources: Sequence[Source], calls: Sequence[SkillCall]) -> str:
    """Warnings about the reply, and a folded list of where each of its figures came from."""
    html = "".join(
        f'<div class="sg-warning" role="note">{escape(line)}</div>' for line in warnings(sources)
    )
    figures = [source for source in sources if source.kind != "deed"]
    if not calls and not any(source.marked for source in figures):
        return html  # plain talk needs no footnotes
    rows = "".join(
        f"<li><b>{escape(source.text)}</b>: {escape(origin_of(source, calls))}</li>"
        for source in figures
    )
    summary = '<summary class="sg-tags">Where the figures came from</summary>'
    return f'{html}<details class="sg-sources">{summary}<ul>{rows}</ul></details>' if rows else html


def error_html(message: str) -> str:
    return f'<div class="sg-error" role="alert">{escape(message)}</div>'


def choices_html(choices: Sequence[SkillChoice]) -> str:
    """The turn's skills as tags, which unfold to say why each was chosen."""
    if not choices:
        return '<div class="sg-tags">No skill chosen</div>'
    tags = "".join(f'<span class="sg-tag">{escape(choice.name)}</span>' for choice in choices)
    reasons = "".join(
        f"<li><b>{escape(choice.name)}</b>: {escape(choice.reason or 'no reason given')}</li>"
        for choice in choices
    )
    return (
        f'<details class="sg-why"><summary class="sg-tags">{tags}<span>why?</span></summary>'
        f"<ul>{reasons}</ul></details>"
    )


def call_html(call: SkillCall, unanswered: str) -> str:
    """A folded tool call. `unanswered` stands in for the time while there is no result."""
    arguments = ", ".join(f"{name}={_json(value)}" for name, value in call.args.items())
    signature = f"{call.tool}({arguments})"[:MAX_SUMMARY_CHARACTERS]
    marks = '<span class="sg-mark">sample data</span>' if call.sample else ""
    if call.error:
        marks += '<span class="sg-failed">failed</span>'
    fields = {"Arguments": _json(call.args, indent=2)}
    if call.result is not None:
        fields["Result"] = _shortened(call.result)
    state = unanswered if call.result is None else _duration(call.seconds)
    return (
        f'<details class="sg-call"><summary><code>{escape(signature)}</code>{marks}'
        f'<span class="sg-muted">{state}</span></summary>{_fields_html(fields)}</details>'
    )


def approval_html(call: SkillCall) -> str:
    """A call that waits for approval, with its arguments in full."""
    fields = {
        name: _unmasked(value if isinstance(value, str) else _json(value))
        for name, value in call.args.items()
    }
    return (
        f'<div class="sg-request">The agent asks to run <code><b>{escape(call.tool)}</b></code>'
        f"{_fields_html(fields)}</div>"
    )


def todos_html(todos: Sequence[Todo]) -> str:
    items = []
    for todo in todos:
        status = todo.status if todo.status in TODO_SIGNS else "pending"
        sign = (
            f'<span role="img" aria-label="{status.replace("_", " ")}">{TODO_SIGNS[status]}</span>'
        )
        items.append(f'<li class="sg-{status}">{sign}{escape(todo.content)}</li>')
    done = sum(todo.status == "completed" for todo in todos)
    return (
        f'<div class="sg-todos"><b>Plan</b> <span class="sg-muted">{done} of {len(todos)} done'
        f"</span><ul>{''.join(items)}</ul></div>"
    )


def skill_html(skill: "Skill") -> str:
    """A skill's description, which unfolds into its whole doc."""
    lacking = skill.unavailable()
    return (
        f'<details class="sg-skill"><summary>{escape(skill.description)}</summary>'
        f'<div class="sg-doc">{_doc_html(skill.doc.text)}</div></details>'
        f"{error_html(lacking) if lacking else ''}"
    )


def _doc_html(text: str) -> str:
    # Markdown would read a SKILL.md's frontmatter as a rule and a heading.
    frontmatter, closed, body = text.removeprefix("---\n").partition("\n---\n")
    if text.startswith("---\n") and closed:
        return f"<pre>{escape(frontmatter)}</pre>{render_markdown(body)}"
    return render_markdown(text)


def _fields_html(fields: Mapping[str, str]) -> str:
    rows = (f"<b>{escape(name)}</b><pre>{escape(text)}</pre>" for name, text in fields.items())
    return f"""<div class="sg-fields">{"".join(rows)}</div>"""


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, default=str)


def _duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"


def _shortened(text: str) -> str:
    hidden = len(text) - MAX_RESULT_CHARACTERS
    return (
        f"{text[:MAX_RESULT_CHARACTERS]}\n… and {hidden:,} more characters" if hidden > 0 else text
    )


def _unmasked(text: str) -> str:
    """Spell out invisible characters, which could disguise what the user approves."""
    return "".join(
        f"\\u{ord(character):04x}" if unicodedata.category(character) == "Cf" else character
        for character in text
    )
