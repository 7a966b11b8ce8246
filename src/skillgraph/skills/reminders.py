"""A last line for the two kinds of request in which a small model skips a call that it needs."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from langchain_core.messages import AnyMessage

from skillgraph.retrieval.words import clauses
from skillgraph.skills.selectors.catalogue import FOLLOWS
from skillgraph.skills.state import latest_message, tools_called_last_turn

FOLLOW_UP = "(If this asks for new facts, call the tool again now. Do not guess.)"
NEXT_PART = "(If a part of the request is not done yet, call its tool now. Then answer every part.)"
REPORT = "(Unless another call is needed, tell the user {}.)"


def _reminder(messages: Sequence[AnyMessage], reasons: Mapping[str, str]) -> str | None:
    if messages[-1].type == "human":
        # Left alone, the model copies the look of its last answer, with made-up figures.
        follows = FOLLOWS in reasons.values() and tools_called_last_turn(messages)
        return FOLLOW_UP if follows else None
    in_parts = len(reasons) > 1 and clauses(latest_message({"messages": messages}))
    if not in_parts or messages[-1].type != "tool":
        return None
    turn = [*takewhile(lambda message: message.type != "human", reversed(messages))][::-1]
    used = dict.fromkeys(call["name"] for m in turn for call in getattr(m, "tool_calls", ()))
    if len(used) < 2:
        return NEXT_PART
    # Left alone, the model reports only the last result.
    return REPORT.format(", and then ".join(f"what {tool} returned" for tool in used))


def reminded(messages: list[AnyMessage], reasons: Mapping[str, str]) -> list[AnyMessage]:
    """`messages` for one request. The reminder goes last, where the model heeds it most."""
    if not messages or not isinstance(messages[-1].content, str):
        return messages
    if (reminder := _reminder(messages, reasons)) is None:
        return messages
    last = messages[-1]
    return [*messages[:-1], last.model_copy(update={"content": f"{last.content}\n\n{reminder}"})]
