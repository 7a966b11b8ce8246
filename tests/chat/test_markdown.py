import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.ui import render_markdown

TAGS = {"p", "br", "hr", "em", "strong", "s", "code", "pre", "a", "span", "blockquote", "ul", "ol"}
TAGS |= {"li", "table", "thead", "tbody", "tr", "th", "td", "h1", "h2", "h3", "h4", "h5", "h6"}
ATTRIBUTES = {"href", "title", "target", "rel", "class", "start"}
FRAGMENTS = [
    *"[]()<>\"'`*_!#|\\\n :&",
    *["```", "![", "](", "\n\n", "|-:|", "1. ", "[a]: ", "[a]", "https://example.com/", "//x"],
    *["javascript:alert(1)", "JaVa&#115;cript:x", "data:text/html,x", "<script>", "<img src=x"],
    " onerror=alert(1)",
]


class Audit(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag in TAGS
        assert {name for name, _ in attrs} <= ATTRIBUTES
        assert dict(attrs).get("href", "https://").startswith(("https://", "http://", "mailto:"))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_no_text_yields_anything_but_plain_markup(text):
    Audit().feed(render_markdown(text))


@pytest.mark.parametrize(
    "address", ["javascript:alert(1)", "JaVa&#115;cript:x", "data:image/png,x", "/logout", "//x.y"]
)
def test_only_web_and_mail_addresses_become_links(address):
    assert "<a" not in render_markdown(f"[here]({address}) <{address}>")


def test_a_link_shows_its_true_address_and_sends_no_referrer():
    html = render_markdown('[bank](https://example.com/x "your bank")')
    assert 'title="https://example.com/x"' in html
    assert "noreferrer" in html


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("See https://example.com/a_b?c=1.", ["https://example.com/a_b?c=1"]),
        (
            "见https://example.com/a。然后（https://example.org）",
            ["https://example.com/a", "https://example.org"],
        ),
        ("(https://example.com/a_(b))", ["https://example.com/a_(b)"]),
        ("Open agent.py, README.md, ftp://example.com or `https://example.com`", []),
    ],
)
def test_a_bare_address_is_a_link(text, addresses):
    assert re.findall('href="(.*?)"', render_markdown(text)) == addresses


@pytest.mark.parametrize(
    ("text", "bold"),
    [
        ("**中文：**abc", ["中文："]),
        ("これは**「重要」**です", ["「重要」"]),
        ('他说**"yes"**就好，**对。**是的', ["&quot;yes&quot;", "对。"]),
        ("长 ** 宽 ** 高", []),
    ],
)
def test_bold_needs_no_space_in_chinese_or_japanese(text, bold):
    assert re.findall("<strong>(.*?)</strong>", render_markdown(text)) == bold


def test_an_image_is_named_but_not_loaded():
    html = render_markdown("![chart](https://example.com/?secret=1)")
    assert "image not loaded: chart" in html
    assert "example.com" not in html


def test_html_is_shown_as_it_was_written():
    assert render_markdown("<b>hi</b>") == "<p>&lt;b&gt;hi&lt;/b&gt;</p>\n"


def test_tables_keep_their_alignment_without_inline_styles():
    assert '<td class="sg-right">1</td>' in render_markdown("| n |\n|--:|\n| 1 |")


def test_very_long_text_is_kept_whole():
    assert render_markdown("a" * 50_000 + "<end>").endswith("<pre>&lt;end&gt;</pre>")


@pytest.mark.parametrize(
    "text", [r"$\frac{1}{2}$", r"so \(x^2\), then", "$$\na_1 * b_1 * c\n$$", "It is:\n\\[ x \\]"]
)
def test_a_formula_is_drawn(text):
    assert "<math" in render_markdown(text) and "$" not in render_markdown(text)


@pytest.mark.parametrize(
    "text", ["$5 and $10", "US$5/US$10", "$HOME/$USER", "`$x$`", r"\$x\$", r"see \[1\]", "5$ or 6$"]
)
def test_money_and_code_are_no_formulas(text):
    assert "<math" not in render_markdown(text)


@pytest.mark.parametrize(
    "latex",
    [
        r"\text{<script>1</script>}",
        r"\text{&#x3C;script&#x3E;}",
        r"\href{javascript:1}{x}",
        r'\style{position:fixed}{x}\color{" onclick="1}y',
        r"\frac{<script>",
        "{" * 900 + "<script>",
    ],
)
def test_a_formula_brings_no_markup(latex):
    tags = re.findall("<[^>]*>", render_markdown(f"$${latex}$$"))
    assert not re.search("script>|href|style=|onclick", "".join(tags))
