"""Making a thread whole after a turn that did not finish.

The graph saves one checkpoint, when a run ends, and the transcript is written before and after
each tool call. So after a kill the transcript knows more than the checkpoint, and after a stop,
an error or an unanswered approval the checkpoint may hold calls without results, which providers
refuse.
"""

from collections.abc import Sequence
from dataclasses import replace

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, RemoveMessage, ToolMessage
from langgraph.checkpoint.base import CheckpointTuple

from skillgraph.events import File, SkillCall, Turn, TurnStatus
from skillgraph.memory.files import ATTACHED

INTERRUPTED = "Interrupted: this call may or may not have taken effect."
NOT_APPROVED = "Not run: the user did not approve it."


def user_message(turn: Turn, number: int) -> BaseMessage:
    return naming_files(HumanMessage(turn.message, id=f"turn-{number}"), turn.attachments)


def naming_files(message: BaseMessage, files: Sequence[File]) -> BaseMessage:
    """A user's message names its attachments. Their bytes stay in the store."""
    if not (names := [file.name for file in files]):
        return message
    text = f"{message.text}\n\n[Attached: {' | '.join(names)}]"
    return HumanMessage(text, id=message.id, additional_kwargs={ATTACHED: names})


def is_from_user(message: BaseMessage) -> bool:
    """Whether the user sent it, and not a middleware."""
    return str(message.id).startswith("turn-")


def close_turn(turn: Turn) -> Turn:
    """End an unfinished turn: every call that lacks a result gets one that says why."""
    waiting = {call.id for call in turn.pending}

    def closed(call: SkillCall) -> SkillCall:
        if call.id in waiting or call.outcome == "rejected":
            return replace(call, result=NOT_APPROVED, error=True, outcome=call.outcome or "not-run")
        return replace(call, result=INTERRUPTED, error=True, outcome="interrupted")

    calls = tuple(closed(call) if call.result is None else call for call in turn.skill_calls)
    status: TurnStatus = "failed" if turn.failure else "stopped"
    return replace(turn, status=status, skill_calls=calls, pending=())


def repairs(turn: Turn, number: int, checkpoint: CheckpointTuple | None) -> list[BaseMessage]:
    """The messages that bring the checkpoint level with `turn`, the closed turn `number`."""
    saved = checkpoint.checkpoint["channel_values"].get("messages", []) if checkpoint else []
    asked = user_message(turn, number)
    mended = _missing_results(saved, turn)
    if turn.dropped:
        present = any(message.id == asked.id for message in saved)
        return [*mended, RemoveMessage(id=str(asked.id))] if present else mended

    if checkpoint is None or checkpoint.metadata.get("turn") != number:
        mended.append(asked)
        lost = turn.skill_calls
    else:  # a kill after an approval loses only what followed the pause
        known = {call["id"] for message in saved for call in getattr(message, "tool_calls", ())}
        kept = [i for i, call in enumerate(turn.skill_calls) if call.id in known]
        lost = turn.skill_calls[kept[-1] + 1 :] if kept else turn.skill_calls
    for call in lost:
        made = [{"name": call.tool, "args": call.args, "id": call.id}]
        mended += [AIMessage(turn.said_before(call), tool_calls=made), _result(call)]
    return mended


def _missing_results(saved: list[BaseMessage], turn: Turn) -> list[BaseMessage]:
    unanswered: dict[str, SkillCall] = {}
    for message in saved:
        if isinstance(message, AIMessage):
            for call in message.tool_calls:
                call_id = call["id"] or ""
                unanswered[call_id] = SkillCall(
                    None, call["name"], {}, INTERRUPTED, call_id, error=True
                )
        elif isinstance(message, ToolMessage):
            unanswered.pop(message.tool_call_id, None)
    recorded = {call.id: call for call in turn.skill_calls}
    return [_result(recorded.get(call_id, call)) for call_id, call in unanswered.items()]


def _result(call: SkillCall) -> ToolMessage:
    status = "error" if call.error else "success"
    return ToolMessage(call.result or "", tool_call_id=call.id, name=call.tool, status=status)
