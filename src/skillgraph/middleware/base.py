"""Bases that give a middleware its sync and async hooks from one method."""

import asyncio
from collections.abc import Awaitable, Callable, Generator, Sequence
from functools import partial
from typing import Any, TypeVar

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    BaseMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
)
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from skillgraph.models.aside import is_summary

Middleware = AgentMiddleware[Any, Any, Any]
Request = ModelRequest[Any]
Response = ModelResponse[Any]
ToolReply = ToolMessage | Command[Any]
ModelOutcome = Response | ExtendedModelResponse[Any]
ModelCalls = Generator[Request, Response, ModelOutcome]
T = TypeVar("T")
M = TypeVar("M", bound=BaseMessage)


class _Editor(Middleware):
    blocks = False
    """Whether an edit may read a file or connect, and so must keep off the event loop."""

    async def _run(self, edit: Callable[[Any], T], request: object) -> T:
        return await asyncio.to_thread(edit, request) if self.blocks else edit(request)


class RequestEditor(_Editor):
    """Changes what the model is sent."""

    def edit(self, request: Request) -> Request:
        raise NotImplementedError

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        return handler(self.edit(request))

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        return await handler(await self._run(self.edit, request))


class CallGuard(_Editor):
    """Changes, or answers, the calls that the model makes."""

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolReply:
        raise NotImplementedError

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        edited = self.edit_call(request)
        return handler(edited) if isinstance(edited, ToolCallRequest) else edited

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        edited = await self._run(self.edit_call, request)
        return await handler(edited) if isinstance(edited, ToolCallRequest) else edited


class ModelWrapper(_Editor):
    """Sees the model's reply, and may ask again."""

    def wrap_model(self, request: Request) -> ModelCalls:
        """Yield a request to get its response, and return the one that stands."""
        raise NotImplementedError

    def wrap_model_call(
        self, request: Request, handler: Callable[[Request], Response]
    ) -> ModelOutcome:
        calls = self.wrap_model(request)
        step = _resume(calls, None)
        while isinstance(step, ModelRequest):
            try:
                answer: Response | Exception = handler(step)
            except Exception as error:
                answer = error
            step = _resume(calls, answer)
        return step

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> ModelOutcome:
        calls = self.wrap_model(request)
        step = await self._run(partial(_resume, calls), None)
        while isinstance(step, ModelRequest):
            try:
                answer: Response | Exception = await handler(step)
            except Exception as error:
                answer = error
            step = await self._run(partial(_resume, calls), answer)
        return step


def _resume(calls: ModelCalls, answer: Response | Exception | None) -> Request | ModelOutcome:
    try:
        if answer is None:
            return next(calls)
        return calls.throw(answer) if isinstance(answer, Exception) else calls.send(answer)
    except StopIteration as end:
        outcome: ModelOutcome = end.value
        return outcome


def reply_of(response: Response) -> AIMessage:
    return next((m for m in response.result if isinstance(m, AIMessage)), AIMessage(""))


def refusal(request: ToolCallRequest, reason: str, outcome: str = "not-run") -> ToolMessage:
    """An answer in the tool's place. `outcome` is for the user, and the model does not see it."""
    call, marks = request.tool_call, {"outcome": outcome}
    return ToolMessage(
        reason, tool_call_id=call["id"], name=call["name"], status="error", response_metadata=marks
    )


def with_instructions(request: Request, text: str) -> Request:
    """Add to the end of the system message, so that its start stays in the provider's cache."""
    current = request.system_message
    if current is None or not current.content:
        return request.override(system_message=SystemMessage(text))
    return request.override(system_message=extended(current, text))


def extended(message: M, text: str) -> M:
    """A copy with one more paragraph."""
    if isinstance(message.content, str):
        return message.model_copy(update={"content": f"{message.content}\n\n{text}"})
    blocks = [*message.content, {"type": "text", "text": f"\n\n{text}"}]
    return message.model_copy(update={"content": blocks})


def last_turn(messages: Sequence[AnyMessage]) -> Sequence[AnyMessage]:
    """The user's latest message and all that follows it. Empty if there is no such message."""
    for start in reversed(range(len(messages))):
        message = messages[start]
        if isinstance(message, HumanMessage) and not is_summary(message):
            return messages[start:]
    return []
