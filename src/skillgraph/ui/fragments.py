"""The pieces of a chat as HTML. Every value that came from outside is escaped here."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from skillgraph.events import File, SkillCall, SkillChoice, Source, Todo
from skillgraph.sources.wording import origin_of, warnings
from skillgraph.ui.markdown import render_markdown
from skillgraph.ui.words import Words, words

if TYPE_CHECKING:
    from skillgraph.skills import Skill

MAX_RESULT_CHARACTERS = 20_000
MAX_SUMMARY_CHARACTERS = 160
TODO_SIGNS = {"completed": "✓", "in_progress": "▸", "pending": "○"}
PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")  # not SVG, which can hold scripts
CALL_STATES = {
    "running": "running…",
    "waiting": "needs approval",
    "not-connected": "needs an account",
    "done": "done",
    "failed": "failed",
    "rejected": "rejected",
    "not-run": "not run",
    "interrupted": "interrupted, may have run",
}
_SHARED_SCRIPTS = ("dom", "drafts", "composer", "exchanges", "accounts", "cards", "panels")

Picture = Callable[[File], str]
"""Gives the address at which the page can load one of the thread's images."""


def asset(name: str) -> str:
    return files(__package__).joinpath("browser", name).read_text(encoding="utf-8")


def script(*more: str) -> str:
    """The JavaScript that both chats share. It is one module, since anywidget loads only one."""
    joined = "\n".join(map(asset, (*(f"{name}.js" for name in _SHARED_SCRIPTS), *more)))
    return re.sub(r'^import .* from "\./.*\n', "", joined, flags=re.MULTILINE)


def stylesheet() -> str:
    """The CSS for these pieces. The page that uses it sets the `--sg-*` colours and fonts."""
    return asset("transcript.css") + asset("controls.css")


def action_html(action: str, label: str, classes: str = "sg-action", **data: object) -> str:
    """A button for `handleActions` in browser/exchanges.js."""
    values = "".join(f' data-{name}="{escape(str(value))}"' for name, value in data.items())
    return f'<button class="{classes}" data-action="{action}"{values}>{escape(label)}</button>'


def user_html(message: str, below: str = "") -> str:
    return f'<div class="sg-user"><div>{escape(message)}</div></div>{below}'


def text_html(markdown: str, say: Words, unsourced: Sequence[str] = ()) -> str:
    return f'<div class="sg-text">{render_markdown(markdown, unsourced, say)}</div>'


def folded_html(summary: str, html: str) -> str:
    inside = f"<summary>{escape(summary)}</summary><div>{html}</div>"
    return f'<details class="sg-earlier">{inside}</details>'


def files_html(made: Sequence[File], picture: Picture | None, action: str = "download") -> str:
    images = "".join(
        f'<img src="{escape(picture(file))}" alt="{escape(file.name)}">'
        for file in made
        if picture and file.media_type in PICTURES
    )
    buttons = "".join(
        action_html(action, f"↓ {file.name} · {_size(file.size)}", "sg-file", name=file.name)
        for file in made
    )
    return f'<div class="sg-files">{images}<div>{buttons}</div></div>' if made else ""


def folder_html(folder: Sequence[File], say: Words) -> str:
    """The inside of a `details` element. Files at the top come before those in subfolders."""
    ordered = sorted(folder, key=lambda file: "/" in file.name)
    summary = f"<summary>{say('Working folder ({0})', len(folder))}</summary>"
    return summary + files_html(ordered, None, "downloadFromFolder") if folder else ""


def sources_html(sources: Sequence[Source], calls: Sequence[SkillCall], say: Words) -> str:
    """Warnings about the reply, and a folded list of where each of its figures came from."""
    html = "".join(warning_html(say.known(line)) for line in warnings(sources))
    figures = [source for source in sources if source.kind != "deed"]
    if not calls and not any(source.marked for source in figures):
        return html  # plain talk needs no footnotes
    rows = "".join(_row(source.text, say.known(origin_of(source, calls))) for source in figures)
    summary = f"""<summary class="sg-tags">{say("Where the figures came from")}</summary>"""
    return f'{html}<details class="sg-sources">{summary}<ul>{rows}</ul></details>' if rows else html


def warning_html(message: str) -> str:
    return f'<div class="sg-warning" role="note">{escape(message)}</div>'


def error_html(message: str) -> str:
    return f'<div class="sg-error" role="alert">{escape(message)}</div>'


def choices_html(choices: Sequence[SkillChoice], others: Sequence[SkillChoice], say: Words) -> str:
    """The turn's skills as tags, which unfold to say why each was chosen, and others not."""
    tags = "".join(
        f"""<span class="sg-tag{" sg-broken" * bool(each.problem)}">{escape(each.name)}</span>"""
        for each in choices
    )
    if not choices and not others:
        return f"""<div class="sg-tags">{say("No skill chosen")}</div>"""
    tags = tags or f"{say('No skill chosen')} ·"
    rows = [_row(each.name, say.known(each.reason or "no reason given")) for each in choices]
    rows += [_row(each.name, say("not chosen: {0}", say.known(each.reason))) for each in others]
    broken = "".join(
        error_html(say("The skill {0} cannot be used. {1}", each.name, say.error(each.problem)))
        for each in choices
        if each.problem
    )
    return (
        f"""<details class="sg-why"><summary class="sg-tags">{tags}<span>{say("why?")}</span>"""
        f"</summary><ul>{''.join(rows)}</ul></details>{broken}"
    )


def call_html(call: SkillCall, state: str, say: Words) -> str:
    """A folded tool call. `state` is a key of `CALL_STATES`."""
    arguments = ", ".join(f"{name}={_json(value)}" for name, value in call.args.items())
    signature = f"{call.tool}({arguments})"[:MAX_SUMMARY_CHARACTERS]
    marks = f"""<span class="sg-mark">{say("sample data")}</span>""" if call.sample else ""
    marks += f'<span class="sg-state sg-{state}">{say(CALL_STATES[state])}</span>'
    if state in ("done", "failed"):
        marks += f'<span class="sg-muted">{_duration(call.seconds)}</span>'
    fields = {say("Arguments"): _json(call.args, indent=2)}
    if call.result:
        fields[say("Result")] = _shortened(call.result, say)
    return (
        f'<details class="sg-call"><summary><code>{escape(signature)}</code>{marks}'
        f"</summary>{_fields_html(fields)}</details>"
    )


def approval_html(call: SkillCall, language: str = "en") -> str:
    """A call that waits for the user, with its arguments in full and what it would change."""
    say = words(language)
    fields = {
        name: _unmasked(value if isinstance(value, str) else _json(value))
        for name, value in call.args.items()
    }
    heading = say("The agent asks to run {0}", f"<code><b>{escape(call.tool)}</b></code>")
    if call.account:
        need = say("Connect your {0} account to go on.", escape(call.account))
        heading = f"<p><b>{need}</b></p>{heading}"
    preview = "" if call.account else preview_html(call.preview, say)
    return f'<div class="sg-request">{heading}{_fields_html(fields)}{preview}</div>'


def preview_html(preview: str, say: Words) -> str:
    """What a call would change: sentences, and after them perhaps a unified diff."""
    if not preview:
        return ""
    notes, start, changes = _unmasked(preview).partition("\n@@")
    html = "".join(warning_html(say.known(line)) for line in notes.splitlines())
    tags = {"+": "ins", "-": "del"}
    lines = "".join(
        "<{0}>{1}</{0}>".format(tags.get(line[:1], "span"), escape(line))
        for line in _shortened(f"@@{changes}", say).splitlines()
    )
    diff = f'<pre class="sg-diff">{lines}</pre>' if start else ""
    return f'<div class="sg-preview">{html}{diff}</div>'


def todos_html(todos: Sequence[Todo], say: Words) -> str:
    items = []
    for todo in todos:
        status = todo.status if todo.status in TODO_SIGNS else "pending"
        label = say.known(status.replace("_", " "))
        sign = f'<span role="img" aria-label="{label}">{TODO_SIGNS[status]}</span>'
        items.append(f'<li class="sg-{status}">{sign}{escape(todo.content)}</li>')
    done = say("{0} of {1} done", sum(todo.status == "completed" for todo in todos), len(todos))
    return (
        f"""<div class="sg-todos"><b>{say("Plan")}</b> <span class="sg-muted">{done}"""
        f"</span><ul>{''.join(items)}</ul></div>"
    )


def skill_html(skill: "Skill", language: str = "en") -> str:
    """A skill's description, which unfolds into its whole doc."""
    untrusted = skill.held_back and warning_html(words(language).known(skill.held_back))
    return (
        f'<details class="sg-skill"><summary>{escape(skill.description)}</summary>'
        f'<div class="sg-doc">{_doc_html(skill.doc.text)}</div></details>{untrusted}'
    )


def download_html(say: Words) -> str:
    """Why the local model is offered, and what agreeing costs."""
    from skillgraph import models

    paragraphs = (
        say("There is no recorded reply to this message, so it needs a live model."),
        say.known(models.download_notice()),
        say("A provider's key in .env would do as well: see .env.example, and restart afterwards."),
    )
    return f"""<div class="sg-request">{"".join(f"<p>{escape(p)}</p>" for p in paragraphs)}</div>"""


def _row(name: str, text: str) -> str:
    return f"<li><b>{escape(name)}</b>: {escape(text)}</li>"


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


def _size(count: int) -> str:
    return f"{count / 1e6:.1f} MB" if count >= 1e6 else f"{max(1, round(count / 1e3))} kB"


def _shortened(text: str, say: Words) -> str:
    hidden = len(text) - MAX_RESULT_CHARACTERS
    rest = "\n" + say("… and {0} more characters", f"{hidden:,}") if hidden > 0 else ""
    return text[:MAX_RESULT_CHARACTERS] + rest


def _unmasked(text: str) -> str:
    """Spell out invisible characters, which could disguise what the user approves."""
    return "".join(
        f"\\u{ord(character):04x}" if unicodedata.category(character) == "Cf" else character
        for character in text
    )
