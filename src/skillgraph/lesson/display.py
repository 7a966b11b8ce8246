"""A cell's output, in a rich and a plain form. `show` gives a transcript or a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from textwrap import indent
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages

# Mid tones and see-through fills read on a light and on a dark page.
BLUE, GREEN, AMBER, RED, GREY = "#3b82f6", "#10b981", "#f59e0b", "#ef4444", "#94a3b8"


def publish(plain: str, rich: str, kind: str = "text/html", **metadata: int) -> None:
    """Show `rich` in a notebook, and `plain` in a terminal."""
    from IPython.core.getipython import get_ipython
    from IPython.display import publish_display_data

    if hasattr(get_ipython(), "kernel"):
        publish_display_data(
            {"text/plain": plain, kind: rich}, {kind: metadata} if metadata else {}
        )
    else:
        print(plain)


def card(colour: str, title: str, body_html: str, note: str = "") -> str:
    """A titled block. The two ignore classes stop Jupyter from reading $5 and $7 as maths."""
    aside = f' <small style="opacity:.7">{escape(note)}</small>' if note else ""
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:3px solid {colour};'
        f'background:{colour}14;padding:4px 10px;margin:4px 0;overflow-wrap:anywhere">'
        f"<b>{escape(title)}</b>{aside}{body_html}</div>"
    )


def paragraph(text: str, code: bool = False) -> str:
    font = ";font-family:monospace" if code else ""
    return f'<div style="white-space:pre-wrap{font}">{escape(text)}</div>' if text else ""


@dataclass(frozen=True)
class _Entry:
    speaker: str
    colour: str
    text: str = ""
    code: str = ""
    note: str = ""

    def plain(self) -> str:
        title = f"{self.speaker} ({self.note})" if self.note else self.speaker
        body = "\n".join(part for part in (self.text, self.code) if part)
        return f"{title}:\n{indent(body, '  ')}" if "\n" in body else f"{title}: {body}"

    def html(self) -> str:
        body = paragraph(self.text) + paragraph(self.code, code=True)
        return card(self.colour, self.speaker, body, self.note)


def _entry(message: BaseMessage) -> _Entry:
    text = message.text.strip()
    if isinstance(message, AIMessage):
        calls = [
            f"calls {call['name']}({', '.join(f'{k}={v!r}' for k, v in call['args'].items())})"
            for call in message.tool_calls
        ]
        calls += [f"malformed call {c['name']}: {c['args']}" for c in message.invalid_tool_calls]
        note = "recorded" if message.response_metadata.get("recorded") else ""
        return _Entry("Model", GREEN, text, "\n".join(calls), note)
    if isinstance(message, ToolMessage):
        speaker = f"Tool {message.name or ''}".strip()
        if message.status == "error":
            return _Entry(speaker, RED, code=text, note="error")
        return _Entry(speaker, AMBER, code=text)
    if message.type == "human":
        return _Entry("User", BLUE, text)
    return _Entry(message.type.capitalize(), GREY, text)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return "" if value is None else str(value)


def _show_table(rows: Sequence[Mapping[Any, Any]]) -> None:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    grid = [list(map(str, columns)), *([_cell(row.get(c)) for c in columns] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    plain = "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in grid)

    def row_html(line: list[str], tag: str) -> str:
        cells = (f'<{tag} style="text-align:left">{escape(text)}</{tag}>' for text in line)
        return f"<tr>{''.join(cells)}</tr>"

    head, body = row_html(grid[0], "th"), "".join(row_html(line, "td") for line in grid[1:])
    table = f"<thead>{head}</thead><tbody>{body}</tbody>"
    publish(plain, f'<table class="tex2jax_ignore mathjax_ignore">{table}</table>')


def _is_row(item: object) -> bool:
    return isinstance(item, Mapping) and not {"role", "content"} <= item.keys()


def show(value: Any) -> None:
    """Show a message, a list of messages, a graph's state, or a list of dicts."""
    if isinstance(value, Mapping) and "messages" in value:
        value = value["messages"]
    items = list(value) if isinstance(value, list | tuple) else [value]
    if not items:
        print("(nothing to show)")
    elif all(map(_is_row, items)):
        _show_table(items)
    else:
        try:
            entries = [_entry(message) for message in convert_to_messages(items)]
        except (NotImplementedError, ValueError, TypeError) as error:
            raise TypeError(
                "show() takes messages, a state with 'messages', or a list of dicts, "
                f"and got {value!r:.80}. Use print() for other values."
            ) from error
        publish("\n".join(e.plain() for e in entries), "".join(e.html() for e in entries))
