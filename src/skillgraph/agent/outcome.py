"""What can be said of a reply once it is final: whether it is whole, and what bears it out."""

from collections.abc import Sequence
from dataclasses import replace

from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, SystemMessage

from skillgraph.agent.observer import Observer
from skillgraph.agent.recovery import is_users
from skillgraph.events import Shortfall, Turn
from skillgraph.models.endings import ending, refusal
from skillgraph.skills.review import LOAD_SKILL
from skillgraph.sources import sources_of

SHORTFALLS: dict[Shortfall, str] = {
    "cut": "The reply was cut off at the model's length limit. Ask it to go on, or for less.",
    "refused": "The model or its provider declined to answer. Try other words.",
    "broken": "The provider broke the reply off. Send the message again.",
    "empty": "The model sent an empty reply. Send the message again, or try other words.",
}


def with_shortfall(turn: Turn, messages: Sequence[AnyMessage]) -> Turn:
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
    error = SHORTFALLS[shortfall]
    reply = turn.reply or declined
    return replace(turn, status="incomplete", shortfall=shortfall, error=error, reply=reply)


def with_sources(turn: Turn, messages: Sequence[AnyMessage], seen: Observer) -> Turn:
    """The turn, with where its reply's figures came from."""
    given: list[BaseMessage] = [SystemMessage(text) for text in seen.instructions]
    # A middleware that asks for another try may quote the figure, and do so in the user's name.
    given += [
        message
        for before, message in zip([None, *messages], messages, strict=False)
        if message.type != "human" or is_users(message) or not isinstance(before, AIMessage)
    ]
    had_tools = bool(turn.skill_calls or seen.offered - {LOAD_SKILL})
    sources = sources_of(turn.reply, given, seen.tools, had_tools=had_tools)
    return replace(turn, sources=tuple(sources))
