"""What a thread remembers about its skills. Plain lists and dicts, since it is stored."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware.types import AgentState, OmitFromInput, PrivateStateAttr
from langchain_core.messages import AnyMessage

from skillgraph.toolbox.hooks import last_turn


def _set_or_add_names(old: list[str] | None, new: list[str] | dict[str, list[str]]) -> list[str]:
    """A turn sets the names. `{"add": names}` adds, which parallel tool calls can do at once."""
    return list(dict.fromkeys([*(old or ()), *new["add"]])) if isinstance(new, dict) else new


def _set_or_add_reasons(old: dict[str, str] | None, new: dict[str, Any]) -> dict[str, str]:
    return new["add"] | (old or {}) if isinstance(new.get("add"), dict) else new


class SkillState(AgentState[Any]):
    active_skills: NotRequired[Annotated[list[str], OmitFromInput, _set_or_add_names]]
    skill_reasons: NotRequired[Annotated[dict[str, str], OmitFromInput, _set_or_add_reasons]]
    skill_ranking: NotRequired[Annotated[list[str], PrivateStateAttr]]
    skill_parts: NotRequired[Annotated[list[list[str]], PrivateStateAttr]]
    """`Selection.parts` as pairs, since a JSON column may reorder a dict."""
    skills_in_doubt: NotRequired[Annotated[bool, PrivateStateAttr]]
    skill_turns: NotRequired[Annotated[list[dict[str, Any]], PrivateStateAttr]]
    """The last few messages, each with the skills that the selector chose for it."""


def latest_message(state: Mapping[str, Any]) -> str:
    turn = last_turn(state["messages"])
    return turn[0].text if turn else ""


def tools_called_last_turn(messages: Sequence[AnyMessage]) -> list[str]:
    """In the turn before the latest message."""
    earlier = last_turn(messages[: -len(last_turn(messages))])
    return [call["name"] for message in earlier for call in getattr(message, "tool_calls", ())]
