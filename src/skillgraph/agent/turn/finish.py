"""Judge the final reply: whether it is a whole answer, and where its figures came from."""

from collections.abc import Sequence
from dataclasses import replace

from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, SystemMessage

from skillgraph.agent.guards.long_results import READ_RESULT
from skillgraph.agent.turn.observer import Observer
from skillgraph.agent.turn.recovery import is_from_user
from skillgraph.events import Shortfall, Turn
from skillgraph.middleware.notes import NOTES
from skillgraph.models.replies import ending, refusal
from skillgraph.skills.skill import LOAD_SKILL
from skillgraph.sources import sources_of

WHY_INCOMPLETE: dict[Shortfall, str] = {
    "cut": "The reply was cut off at the model's length limit. Ask it to go on, or for less.",
    "refused": "The model or its provider declined to answer. Try other words.",
    "broken": "The provider broke the reply off. Send the message again.",
    "empty": "The model sent an empty reply. Send the message again, or try other words.",
}


def marked_if_incomplete(turn: Turn, messages: Sequence[AnyMessage]) -> Turn:
    """The turn, as "incomplete" if the model's last message is no whole answer."""
    last = messages[-1] if messages else None
    if not isinstance(last, AIMessage):  # a tool ended the turn
        return turn
    declined, end = refusal(last), ending(last.response_metadata)
    shortfall: Shortfall
    if declined:
        shortfall = "refused"
    elif end and end != "whole":
        shortfall = end
    elif not turn.reply.strip():
        shortfall = "empty"
    else:
        return turn
    error = WHY_INCOMPLETE[shortfall]
    reply = turn.reply or declined
    return replace(turn, status="incomplete", shortfall=shortfall, error=error, reply=reply)


def with_sources(turn: Turn, messages: Sequence[AnyMessage], seen: Observer) -> Turn:
    """The turn, with where its reply's figures came from."""
    given: list[BaseMessage] = [SystemMessage(text) for text in seen.instructions]
    # A middleware that asks for another try may quote the figure, and do so in the user's name.
    given += [
        message
        for before, message in zip([None, *messages], messages, strict=False)
        if message.type != "human" or is_from_user(message) or not isinstance(before, AIMessage)
    ]
    notes = (note for m in messages for note in m.additional_kwargs.get(NOTES, {}).values())
    given += [SystemMessage(text) for note in notes for _, text in note]
    # Where no tool was meant to answer, a figure can only be general knowledge.
    offered = seen.offered - {LOAD_SKILL, READ_RESULT}
    had_tools = turn.skill_calls or offered or any(skill.tools for skill in turn.skills)
    return replace(turn, sources=tuple(sources_of(turn.reply, given, mark=bool(had_tools))))
