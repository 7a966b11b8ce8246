"""Make one of a program's tool calls through the agent's middleware, and keep its result."""

import asyncio
import json
import threading
import time
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.tools import BaseTool
from langgraph.config import get_config
from langgraph.errors import GraphBubbleUp
from langgraph.func import task
from langgraph.prebuilt.tool_node import ToolCallRequest
from pydantic_core import to_json

from skillgraph.middleware.base import ToolReply
from skillgraph.middleware.schemas import output_schema, value_problems
from skillgraph.services.base import SAMPLE_MARK
from skillgraph.support.background import in_background
from skillgraph.toolbox.own_thread import on_own_thread

# What a finished step leaves in the checkpoint: "call", then "value" or "error".
StepResult = dict[str, Any]


# A LangGraph task's result is saved. When the program runs again after an approval, a finished
# step returns that result and does not run.
@task
def code_step(work: Callable[[], StepResult]) -> StepResult:
    return work()


@task
async def async_code_step(work: Callable[[], Awaitable[StepResult]]) -> StepResult:
    return await work()


class ToolStep:
    """One call. Whatever goes wrong in the tool becomes the record's "error"."""

    def __init__(
        self, request: ToolCallRequest, tool: BaseTool, seconds: float, stopped: threading.Event
    ) -> None:
        self.request, self.tool, self.seconds, self.stopped = request, tool, seconds, stopped
        self.key = call_key(tool.name, request.tool_call["args"])
        self.is_json: bool | None = None
        self.started = time.perf_counter()

    def run(self, handler: Callable[[ToolCallRequest], ToolReply]) -> StepResult:
        try:
            request = self._prepared()
            return self._read(in_background(lambda: handler(request)).result(self.seconds))
        except GraphBubbleUp:
            raise
        except Exception as error:
            return self._failed(error)

    async def arun(self, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]) -> StepResult:
        try:
            request = self._prepared()
            request = request.override(tool=on_own_thread(request.tool or self.tool))
            return self._read(await asyncio.wait_for(handler(request), self.seconds))
        except GraphBubbleUp:
            raise
        except Exception as error:
            return self._failed(error)

    def _prepared(self) -> ToolCallRequest:
        """The request, with a copy of the tool whose result keeps its type on the way back."""
        if self.stopped.is_set():
            raise RuntimeError("the program was stopped")
        self.started = time.perf_counter()
        own = get_config()["configurable"]

        def enter() -> None:
            # An `interrupt` in the tool must belong to this step. In the tool node's count it
            # would, on a later replay, be handed the answer to another question.
            var_child_runnable_config.set({**ensure_config(), "configurable": own})

        changes: dict[str, Any] = {}
        if function := getattr(self.tool, "func", None):

            @wraps(function)
            def call(*args: Any, **kwargs: Any) -> Any:
                enter()
                return self._encoded(function(*args, **kwargs))

            changes["func"] = call
        if coroutine := getattr(self.tool, "coroutine", None):

            @wraps(coroutine)
            async def acall(*args: Any, **kwargs: Any) -> Any:
                enter()
                return self._encoded(await coroutine(*args, **kwargs))

            changes["coroutine"] = acall
        return self.request.override(tool=self.tool.model_copy(update=changes))

    def _encoded(self, result: Any) -> Any:
        if self.tool.response_format != "content" or isinstance(result, ToolOutputMixin):
            return result
        self.is_json = not isinstance(result, str)
        return to_json(result, by_alias=True, fallback=str).decode() if self.is_json else result

    def _read(self, reply: ToolReply) -> StepResult:
        name = self.tool.name
        if not isinstance(reply, ToolMessage):
            return self._record(
                error=f"{name} failed: it changes the agent's state, so a program cannot use it."
            )
        text = str(reply.text)
        if reply.status == "error":
            return self._record(error=f"{name} failed: {text}")
        schema, value = output_schema(self.tool), text
        if self.is_json or value_problems(schema, text):
            try:
                value = json.loads(text.removeprefix(SAMPLE_MARK))
            except ValueError:
                value = text
        if problems := value_problems(schema, value):
            return self._record(error=f"{name} returned what its schema forbids: {problems[0]}")
        # As JSON, since checkpoints cannot hold every number.
        return self._record(value=json.dumps(value), sample=text.startswith(SAMPLE_MARK))

    def _failed(self, error: Exception) -> StepResult:
        name = self.tool.name
        if isinstance(error, TimeoutError) and not str(error):
            return self._record(
                error=f"{name} gave no answer in {self.seconds:g} s. It may still take effect."
            )
        return self._record(error=f"{name} failed: {type(error).__name__}: {error}")

    def _record(self, **fields: Any) -> StepResult:
        return {"call": self.key, "seconds": time.perf_counter() - self.started, **fields}


def call_key(name: str, arguments: dict[str, Any]) -> str:
    return json.dumps([name, arguments], sort_keys=True)
