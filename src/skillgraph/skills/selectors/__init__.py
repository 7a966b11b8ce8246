"""Three ways to choose skills for a message, behind one interface."""

from typing import TYPE_CHECKING

from skillgraph.settings import settings
from skillgraph.skills.errors import SkillError
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.selectors.hybrid import HybridSelector
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.selectors.model import ModelSelector

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

__all__ = [
    "HybridSelector",
    "LocalSelector",
    "ModelSelector",
    "PastTurn",
    "Selection",
    "Selector",
    "make_selector",
]


def make_selector(kind: str | None = None, *, model: "BaseChatModel | None" = None) -> Selector:
    """The "local", "model" or "hybrid" selector; by default the one in SKILLGRAPH_SELECTOR.

    Given a model, the local selector asks it only about a message in a language that neither the
    encoder nor any skill's doc knows.
    """
    match kind or settings().selector:
        case "local":
            return HybridSelector(model, ask_when=["language"]) if model else LocalSelector()
        case "model":
            return ModelSelector(model)
        case "hybrid":
            return HybridSelector(model)
    raise SkillError(f"There is no selector called {kind!r}. Use local, model or hybrid.")
