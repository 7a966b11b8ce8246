"""Everything that a chat needs: the session that runs its turns, its HTML, and the widget."""

from typing import TYPE_CHECKING, Any

from skillgraph.errors import extra
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import approval_html, script, skill_html, stylesheet
from skillgraph.ui.markdown import render_markdown
from skillgraph.ui.running import RunningTurns
from skillgraph.ui.session import LIMITS, ChatSession, NotFound
from skillgraph.ui.transcript import OutOfDate, Transcript
from skillgraph.ui.words import Examples, Words, best_language

if TYPE_CHECKING:
    from skillgraph.ui.chat import Chat

__all__ = [
    "LIMITS",
    "Chat",
    "ChatSession",
    "Examples",
    "Exchange",
    "NotFound",
    "OutOfDate",
    "RunningTurns",
    "Transcript",
    "Words",
    "approval_html",
    "best_language",
    "render_markdown",
    "script",
    "skill_html",
    "stylesheet",
]


def __getattr__(name: str) -> Any:
    if name == "Chat":  # a web server has no use for ipywidgets
        with extra("notebook", "The chat widget"):
            from skillgraph.ui.chat import Chat

        return Chat
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
