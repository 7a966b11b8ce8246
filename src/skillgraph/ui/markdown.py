"""Markdown to HTML that is safe to put in a page, whoever wrote the Markdown.

Raw HTML stays text, links go only to the web or to mail, and nothing loads by itself. An image
would: a tricked model can leak a conversation by putting it in the image's address.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from linkify_it import LinkifyIt  # type: ignore[import-untyped]
from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from skillgraph.ui.maths import formula
from skillgraph.ui.words import Words, words

LINK_SCHEMES = ("http://", "https://", "mailto:")
MAX_MARKDOWN_CHARACTERS = 50_000

_WIDE_PUNCTUATION = re.compile("[\u3000-\u303f\uff01-\uff0f\uff1a-\uff20\u2018-\u201f]")


def render_markdown(text: str, marked: Sequence[str] = (), say: Words | None = None) -> str:
    """Render untrusted Markdown, with `marked` phrases highlighted.

    A chat passes its `say`, and gets a Copy button on each code block.
    Text past 50,000 characters is shown unformatted.
    """
    html: str = _parser().render(text[:MAX_MARKDOWN_CHARACTERS], {"marked": marked, "say": say})
    rest = text[MAX_MARKDOWN_CHARACTERS:]
    return f"{html}<pre>{escape(rest)}</pre>" if rest else html


class _SafeMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(LINK_SCHEMES)


class _Linkify(LinkifyIt):  # type: ignore[misc]
    """Chinese puts no space after an address, so linkify would take in the whole sentence."""

    def match(self, text: str) -> Any:
        return super().match(_WIDE_PUNCTUATION.sub(" ", text))

    def match_at_start(self, text: str) -> Any:
        return super().match_at_start(_WIDE_PUNCTUATION.sub(" ", text))


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space after `**label:**`, which Chinese and Japanese never write."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before = state.src[start - 1] if start else " "
    after = state.src[state.pos] if state.pos < state.posMax else " "
    if state.src[start] == "*" and {"W", "F"} & set(
        map(unicodedata.east_asian_width, before + after)
    ):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = _SafeMarkdown("commonmark", {"html": False, "breaks": True, "linkify": True})
    parser.enable(["table", "strikethrough", "linkify"])
    # Without a scheme, file names such as agent.py and README.md would pass for addresses.
    parser.linkify = _Linkify(options={"fuzzy_link": False})
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.before("escape", "formula", formula)
    parser.add_render_rule("text", _text)
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("image", _image_as_text)
    parser.add_render_rule("fence", _code_block)
    parser.add_render_rule("code_block", _code_block)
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


def _image_as_text(
    _renderer: RendererHTML, tokens: Sequence[Token], index: int, _: Any, env: dict[str, Any]
) -> str:
    say = env["say"] or words("en")
    note = say("image not loaded: {0}", escape(tokens[index].content) or say("untitled"))
    return f'<span class="sg-muted">[{note}]</span>'


def _code_block(
    _renderer: RendererHTML, tokens: Sequence[Token], index: int, _: Any, env: dict[str, Any]
) -> str:
    code = f"<pre><code>{escape(tokens[index].content)}</code></pre>"
    if not (say := env["say"]):
        return f"{code}\n"
    copy = f"""<button class="sg-action" data-action="copy">{say("Copy code")}</button>"""
    return f'<div class="sg-code">{copy}{code}</div>\n'


def _table_cell(_renderer: RendererHTML, tokens: Sequence[Token], index: int, *_: Any) -> str:
    # A class instead of a style attribute, which a content security policy would refuse.
    cell = tokens[index]
    side = str(cell.attrGet("style") or "").removeprefix("text-align:")
    return f'<{cell.tag} class="sg-{side}">' if side else f"<{cell.tag}>"
