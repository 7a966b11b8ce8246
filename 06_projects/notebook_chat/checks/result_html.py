from html import escape

from skillgraph.events import SkillCall
from skillgraph.lesson import expect

HINT = "Return an f-string, with escape(...) around both the tool's name and its result."


def verify(result_html):
    html = result_html(SkillCall("plants", "last_watered", {}, "6 days ago"))
    expect(isinstance(html, str), f"It should return a string of HTML, not {html!r}.")
    summary, closed, folded = html.partition("</summary>")
    expect("<details" in summary and closed, "It needs a <details> with a <summary> inside.")
    expect("last_watered" in summary, "The summary should name the tool.")
    expect("6 days ago" in folded, "The result should come after the summary, so that it folds.")

    tag = "<img src=x>"
    html = result_html(SkillCall("web", "search", {}, tag))
    expect(tag not in html and escape(tag) in html, f"A result of {tag} should show as text.")
    html = result_html(SkillCall(None, tag, {}, "No such tool"))
    expect(tag not in html, "The model writes the tool's name, so that needs escaping too.")
