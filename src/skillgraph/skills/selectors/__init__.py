"""Two ways to choose skills for a message, behind one interface."""

from typing import TYPE_CHECKING

from skillgraph.settings import settings
from skillgraph.skills.errors import SkillError
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.selectors.model import ModelSelector

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from skillgraph.models.profile import Profile

__all__ = ["LocalSelector", "ModelSelector", "PastTurn", "Selection", "Selector", "make_selector"]


def make_selector(
    kind: str | None = None, *, model: "BaseChatModel | None" = None, profile: "Profile" = "auto"
) -> Selector:
    """The "local" or "model" selector; by default SKILLGRAPH_SELECTOR's.

    "auto" is "model" for a large model, which reads any language, and otherwise "local".
    """
    match kind or settings().selector:
        case "auto" if model and _can_choose(model, profile):
            return ModelSelector(model)
        case "auto" | "local":
            return LocalSelector()
        case "model":
            return ModelSelector(model)
    raise SkillError(f"There is no selector called {kind!r}. Use local or model.")


def _can_choose(model: "BaseChatModel", profile: "Profile") -> bool:
    from skillgraph.models.profile import is_small
    from skillgraph.testing import ScriptedModel

    # A script has no replies to spare for choosing.
    return not is_small(model, profile) and not isinstance(model, ScriptedModel)
