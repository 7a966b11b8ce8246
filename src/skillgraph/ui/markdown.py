"""Markdown to HTML that is safe to put in a page, whoever wrote the Markdown.

Raw HTML stays text, links go only to the web or to mail, and nothing loads by itself. An image
would: a tricked model can leak a conversation by putting it in the image's address.
"""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from skillgraph.ui.maths import formula

LINK_SCHEMES = ("http://", "https://", "mailto:")
MAX_MARKDOWN_CHARACTERS = 50_000


def render_markdown(text: str, marked: Sequence[str] = ()) -> str:
    """Render untrusted Markdown, with `marked` phrases highlighted.

    Text past 50,000 characters is shown unformatted.
    """
    html: str = _parser().render(text[:MAX_MARKDOWN_CHARACTERS], {"marked": marked})
    rest = text[MAX_MARKDOWN_CHARACTERS:]
    return f"{html}<pre>{escape(rest)}</pre>" if rest else html


class _SafeMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(LINK_SCHEMES)


@cache
def _parser() -> MarkdownIt:
    parser = _SafeMarkdown("commonmark", {"html": False, "breaks": True})
    parser.enable(["table", "strikethrough"])
    parser.inline.ruler.before("escape", "formula", formula)
    parser.add_render_rule("text", _text)
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("image", _image_as_text)
    parser.add_render_rule("fence", _code_block)
    parser.add_render_rule("th_open", _table_cell)
    parser.add_render_rule("td_open", _table_cell)
    return parser


def _text(
    _renderer: RendererHTML, tokens: Sequence[Token], index: int, _: Any, env: dict[str, Any]
) -> str:
    phrases = "|".join(map(re.escape, sorted(env["marked"], key=len, reverse=True)))
    whole = rf"(?<![0-9A-Za-z])(?<!\d[.,:])({phrases})(?![.,:]?\d)"  # not the 5 of 15 or 5.2
    pieces = re.split(whole, tokens[index].content) if phrases else [tokens[index].content]
    return "".join(
        f"<mark>{escapeHtml(piece)}</mark>" if place % 2 else escapeHtml(piece)
        for place, piece in enumerate(pieces)
    )


def _link(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    # The tooltip is the true address, whatever the link's words claim.
    address = escape(str(tokens[index].attrGet("href")))
    return f'<a href="{address}" title="{address}" target="_blank" rel="noopener noreferrer">'


def _image_as_text(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    words = escape(tokens[index].content) or "untitled"
    return f'<span class="sg-muted">[image not loaded: {words}]</span>'


def _code_block(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return f"<pre><code>{escape(tokens[index].content)}</code></pre>\n"


def _table_cell(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    # A class instead of a style attribute, which a content security policy would refuse.
    cell = tokens[index]
    side = str(cell.attrGet("style") or "").removeprefix("text-align:")
    return f'<{cell.tag} class="sg-{side}">' if side else f"<{cell.tag}>"
