"""What a thread remembers about its skills. Plain lists and dicts, since it is stored."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware.types import AgentState, OmitFromInput, PrivateStateAttr
from langchain_core.messages import AnyMessage

from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import PastTurn, Selection
from skillgraph.toolbox.hooks import last_turn

_TURNS_KEPT = 3
_MESSAGE_CHARACTERS_KEPT = 500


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


def turn_state(
    reasons: Mapping[str, str], selection: Selection, turns: Sequence[PastTurn]
) -> dict[str, Any]:
    """The state with which a turn starts."""
    return {
        "active_skills": list(reasons),
        "skill_reasons": reasons,
        "skill_ranking": list(selection.ranking),
        "skill_parts": [list(pair) for pair in selection.parts.items()],
        "skills_in_doubt": selection.doubt is not None,
        "skill_turns": [
            {"message": turn.message[:_MESSAGE_CHARACTERS_KEPT], "skills": list(turn.skills)}
            for turn in turns[-_TURNS_KEPT:]
        ],
    }


def past_turns(state: SkillState, library: SkillLibrary) -> list[PastTurn]:
    history = [PastTurn(**turn) for turn in state.get("skill_turns", ())]
    # A message that was taken back, or is being answered again, is no earlier turn.
    said = [message for message in state["messages"] if message.type == "human"][:-1]
    if not said or last_turn(said):  # else a summary hides which were
        while history and not any(each.text.startswith(history[-1].message) for each in said):
            history.pop()
    # What the model used says more about the last turn than what was chosen for it.
    owners = map(library.owner, tools_called_last_turn(state["messages"]))
    if history and (used := list(dict.fromkeys(filter(None, owners)))):
        history[-1] = PastTurn(history[-1].message, used)
    return history
