"""The chat widget, and the safe HTML that it shares with the web chat."""

from typing import TYPE_CHECKING, Any

from skillgraph.errors import extra
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import approval_html, skill_html, stylesheet
from skillgraph.ui.markdown import render_markdown

if TYPE_CHECKING:
    from skillgraph.ui.chat import Chat

__all__ = ["Chat", "Exchange", "approval_html", "render_markdown", "skill_html", "stylesheet"]


def __getattr__(name: str) -> Any:
    if name == "Chat":  # a web server has no use for ipywidgets
        with extra("notebook", "The chat widget"):
            from skillgraph.ui.chat import Chat

        return Chat
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
