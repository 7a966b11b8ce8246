"""One message and its answer, built up from the agent's events and drawn as blocks of HTML."""

import time
from dataclasses import dataclass, field

from skillgraph import events
from skillgraph.events import SkillCall, SkillChoice, Source, Todo, Turn, TurnStatus, Usage
from skillgraph.ui import fragments

SECONDS_BETWEEN_DRAWS = 0.05


@dataclass
class Exchange:
    """What a chat shows of a turn.

    Blocks keep their places while the turn grows. So a chat redraws only those that changed, and
    a tool call that the reader has unfolded stays open while the reply streams in.
    """

    message: str
    status: TurnStatus = "running"
    skills: tuple[SkillChoice, ...] | None = None
    steps: list[str | SkillCall] = field(default_factory=list)
    todos: tuple[Todo, ...] = ()
    pending: tuple[SkillCall, ...] = ()
    usage: Usage = field(default_factory=Usage)
    recorded: bool = False
    error: str = ""
    sources: tuple[Source, ...] = ()
    _reading: str = field(default="", init=False, repr=False, compare=False)
    _drawn_at: float = field(default=0.0, init=False, repr=False, compare=False)

    @classmethod
    def from_turn(cls, turn: Turn) -> "Exchange":
        """A stored turn, as it looked when it ended."""
        exchange = cls(turn.message)
        exchange._finish(turn)
        return exchange

    def resume(self) -> None:
        """The user has decided on the pending calls, and more events will follow."""
        self.status, self.pending, self.error = "running", (), ""

    def apply(self, event: events.Event) -> bool:
        """Take in an event, and say whether to redraw: not for every token of a fast model."""
        self._reading = ""
        match event:
            case events.Reading(done=done, total=total) if done < total:
                self._reading = str(event)
            case events.Token(text=text):
                self._set_last_text(self._last_text() + text)
                if time.monotonic() - self._drawn_at < SECONDS_BETWEEN_DRAWS:
                    return False
                self._drawn_at = time.monotonic()
            case events.Retract():
                self._set_last_text("")
            case events.SkillsChosen(skills=skills):
                self.skills = skills
            case events.ToolCall(call=call) | events.ToolResult(call=call):
                self._put(call)
            case events.TodoList(todos=todos):
                self.todos = todos
            case events.Done(turn=turn):
                self._finish(turn)
            case events.Failed(message=message):
                self.status, self.error = "failed", message
        return True

    def blocks(self) -> list[str]:
        """The message, the skills, the plan, each step and a footer. A block may be empty."""
        unanswered = {"running": "running…", "waiting": "needs approval"}.get(self.status)
        unsourced = [source.text for source in self.sources if source.marked]
        return [
            fragments.user_html(self.message),
            "" if self.skills is None else fragments.choices_html(self.skills),
            fragments.todos_html(self.todos) if self.todos else "",
            *(
                fragments.text_html(step, unsourced if place == len(self.steps) else ())
                if isinstance(step, str)
                else fragments.call_html(step, unanswered or "no result")
                for place, step in enumerate(self.steps, 1)
            ),
            self._footer(),
        ]

    def _finish(self, turn: Turn) -> None:
        self.status, self.error, self.pending = turn.status, turn.error, turn.pending
        self.todos, self.usage, self.recorded = turn.todos, turn.usage, turn.recorded
        self.sources = turn.sources
        if turn.skills or turn.status in ("done", "incomplete"):
            self.skills = turn.skills
        # A call that a program asked approval for comes back under another id, or not at all.
        calls = {call.id: call for call in (*turn.skill_calls, *turn.pending)}
        steps = [step for call in calls.values() for step in (turn.said_before(call), call)]
        self.steps = [step for step in (*steps, turn.reply) if step]

    def _put(self, call: SkillCall) -> None:
        for index, step in enumerate(self.steps):
            if isinstance(step, SkillCall) and step.id == call.id:
                self.steps[index] = call
                return
        self.steps.append(call)

    def _last_text(self) -> str:
        last = self.steps[-1] if self.steps else ""
        return last if isinstance(last, str) else ""

    def _set_last_text(self, text: str) -> None:
        if self.steps and isinstance(self.steps[-1], str):
            self.steps.pop()
        if text:
            self.steps.append(text)

    def _footer(self) -> str:
        if self.status == "running":
            doing = "Choosing skills…" if self.skills is None else "Working…"
            return f'<div class="sg-footer sg-working">{self._reading or doing}</div>'
        notes = []
        if self.status == "stopped":
            notes.append("<b>Stopped</b>")
        if self.usage.input_tokens or self.usage.output_tokens:
            read, written = self.usage.input_tokens, self.usage.output_tokens
            notes.append(f"<span>{read:,} tokens in, {written:,} out</span>")
        if self.recorded:
            notes.append('<span class="sg-mark">recorded reply</span>')
        error = fragments.error_html(self.error) if self.error else ""
        calls = [step for step in self.steps if isinstance(step, SkillCall)]
        footer = f'<div class="sg-footer" data-status="{self.status}">{"".join(notes)}</div>'
        return f"{fragments.sources_html(self.sources, calls)}{error}{footer}"
