"""How a turn begins: with a message, an edit, another try, or decisions on its waiting calls.

Each saves the turn as running, and returns it with what the graph is to be given.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from langchain_core.messages import BaseMessage, RemoveMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.constants import START
from langgraph.graph.message import REMOVE_ALL_MESSAGES, add_messages
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from skillgraph.agent.turn.approvals import Decisions, decide
from skillgraph.agent.turn.history import earlier_messages, files_of
from skillgraph.agent.turn.recovery import close_turn, is_from_user, repairs, user_message
from skillgraph.events import Turn
from skillgraph.files.intake import Attachment
from skillgraph.memory.threads import BadInput, Thread
from skillgraph.models.aside import is_summary

Graph = CompiledStateGraph[Any, Any, Any, Any]

_ENDED = ("done", "incomplete")


@dataclass(frozen=True)
class Ask:
    message: str
    files: Sequence[Attachment] = ()
    history: Sequence[BaseMessage] = ()
    replacing: int | None = None
    without_files: Sequence[str] = ()


class Retry:
    pass


TurnInput = Ask | Retry | Decisions


def config_of(thread: Thread) -> RunnableConfig:
    return {"configurable": {"thread_id": thread.key}}


def start_turn(
    graph: Graph, thread: Thread, turn_input: TurnInput, files: list[tuple[str, bytes]]
) -> tuple[Turn, Any]:
    last = thread.load()
    if isinstance(turn_input, Retry):
        return _retry(graph, thread, last)
    if not isinstance(turn_input, Ask):
        return _resume(graph, thread, last, turn_input)
    if turn_input.replacing is not None:
        return _edit(graph, thread, turn_input, turn_input.replacing, files)
    history = () if last else turn_input.history
    if earlier := [file for message in history for file in files_of(message)]:
        thread.files.add([*earlier, *files], attached=True)  # all of them, or none
    messages = earlier_messages(history, thread.files)
    attached = thread.files.add(files, attached=True)
    if last and last.status not in _ENDED:
        if last.failure and not last.skill_calls and last.message == turn_input.message:
            last = replace(last, dropped=True)  # or the model would have it twice
        thread.update(last := close_turn(last))
        messages = repairs(last, thread.length, _checkpoint(graph, thread))
    thread.append(
        turn := Turn(thread.id, turn_input.message, status="running", attachments=attached)
    )
    return turn, {"messages": [*messages, user_message(turn, thread.length)]}


def _resume(
    graph: Graph, thread: Thread, last: Turn | None, decisions: Decisions
) -> tuple[Turn, Any]:
    if last is None or last.status != "waiting":
        raise BadInput(f"Nothing in thread {thread.id!r} is waiting for approval.")
    turn, answers = decide(last, graph.get_state(config_of(thread)).interrupts, decisions)
    thread.update(turn)  # first, so that after a kill an approved call cannot be approved again
    return turn, Command(resume=answers)


def _retry(graph: Graph, thread: Thread, last: Turn | None) -> tuple[Turn, Any]:
    """The turn keeps its calls and their results, and the model goes on from the last of them."""
    if last is None:
        raise BadInput(f"Thread {thread.id!r} has no message to answer again.")
    last = _closed(replace(last, dropped=False))
    messages = _history(graph, thread, last)
    while messages and messages[-1].type != "tool" and not is_from_user(messages[-1]):
        messages.pop()
    turn = Turn(
        thread.id,
        last.message,
        status="running",
        skills=last.skills,
        skill_calls=last.skill_calls,
        preambles=last.preambles,
        todos=last.todos,
        attachments=last.attachments,
        files=last.files,
        cautions=last.cautions,
        earlier_replies=(*last.earlier_replies, *filter(None, [last.reply])),
        ran_before=_tools_that_ran([last]),
    )
    thread.update(turn)
    return turn, {"messages": [RemoveMessage(REMOVE_ALL_MESSAGES), *messages]}


def _edit(
    graph: Graph, thread: Thread, ask: Ask, number: int, files: list[tuple[str, bytes]]
) -> tuple[Turn, Any]:
    """The model forgets turn `number` and all after it. The transcript keeps them, marked."""
    turns = thread.read()
    if number not in range(1, len(turns) + 1) or turns[number - 1].replaced:
        raise BadInput(f"Thread {thread.id!r} has no turn {number!r} that can be replaced.")
    turns[-1] = _closed(turns[-1])
    messages = _history(graph, thread, turns[-1])
    numbers = {place: _number(each) for place, each in enumerate(messages) if is_from_user(each)}
    if any(map(is_summary, messages)) and number < min(numbers.values(), default=len(turns)):
        raise BadInput("That message is now part of a summary. Send yours as a new one.")
    end = next((place for place in numbers if numbers[place] >= number), len(messages))
    before = turns[number - 1].attachments
    attached = (
        *(file for file in before if file.name not in ask.without_files),
        *thread.files.add(files, attached=True),
    )
    in_use = {
        file for each in turns[: number - 1] if not each.replaced for file in each.attachments
    }
    thread.files.detach({file.name for file in set(before) - {*in_use, *attached}})
    turn = Turn(
        thread.id,
        ask.message,
        status="running",
        attachments=tuple(dict.fromkeys(attached)),
        ran_before=_tools_that_ran(turns[number - 1 :]),
    )
    kept = [RemoveMessage(REMOVE_ALL_MESSAGES), *messages[:end]]
    # Saved now, as a kill before the turn's own checkpoint would bring the old messages back.
    graph.update_state(config_of(thread), {"messages": kept}, START)
    marked = {n: replace(turns[n - 1], replaced=True) for n in range(number, len(turns) + 1)}
    thread.append(turn, marked)
    return turn, {"messages": [user_message(turn, thread.length)]}


def _closed(turn: Turn) -> Turn:
    return turn if turn.status in _ENDED else close_turn(turn)


def _checkpoint(graph: Graph, thread: Thread) -> CheckpointTuple | None:
    return cast(BaseCheckpointSaver[str], graph.checkpointer).get_tuple(config_of(thread))


def _history(graph: Graph, thread: Thread, last: Turn) -> list[BaseMessage]:
    """What the model has of the thread, made whole."""
    checkpoint = _checkpoint(graph, thread)
    saved = graph.get_state(checkpoint.config).values.get("messages", []) if checkpoint else []
    mended = [] if last.status in _ENDED else repairs(last, thread.length, checkpoint)
    return cast(list[BaseMessage], add_messages(saved, cast(Any, mended)))


def _number(message: BaseMessage) -> int:
    return int(str(message.id).removeprefix("turn-").partition(".")[0])


def _tools_that_ran(turns: Sequence[Turn]) -> tuple[str, ...]:
    calls = (call for turn in turns for call in turn.skill_calls)
    ran = {call.tool for call in calls if call.outcome not in ("rejected", "not-run")}
    return tuple(sorted(ran.union(*(turn.ran_before for turn in turns))))
