"""What the agent reports while it works. The terminal, the widget and the web page render these.

A stream ends with exactly one `Done` or one `Failed`. Middleware and tools add events of their own
through LangGraph's stream writer: `runtime.stream_writer(TodoList(...))`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, ClassVar, Literal

TurnStatus = Literal["running", "waiting", "done", "incomplete", "stopped", "failed"]
Shortfall = Literal["cut", "refused", "broken", "empty"]
FailureKind = Literal[
    "bad-input",
    "busy",
    "model-not-fetched",
    "context-too-long",
    "model",
    "step-limit",
    "storage",
    "internal",
]
Outcome = Literal["done", "failed", "rejected", "not-run", "interrupted"]
Origin = Literal["user", "tool", "instructions", "summary", "nowhere"]


@dataclass(frozen=True)
class SkillChoice:
    """A skill, why it was chosen or passed over, and the names of the tools that it brings.

    `problem` says why it cannot be used, if it cannot.
    """

    name: str
    reason: str = ""
    tools: tuple[str, ...] = ()
    problem: str = field(default="", repr=False)


@dataclass(frozen=True)
class SkillCall:
    """One tool call of a turn. `result` is None until the tool has answered.

    A call whose `outcome` is "interrupted" may have taken effect. While one waits for approval,
    `preview` says what it would do, if its tool can tell, and `account` names the account that the
    user must connect first, if there is one.
    """

    skill: str | None
    tool: str
    args: dict[str, Any]
    result: str | None = None
    id: str = ""
    seconds: float = 0.0
    error: bool = False
    sample: bool = False
    outcome: Outcome | None = field(default=None, repr=False, compare=False)
    preview: str = field(default="", repr=False, compare=False)
    account: str = field(default="", repr=False, compare=False)


@dataclass(frozen=True)
class Preamble:
    """Text that the model sent with a tool call, to say what it is about to do."""

    call_id: str
    text: str


@dataclass(frozen=True)
class Source:
    """Where a reply's figure or identifier came from.

    It is `derived` if rounded or worked out, and `marked` if the user is to be warned.
    """

    text: str
    kind: str
    origin: Origin
    call_id: str = ""
    derived: bool = False
    marked: bool = False


@dataclass(frozen=True)
class Todo:
    """`status` is "pending", "in_progress" or "completed"."""

    content: str
    status: str = "pending"


@dataclass(frozen=True)
class File:
    """One of a thread's files. `agent.threads.files(thread_id).read(name)` gives its bytes."""

    name: str
    media_type: str
    size: int


@dataclass(frozen=True)
class Usage:
    """What a turn cost, over all of its model calls."""

    input_tokens: int = 0
    output_tokens: int = 0
    model_calls: int = 0
    cached_tokens: int = 0
    """Those of `input_tokens` that the provider read from its prompt cache."""


@dataclass(frozen=True)
class Turn:
    """One message and all that came of it.

    While `status` is "waiting", `pending` holds the calls that need the user's decision.
    When it is "incomplete", `shortfall` says how the reply fell short and `error` explains that.
    `recorded` is true when every model reply came from the course's recordings.
    `attachments` came with the message, and `files` were made by its tools.
    `cautions` are its tools' reasons why a figure may not be right.
    """

    thread_id: str
    message: str
    reply: str = ""
    status: TurnStatus = "done"
    skills: tuple[SkillChoice, ...] = ()
    skill_calls: tuple[SkillCall, ...] = ()
    pending: tuple[SkillCall, ...] = ()
    todos: tuple[Todo, ...] = ()
    usage: Usage = field(default_factory=Usage)
    recorded: bool = False
    failure: FailureKind | None = None
    error: str = ""
    shortfall: Shortfall | None = None
    preambles: tuple[Preamble, ...] = ()
    sources: tuple[Source, ...] = ()
    attachments: tuple[File, ...] = ()
    files: tuple[File, ...] = ()
    structured_response: Any = None
    passed_over: tuple[SkillChoice, ...] = field(default=(), repr=False)
    """The nearest skills that were not chosen."""
    dropped: bool = field(default=False, repr=False)
    """The message itself may be why the turn failed, so the model does not keep it."""
    replaced: bool = field(default=False, repr=False)
    """An edited message took its place, or that of one before it. The model does not keep it."""
    earlier_replies: tuple[str, ...] = field(default=(), repr=False)
    ran_before: tuple[str, ...] = field(default=(), repr=False)
    """Tools that ran in an earlier try. Unless they only read, they now ask first."""
    cautions: tuple[str, ...] = field(default=(), repr=False)

    @property
    def active_skills(self) -> list[str]:
        return [skill.name for skill in self.skills]

    @property
    def unsourced(self) -> list[Source]:
        """What the reply states with nothing to bear it out, and the user is warned of."""
        return [source for source in self.sources if source.marked]

    def said_before(self, call: SkillCall) -> str:
        return next((each.text for each in self.preambles if each.call_id == call.id), "")

    def events(self) -> list["Event"]:
        """The turn as a stream, for drawing history with the code that draws a live turn."""
        events: list[Event] = [SkillsChosen(self.skills, self.passed_over)]
        for call in self.skill_calls:
            if preamble := self.said_before(call):
                events.append(Token(preamble))
            events.append(ToolCall(SkillCall(call.skill, call.tool, call.args, id=call.id)))
            if call.result is not None:
                events.append(ToolResult(call))
        events += map(Caution, self.cautions)
        events += map(FileMade, self.files)
        if self.todos:
            events.append(TodoList(self.todos))
        if self.reply:
            events.append(Token(self.reply))
        return [*events, *self.ending()]

    def ending(self) -> list["Event"]:
        """The events that close the turn's stream."""
        if self.failure:
            return [Failed(self.failure, self.error, self.thread_id)]
        return [ApprovalNeeded(self.pending), Done(self)] if self.pending else [Done(self)]

    def to_dict(self) -> dict[str, Any]:
        """The turn as `skillgraph ask --json` prints it."""
        from pydantic_core import to_jsonable_python

        structured = to_jsonable_python(self.structured_response)
        return {
            "reply": self.reply,
            "thread_id": self.thread_id,
            "active_skills": self.active_skills,
            **asdict(replace(self, structured_response=structured)),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Turn":
        """The inverse of `to_dict`. Turns that earlier releases saved lack the last keys."""
        return cls(
            thread_id=data["thread_id"],
            message=data["message"],
            reply=data["reply"],
            status=data["status"],
            skills=_choices(data["skills"]),
            skill_calls=tuple(SkillCall(**call) for call in data["skill_calls"]),
            pending=tuple(SkillCall(**call) for call in data["pending"]),
            todos=tuple(Todo(**todo) for todo in data["todos"]),
            usage=Usage(**data["usage"]),
            recorded=data["recorded"],
            failure=data["failure"],
            error=data["error"],
            shortfall=data.get("shortfall"),
            preambles=tuple(Preamble(**each) for each in data.get("preambles", ())),
            sources=tuple(Source(**each) for each in data.get("sources", ())),
            attachments=tuple(File(**each) for each in data.get("attachments", ())),
            files=tuple(File(**each) for each in data.get("files", ())),
            structured_response=data.get("structured_response"),
            passed_over=_choices(data.get("passed_over", ())),
            dropped=data.get("dropped", bool(data["failure"]) and not data["skill_calls"]),
            replaced=data.get("replaced", False),
            earlier_replies=tuple(data.get("earlier_replies", ())),
            ran_before=tuple(data.get("ran_before", ())),
            cautions=tuple(data.get("cautions", ())),
        )


def _choices(saved: Iterable[Mapping[str, Any]]) -> tuple[SkillChoice, ...]:
    return tuple(SkillChoice(**{**each, "tools": tuple(each["tools"])}) for each in saved)


@dataclass(frozen=True)
class Event:
    """Base of all events. `to_dict()` is ready for `json.dumps`, and names the event in "type"."""

    type: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


@dataclass(frozen=True)
class SkillsChosen(Event):
    """All of the turn's skills. It comes again if the agent loads another one."""

    type = "skills"
    skills: tuple[SkillChoice, ...]
    passed_over: tuple[SkillChoice, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True)
class Reading(Event):
    """How far the local model has read a long prompt. The last report has `done == total`."""

    type = "reading"
    done: int
    total: int

    def __str__(self) -> str:
        return f"Reading the prompt: {self.done:,} of {self.total:,} tokens"


@dataclass(frozen=True)
class Token(Event):
    """A piece of the model's text. Text that a `ToolCall` follows was a preamble, not the reply."""

    type = "token"
    text: str


@dataclass(frozen=True)
class Retract(Event):
    """The text since the last tool call was a draft, and another try replaces it. Remove it."""

    type = "retract"


@dataclass(frozen=True)
class ToolCall(Event):
    type = "tool_call"
    call: SkillCall


@dataclass(frozen=True)
class ToolResult(Event):
    """The call of the same `id`, now with its result, time and marks."""

    type = "tool_result"
    call: SkillCall


@dataclass(frozen=True)
class FileMade(Event):
    """A tool has made a file for the user."""

    type = "file"
    file: File


@dataclass(frozen=True)
class Caution(Event):
    """A tool's reason why a figure may not be right. The user sees it, whatever the model says."""

    type = "caution"
    text: str


@dataclass(frozen=True)
class TodoList(Event):
    type = "todos"
    todos: tuple[Todo, ...]


@dataclass(frozen=True)
class ApprovalNeeded(Event):
    """These calls wait for a `Decision`. `Done` follows, with a turn that is "waiting"."""

    type = "approval"
    calls: tuple[SkillCall, ...]


@dataclass(frozen=True)
class Done(Event):
    type = "done"
    turn: Turn

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, "turn": self.turn.to_dict()}


@dataclass(frozen=True)
class Failed(Event):
    """The turn could not finish. `message` is for the user, and the thread stays usable."""

    type = "error"
    kind: FailureKind
    message: str
    thread_id: str = ""


@dataclass(frozen=True)
class Decision:
    """The user's answer to a call that needs approval. "edit" runs it with `args` instead."""

    action: Literal["approve", "edit", "reject"]
    args: dict[str, Any] | None = None
    reason: str = ""
