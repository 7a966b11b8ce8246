"""AG-UI's interrupts, as the agent's approvals. This needs `ag-ui-langgraph`.

The stock adapter cannot resume two calls or cancel one, and gives an answer to whichever call
waits, whatever its id.
"""

from collections.abc import Sequence
from typing import Any

from ag_ui.core import Interrupt, ResumeEntry
from ag_ui_langgraph import LangGraphAgent  # type: ignore[import-untyped]
from langgraph.types import Command
from langgraph.types import Interrupt as Pause

from skillgraph.agent.turn.approvals import decide, waiting_calls
from skillgraph.events import Decision, SkillCall, Turn
from skillgraph.memory.threads import BadInput

ANSWER = {
    "type": "object",
    "properties": {
        "approved": {"type": "boolean"},
        "editedArgs": {"type": "object", "description": "All of the arguments to run with"},
        "reason": {"type": "string", "description": "For a refusal: told to the model"},
    },
    "required": ["approved"],
}
_NO_TURN = Turn("", "")  # the adapter runs the graph, and keeps no transcript


class AgUiAgent(LangGraphAgent):  # type: ignore[misc]
    """A run ends with an interrupt for each waiting call, and the next one's `resume` decides."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"emit_interrupt_outcome": True, "emit_raw_events": False, **options})
        self._pauses: Sequence[Pause] = ()

    def _interrupts_to_agui(self, lg_interrupts: Sequence[Pause]) -> list[Interrupt]:
        self._pauses = lg_interrupts  # the adapter calls this with all of them before it resumes
        return [
            Interrupt(
                id=name,
                reason="tool_call",
                message=f"Run {call.tool}?\n{call.preview}".strip(),
                tool_call_id=call.id,
                response_schema=ANSWER,
                metadata={"tool": call.tool, "args": call.args},  # a program's call has no event
            )
            for name, call in self._waiting().items()
        ]

    def _build_command_from_agui_resume(
        self, entries: Sequence[ResumeEntry], **_: Any
    ) -> Command[Any]:
        waiting, answered = self._waiting(), [entry.interrupt_id for entry in entries]
        if sorted(answered) != sorted(waiting):
            raise BadInput(f"Answer each open interrupt once: {list(waiting)}, not {answered}.")
        decisions = {waiting[entry.interrupt_id].id: _decision(entry) for entry in entries}
        turn = Turn("", "", pending=tuple(waiting.values()))
        return Command(resume=decide(turn, self._pauses, decisions)[1])

    def _waiting(self) -> dict[str, SkillCall]:
        return {
            f"{pause.id}:{call.id}": call
            for pause in self._pauses
            for call in waiting_calls(pause, _NO_TURN)
        }


def _decision(entry: ResumeEntry) -> Decision:
    """LangChain's own `type` is understood too, which a client of the stock adapter sends."""
    answer: Any = entry.payload if entry.status == "resolved" else {"approved": False}
    match answer:
        case {"approved": False} | {"type": "reject"}:
            return Decision("reject", reason=answer.get("reason") or answer.get("message") or "")
        case {"approved": True, "editedArgs": args} if args is not None:
            return Decision("edit", args=args)
        case {"type": "edit", "edited_action": {"args": args}}:
            return Decision("edit", args=args)
        case {"approved": True} | {"type": "approve"}:
            return Decision("approve")
    raise BadInput(
        f'{entry.payload!r:.80} is no decision. Send {{"approved": true}} or {{"approved": false}}.'
    )
