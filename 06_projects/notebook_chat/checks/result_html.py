from html import escape

from langchain_core.messages import ToolMessage

from skillgraph.lesson import expect

HINT = "Return an f-string, with escape(...) around both the tool's name and its result."


def verify(result_html):
    def html_of(name, text):
        return result_html(ToolMessage(text, name=name, tool_call_id="1"))

    html = html_of("last_watered", "6 days ago")
    expect(isinstance(html, str), f"It should return a string of HTML, not {html!r}.")
    summary, closed, folded = html.partition("</summary>")
    expect("<details" in summary and closed, "It needs a <details> with a <summary> inside.")
    expect("last_watered" in summary, "The summary should name the tool.")
    expect("6 days ago" in folded, "The result should come after the summary, so that it folds.")

    tag = "<img src=x>"
    html = html_of("search", tag)
    expect(tag not in html and escape(tag) in html, f"A result of {tag} should show as text.")
    html = html_of(tag, "No such tool")
    expect(tag not in html, "The model writes the tool's name, so that needs escaping too.")
