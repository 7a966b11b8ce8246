"""One message and its answer, built up from the agent's events and drawn as blocks of HTML."""

import json
import time
from dataclasses import dataclass, field
from typing import Any

from skillgraph import events
from skillgraph.events import File, SkillCall, SkillChoice, Source, Todo, Turn, TurnStatus, Usage
from skillgraph.sources.wording import warnings
from skillgraph.ui import fragments
from skillgraph.ui.fragments import action_html
from skillgraph.ui.words import Words, words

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
    passed_over: tuple[SkillChoice, ...] = ()
    attachments: tuple[File, ...] = ()
    files: tuple[File, ...] = ()
    earlier_replies: tuple[str, ...] = ()
    failure: events.FailureKind | None = None
    dropped: bool = False
    replaced: bool = False
    language: str = "en"
    number: int = 0
    """Its place in a `Transcript`, from 1. Only then does it have buttons and files."""
    is_last: bool = False
    picture: fragments.Picture | None = field(default=None, repr=False, compare=False)
    cautions: tuple[str, ...] = ()
    _reading: str = field(default="", init=False, repr=False, compare=False)
    _drawn_at: float = field(default=0.0, init=False, repr=False, compare=False)

    @classmethod
    def from_turn(cls, turn: Turn) -> "Exchange":
        """A stored turn, as it looked when it ended."""
        exchange = cls(turn.message)
        exchange._finish(turn)
        return exchange

    @property
    def calls(self) -> list[SkillCall]:
        return [step for step in self.steps if isinstance(step, SkillCall)]

    @property
    def warnings(self) -> list[str]:
        """What the reader must be told beside the reply, as plain sentences."""
        return [*self.cautions, *warnings(self.sources), *filter(None, [self.error])]

    def retry(self) -> None:
        """The message is being answered again, from the calls so far."""
        self.earlier_replies += tuple(filter(None, [self._last_text()]))
        self._set_last_text("")
        self.sources, self.failure, self.dropped = (), None, False
        self.resume()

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
            case events.SkillsChosen(skills=skills, passed_over=passed_over):
                self.skills, self.passed_over = skills, passed_over
            case events.FileMade(file=file) if file not in self.files:
                self.files += (file,)
            case events.Caution(text=text) if text not in self.cautions:
                self.cautions += (text,)
            case events.ToolCall(call=call) | events.ToolResult(call=call):
                self._put(call)
            case events.TodoList(todos=todos):
                self.todos = todos
            case events.Done(turn=turn):
                self._finish(turn)
            case events.Failed(kind=kind, message=message):
                self.status, self.failure, self.error = "failed", kind, message
        return True

    def blocks(self) -> list[str]:
        """The message, the skills, the plan, each step, any files, a footer. Some may be empty."""
        say, skills = words(self.language), self.skills
        unsourced = [source.text for source in self.sources if source.marked]
        blocks = [
            fragments.user_html(self.message, self._below_message(say)),
            "" if skills is None else fragments.choices_html(skills, self.passed_over, say),
            fragments.todos_html(self.todos, say) if self.todos else "",
            *(
                fragments.text_html(step, say, unsourced if place == len(self.steps) else ())
                if isinstance(step, str)
                else fragments.call_html(step, self.state_of(step), say)
                for place, step in enumerate(self.steps, 1)
            ),
            *(
                [fragments.files_html(self.files, self.picture)]
                if self.files and self.number
                else []
            ),
            self._footer(say),
        ]
        if not self.replaced:
            return blocks
        summary = say("Replaced by an edit: {0}", self.message[:60])
        if ran := [c.tool for c in self.calls if self.state_of(c) not in ("rejected", "not-run")]:
            summary = say("{0} (it ran {1})", summary, ", ".join(dict.fromkeys(ran)))
        return [fragments.folded_html(summary, "".join(blocks))]

    def view(self, drawn: dict[int, list[str]] | None = None) -> dict[str, Any]:
        """The blocks as JSON for the browser.

        `drawn` remembers what one reader was sent, and a block that it has already comes as None.
        """
        blocks, drawn = self.blocks(), {} if drawn is None else drawn
        before, drawn[self.number] = drawn.get(self.number, []), blocks
        changed = [None if html in before[n : n + 1] else html for n, html in enumerate(blocks)]
        return {"number": self.number, "blocks": changed}

    def state_of(self, call: SkillCall) -> str:
        if call.outcome:
            return call.outcome
        if call.result is not None:
            return "failed" if call.error else "done"
        if call.account and self.status == "waiting":
            return "not-connected"
        return self.status if self.status in ("running", "waiting") else "interrupted"

    def _finish(self, turn: Turn) -> None:
        self.status, self.error, self.pending = turn.status, turn.error, turn.pending
        self.todos, self.usage, self.recorded = turn.todos, turn.usage, turn.recorded
        self.sources, self.passed_over = turn.sources, turn.passed_over
        self.attachments, self.files = turn.attachments, turn.files
        self.failure, self.dropped, self.replaced = turn.failure, turn.dropped, turn.replaced
        self.earlier_replies, self.cautions = turn.earlier_replies, turn.cautions
        if turn.skills or turn.passed_over or turn.status in ("done", "incomplete"):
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

    def _below_message(self, say: Words) -> str:
        html = fragments.files_html(self.attachments, self.picture) if self.number else ""
        if self.number and not self.replaced:
            names = json.dumps([file.name for file in self.attachments])
            html += action_html(
                "edit", say("Edit"), number=self.number, text=self.message, names=names
            )
        return f'<div class="sg-below">{html}</div>' if html else ""

    def _footer(self, say: Words) -> str:
        if self.status == "running":
            doing = say("Choosing skills…") if self.skills is None else say("Working…")
            return f'<div class="sg-footer sg-working">{say.known(self._reading) or doing}</div>'
        html = "".join(fragments.warning_html(say.known(text)) for text in self.cautions)
        html += fragments.sources_html(self.sources, self.calls, say)
        if self.error:
            html += fragments.error_html(say.error(self.error))
        if self.dropped:
            html += fragments.warning_html(say("The model does not keep this message."))
        if self.earlier_replies:
            replies = "<hr>".join(fragments.text_html(reply, say) for reply in self.earlier_replies)
            html += fragments.folded_html(say("Earlier replies"), replies)
        notes = [f"<b>{say('Stopped')}</b>"] if self.status == "stopped" else []
        notes += self._actions(say)
        if self.usage.input_tokens or self.usage.output_tokens:
            read, written = f"{self.usage.input_tokens:,}", f"{self.usage.output_tokens:,}"
            notes.append(f"<span>{say('{0} tokens in, {1} out', read, written)}</span>")
        if self.recorded:
            notes.append(f"""<span class="sg-mark">{say("recorded reply")}</span>""")
        return f'{html}<div class="sg-footer" data-status="{self.status}">{"".join(notes)}</div>'

    def _actions(self, say: Words) -> list[str]:
        actions = []
        if self.number and self._last_text():
            actions.append(action_html("copy", say("Copy"), text=self._last_text()))
        if self.is_last and self.status != "waiting" and self.failure != "step-limit":
            label = say("Regenerate") if self.status == "done" else say("Retry")
            actions.append(action_html("retry", label, number=self.number))
        return actions
