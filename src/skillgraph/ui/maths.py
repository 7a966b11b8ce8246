"""LaTeX in a reply, as MathML, which a browser draws with no script and no font to load."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown_it.rules_inline import StateInline

# "$5 and $10" is money: a formula has no space inside its dollars, and no digit or letter after.
_FORMULA = re.compile(
    r"\$\$(.{1,2000}?)\$\$|(?<![^\n]) *\\\[(.{1,2000}?)\\\]"
    r"|\\\((.{1,500}?)\\\)|\$(?!\s)([^$\n]{1,500})(?<![\s\\])\$(?!\w)",
    re.DOTALL | re.ASCII,
)
# Not href, style or the like, which LaTeX commands can set.
_ATTRIBUTES = re.compile("accent|columnalign|display|fence|form|linethickness|mathvariant|stretchy")


def formula(state: StateInline, silent: bool) -> bool:
    """A rule for markdown-it."""
    found = _FORMULA.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        part = found.lastindex or 0
        state.push("html_inline", "", 0).content = _mathml(found[part], is_block=part <= 2)
    state.pos = found.end()
    return True


def _mathml(latex: str, is_block: bool) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        return _html(convert_to_element(latex, display="block" if is_block else "inline"))
    except Exception:  # its errors share no base class
        return f"<code>{escape(latex)}</code>"


def _html(element: Element) -> str:
    """The converter's own writer would let markup in a formula's text through."""
    kept = "".join(f' {k}="{escape(v)}"' for k, v in element.items() if _ATTRIBUTES.fullmatch(k))
    inside = escape(unescape(element.text or "")) + "".join(map(_html, element))
    return f"<{element.tag}{kept}>{inside}</{element.tag}>"
