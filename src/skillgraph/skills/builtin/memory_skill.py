"""Long-term memory as a skill. Its doc is docs/memory_skill.md."""

from langchain_core.tools import BaseTool, ToolException, tool
from langgraph.config import get_store

from skillgraph.context import current_context
from skillgraph.memory.facts import Facts
from skillgraph.skills import Skill
from skillgraph.tools.base import approval_tool, read_only_tool


def _facts() -> Facts:
    # The user comes from the caller, never from an argument that the model could choose.
    store = get_store()
    if store is None:
        raise ToolException("This agent has no store, so it has no long-term memory.")
    return Facts(store, current_context().user)


def _listed(facts: list[str]) -> str:
    return "\n".join(f"- {fact}" for fact in facts)


@tool
def remember(fact: str) -> str:
    """Save one fact about the user for later conversations."""
    return f"Saved: {_facts().remember(fact)}"


@read_only_tool
def recall(topic: str) -> str:
    """Look up saved facts about the user."""
    facts = _facts().recall(topic)
    return f"Saved facts about the user:\n{_listed(facts)}" if facts else "Nothing is saved."


@approval_tool
def forget(fact: str) -> str:
    """Delete one saved fact."""
    facts = _facts()
    if forgotten := facts.forget(fact):
        return f"Forgotten: {forgotten}"
    if closest := facts.recall(fact, limit=3):
        raise ToolException(f"Nothing was deleted. Give a fact's exact words:\n{_listed(closest)}")
    raise ToolException("Nothing is saved, so nothing was deleted.")


class MemorySkill(Skill):
    name = "memory"

    def get_tools(self) -> list[BaseTool]:
        return [remember, recall, forget]
