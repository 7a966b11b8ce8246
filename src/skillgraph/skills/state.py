"""What a thread remembers about its skills. Plain lists and dicts, since it is stored."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware.types import AgentState, OmitFromInput, PrivateStateAttr

from skillgraph.middleware.base import last_turn
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import PastTurn

_TURNS_KEPT = 3
_MESSAGE_CHARACTERS_KEPT = 500


def _set_or_add_names(old: list[str] | None, new: list[str] | dict[str, list[str]]) -> list[str]:
    """A turn sets the names. `{"add": names}` adds, which parallel tool calls can do at once."""
    return list(dict.fromkeys([*(old or ()), *new["add"]])) if isinstance(new, dict) else new


def _set_or_add_reasons(old: dict[str, str] | None, new: dict[str, Any]) -> dict[str, str]:
    return new["add"] | (old or {}) if isinstance(new.get("add"), dict) else new


class SkillState(AgentState[Any]):
    active_skills: NotRequired[Annotated[list[str], OmitFromInput, _set_or_add_names]]
    """Those of this turn: chosen, loaded or used."""
    skill_reasons: NotRequired[Annotated[dict[str, str], OmitFromInput, _set_or_add_reasons]]
    skill_turns: NotRequired[Annotated[list[dict[str, Any]], PrivateStateAttr]]
    """The last few messages, each with the skills that the selector chose for it."""


def latest_message(state: Mapping[str, Any]) -> str:
    turn = last_turn(state["messages"])
    return turn[0].text if turn else ""


def turn_state(reasons: Mapping[str, str], turns: Sequence[PastTurn]) -> dict[str, Any]:
    """The state with which a turn starts."""
    return {
        "active_skills": list(reasons),
        "skill_reasons": reasons,
        "skill_turns": [
            {"message": turn.message[:_MESSAGE_CHARACTERS_KEPT], "skills": list(turn.skills)}
            for turn in turns[-_TURNS_KEPT:]
        ],
    }


def added_skills(reasons: Mapping[str, str]) -> dict[str, Any]:
    """The update that makes more skills active in mid-turn."""
    return {"active_skills": {"add": list(reasons)}, "skill_reasons": {"add": reasons}}


def past_turns(state: SkillState, library: SkillLibrary) -> list[PastTurn]:
    """The earlier turns that a selector is given, so that it can follow a conversation."""
    history = [PastTurn(**turn) for turn in state.get("skill_turns", ())]
    # A message that was taken back, or is being answered again, is no earlier turn.
    messages = state["messages"]
    said = [message for message in messages if message.type == "human"][:-1]
    if not said or last_turn(said):  # else a summary hides which were
        while history and not any(each.text.startswith(history[-1].message) for each in said):
            history.pop()
    # What the model used says more about the last turn than what was chosen for it.
    earlier = last_turn(messages[: -len(last_turn(messages))])
    owners = (library.owner(c["name"]) for m in earlier for c in getattr(m, "tool_calls", ()))
    if history and (used := list(dict.fromkeys(filter(None, owners)))):
        history[-1] = PastTurn(history[-1].message, used)
    return history
