"""Plumbing for the Skillgraph course, and the skill agent that it leads to."""

from importlib import import_module
from typing import TYPE_CHECKING

from skillgraph.errors import SkillgraphError
from skillgraph.settings import switch_telemetry_off

if TYPE_CHECKING:
    from skillgraph.agent import SkillAgent
    from skillgraph.memory import open_memory
    from skillgraph.models.embedding import embeddings
    from skillgraph.models.providers import chat_model
    from skillgraph.skills import Skill

__all__ = ["Skill", "SkillAgent", "SkillgraphError", "chat_model", "embeddings", "open_memory"]

# LangChain takes seconds to import, so each name loads when it is first used.
_MODULES = {
    "Skill": "skillgraph.skills",
    "SkillAgent": "skillgraph.agent",
    "chat_model": "skillgraph.models.providers",
    "embeddings": "skillgraph.models.embedding",
    "open_memory": "skillgraph.memory",
}

switch_telemetry_off()

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'skillgraph' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)
