"""What clients may send, and what they get back. OpenAPI is generated from these."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar
from uuid import uuid4

from fastapi.exceptions import RequestValidationError
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, field_validator

from skillgraph.agent import MAX_MESSAGE_CHARS
from skillgraph.events import (
    Decision,
    File,
    Preamble,
    Shortfall,
    SkillCall,
    SkillChoice,
    Source,
    Todo,
    TurnStatus,
    Usage,
)
from skillgraph.ui.server import check_depth

Model = TypeVar("Model", bound=BaseModel)

STATUS_OF_FAILURE = {
    "bad-input": 422,
    "busy": 409,
    "context-too-long": 413,
    "model": 502,
    "model-not-fetched": 503,
    "step-limit": 502,
    "storage": 503,
}


def _printable(text: str) -> str:
    if not text.strip() or not text.isprintable():
        raise ValueError("it must be printable text, and not blank")
    return text


def _shallow(args: dict[str, Any]) -> dict[str, Any]:
    check_depth(args, "it")
    return args


Name = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_printable)]
Arguments = Annotated[dict[str, Any], AfterValidator(_shallow)]


class Input(BaseModel):
    # A misspelt "thread_id" would otherwise start a new thread without a word.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Position(Input):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    accuracy: float | None = Field(default=None, ge=0, description="In metres")


class TurnOptions(Input):
    pinned: list[Name] = Field(default=[], description="Skills to use whatever the message says")
    disabled: list[Name] = Field(default=[], description="Skills not to use")
    position: Position | None = Field(default=None, description="The user's position, in WGS-84")


class Message(TurnOptions):
    message: str = Field(max_length=MAX_MESSAGE_CHARS)
    thread_id: Name = Field(default_factory=lambda: uuid4().hex, description="New if left out")

    @field_validator("thread_id", mode="before")
    @classmethod
    def _new_if_null(cls, thread_id: Any) -> Any:
        return uuid4().hex if thread_id is None else thread_id

    @field_validator("message")
    @classmethod
    def _has_text(cls, message: str) -> str:
        if not message.strip():
            raise ValueError("it is empty. Write a question")
        if "\0" in message:
            raise ValueError("it holds a NUL character. Send text, not binary data")
        return message


class Choice(Input):
    action: Literal["approve", "edit", "reject"]
    args: Arguments | None = Field(
        default=None, description='For "edit": the arguments to run with'
    )
    reason: str = Field(default="", max_length=2_000, description='For "reject": told to the model')


class Approval(TurnOptions):
    decisions: dict[str, Choice] = Field(description="One for each pending call, by its id")

    def for_agent(self) -> dict[str, Decision]:
        return {call: Decision(**choice.model_dump()) for call, choice in self.decisions.items()}


class PageMessage(Message):
    replacing: int | None = Field(default=None, ge=1)
    without_files: list[Name] = []


class PagePreview(TurnOptions):
    tool: Name
    args: Arguments


class PageRetry(TurnOptions):
    number: int


class Title(Input):
    title: str


class Key(Input):
    key: str


class SignIn(BaseModel):
    url: str


class TurnOut(BaseModel):
    reply: str
    thread_id: str
    active_skills: list[str]
    skill_calls: list[SkillCall]
    message: str
    status: TurnStatus
    pending: list[SkillCall] = Field(description='Calls to decide on, while status is "waiting"')
    skills: list[SkillChoice]
    todos: list[Todo]
    usage: Usage
    recorded: bool
    error: str
    shortfall: Shortfall | None = Field(description='Why, if status is "incomplete"')
    preambles: list[Preamble] = Field(description="Text that came with tool calls")
    sources: list[Source] = Field(description="Where the reply's figures came from")
    cautions: list[str] = Field(description="Its tools' reasons why a figure may not be right")
    attachments: list[File] = Field(description="The files that came with the message")
    files: list[File] = Field(description="The files that the turn made, for GET /files")
    structured_response: Any = Field(description="If the agent has a response_format")
    passed_over: list[SkillChoice] = Field(description="The nearest skills that were not chosen")
    dropped: bool = Field(description="The turn failed, and the model does not keep its message")
    replaced: bool = Field(description="An edited message took its place")
    earlier_replies: list[str]


class Health(BaseModel):
    status: Literal["ok", "failing"]
    detail: str | None = None
    abandoned_calls: int | None = Field(
        default=None, description="Tools that run on after their turn"
    )


class ThreadSummary(BaseModel):
    id: str
    title: str
    updated: str
    turns: int


class SkillSummary(BaseModel):
    name: str
    description: str
    tools: list[str]


class SkillDoc(SkillSummary):
    doc: str = Field(description="Markdown")


class SkillProblem(BaseModel):
    path: str
    message: str


class SkillList(BaseModel):
    skills: list[SkillSummary]
    problems: list[SkillProblem]


class Refusal(BaseModel):
    detail: str = Field(description="The cause, and what to do")


def parsed(model: type[Model], text: str) -> Model:
    """For JSON that comes inside a form."""
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def explain(errors: Sequence[Mapping[str, Any]], example: str = '{"message": "Hi"}') -> str:
    """Pydantic's complaints as a sentence or two, without echoing the whole input back."""
    sentences = []
    for error in errors[:3]:
        field = ".".join(str(part) for part in error["loc"] if part != "body")[:80]
        if error["type"] == "json_invalid" or not field:
            return f"Send a JSON object such as {example}, as application/json."
        if error["type"] == "string_too_long":
            length, limit = len(error["input"]), error["ctx"]["max_length"]
            cause = f"it has {length:,} characters, and the limit is {limit:,}"
        else:
            cause = error["msg"].removeprefix("Value error, ")
        sentences.append(f"{field}: {cause.rstrip('.')}.")
    return " ".join(sentences)
