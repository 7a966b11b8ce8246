"""Four ways to choose skills for a message, behind one interface."""

from typing import TYPE_CHECKING

from skillgraph.settings import settings
from skillgraph.skills.errors import SkillError
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.selectors.hybrid import HybridSelector
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.selectors.model import ModelSelector
from skillgraph.skills.selectors.step import StepSelector

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from skillgraph.models.profile import Profile

__all__ = [
    "HybridSelector",
    "LocalSelector",
    "ModelSelector",
    "PastTurn",
    "Selection",
    "Selector",
    "StepSelector",
    "make_selector",
]


def make_selector(
    kind: str | None = None, *, model: "BaseChatModel | None" = None, profile: "Profile" = "auto"
) -> Selector:
    """The "step", "local", "model" or "hybrid" selector; by default SKILLGRAPH_SELECTOR's.

    "auto" is "step" for a small model, and else "local": a large model loads what that misses.
    Given a model, the local selector asks it only about a message in a language that neither the
    encoder nor any skill's doc knows.
    """
    match kind or settings().selector:
        case "auto" if model and _chooses_by_step(model, profile):
            return StepSelector(model)
        case "auto" | "local":
            return HybridSelector(model, ask_when=["language"]) if model else LocalSelector()
        case "step":
            return StepSelector(model)
        case "model":
            return ModelSelector(model)
        case "hybrid":
            return HybridSelector(model)
    raise SkillError(f"There is no selector called {kind!r}. Use step, local, model or hybrid.")


def _chooses_by_step(model: "BaseChatModel", profile: "Profile") -> bool:
    from skillgraph.models.profile import is_small
    from skillgraph.testing import ScriptedModel

    # A script has no replies to spare for choosing.
    return is_small(model, profile) and not isinstance(model, ScriptedModel)
