"""Skills: load them from files, choose among them for each message, and bind their tools."""

from typing import TYPE_CHECKING, Any

from skillgraph.skills.errors import Problem, SkillError
from skillgraph.skills.library import BUILTIN, SkillLibrary, skill_folders
from skillgraph.skills.selectors import (
    LocalSelector,
    ModelSelector,
    PastTurn,
    Selection,
    Selector,
    make_selector,
)
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from skillgraph.skills.middleware import SkillMiddleware

__all__ = [
    "BUILTIN",
    "LocalSelector",
    "ModelSelector",
    "PastTurn",
    "Problem",
    "Selection",
    "Selector",
    "Skill",
    "SkillError",
    "SkillLibrary",
    "SkillMiddleware",
    "make_selector",
    "skill_folders",
]


def __getattr__(name: str) -> Any:
    # LangChain's agents take seconds to import, which listing or selecting need not pay.
    if name == "SkillMiddleware":
        from skillgraph.skills.middleware import SkillMiddleware

        return SkillMiddleware
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
