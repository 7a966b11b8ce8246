"""Let the model write one program that calls tools, in place of many rounds of tool calls."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Annotated, Any, Literal, NotRequired

from langchain.agents.middleware import AgentState, ExtendedModelResponse
from langchain.agents.middleware.types import PrivateStateAttr
from langchain_core.messages import AIMessage
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from skillgraph.middleware.base import (
    Middleware,
    Request,
    Response,
    ToolReply,
    last_turn,
    refusal,
)
from skillgraph.middleware.flags import OWN_TOOL, ToolboxError, has_flag
from skillgraph.middleware.notes import START, arrivals, with_lines
from skillgraph.middleware.schemas import updates_state
from skillgraph.models.profile import writes_fenced_programs
from skillgraph.support.background import in_background
from skillgraph.toolbox.code.calling import StepResult, ToolStep, async_code_step, code_step
from skillgraph.toolbox.code.fences import RUN_CODE, as_fenced, as_tool_call, unfenced
from skillgraph.toolbox.code.host import ToolHost
from skillgraph.toolbox.code.limits import Limits
from skillgraph.toolbox.code.sandbox import run_program
from skillgraph.toolbox.code.signatures import function_name, signature

Style = Literal["auto", "argument", "fenced"]
BoundTools = Callable[[Any], Sequence[BaseTool]]

_ARGUMENT = (
    "Programs given to run_code can call these functions. They are already defined. "
    "Independent calls overlap in `await asyncio.gather(...)`."
)
_FENCED = (
    "To work something out, reply with only a short Python program in a ```python block. "
    "It must print the result. You will get its output: then answer in words."
)
_FENCED_FUNCTIONS = "These functions are already defined. Call them; do not define them."


def _run_code(code: str) -> str:
    result = run_program(unfenced(code))
    if result.error:
        raise ToolException(result.report)
    return result.report


# On its own it runs programs that call no tools. CodeMiddleware takes over its calls.
run_code = StructuredTool.from_function(
    _run_code,
    name=RUN_CODE,
    description="Run a Python program in a sandbox, and get what it prints.",
    metadata=OWN_TOOL,
    handle_tool_error=True,
)


class CodeState(AgentState[Any]):
    # The tools whose signatures the model last saw, and so the only ones that its program may
    # call. That is how the filters of earlier middleware hold inside code. None: no programs.
    code_functions: NotRequired[Annotated[list[str] | None, PrivateStateAttr]]


class CodeMiddleware(Middleware):
    """Adds `run_code`, and enforces the tools' `from_code` and `native` flags.

    Put it after middleware that hides tools. A program's calls pass through the middleware that
    comes after it.

    Args:
        style: How the model hands over a program: as `run_code`'s argument, or in a fenced block.
            "auto" is fenced for the local model.
        limits: The caps; by default, those of the settings.
    """

    state_schema = CodeState

    def __init__(self, style: Style = "auto", limits: Limits | None = None) -> None:
        if style not in ("auto", "argument", "fenced"):
            raise ToolboxError(f"style is {style!r}. Use 'auto', 'argument' or 'fenced'.")
        self.style, self.limits = style, limits
        self.tools = [run_code]
        self._bound_tools: BoundTools = lambda state: ()

    def beside(self, bound_tools: BoundTools, *, always: bool) -> "CodeMiddleware":
        """A copy for an agent whose other middleware binds tools at run time.

        Unless `always`, programs are on offer only while that middleware binds `run_code`.
        """
        copy = CodeMiddleware(self.style, self.limits)
        copy._bound_tools = bound_tools
        copy.tools = [run_code] if always else []
        return copy

    def wrap_model_call(
        self, request: Request, handler: Callable[[Request], Response]
    ) -> ExtendedModelResponse[Any]:
        return self._read_reply(request, handler(self._offer(request)))

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> ExtendedModelResponse[Any]:
        return self._read_reply(request, await handler(self._offer(request)))

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        if reason := _objection(request):
            return refusal(request, reason)
        if request.tool_call["name"] != RUN_CODE:
            return handler(request)
        return self._host(request, lambda call: code_step(lambda: call.run(handler))).run()

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        if reason := _objection(request):
            return refusal(request, reason)
        if request.tool_call["name"] != RUN_CODE:
            return await handler(request)
        # The program waits in a thread, while its tools run on this loop.
        host = self._host(request, lambda call: async_code_step(lambda: call.arun(handler)))
        try:
            return await asyncio.wrap_future(in_background(host.run))
        finally:
            host.stopped.set()

    def _is_fenced(self, request: Request) -> bool:
        if self.style == "auto":
            return writes_fenced_programs(request.model)
        return self.style == "fenced"

    def _offer(self, request: Request) -> Request:
        functions = _functions(request)
        fenced = self._is_fenced(request)
        if functions is not None:
            request = with_lines(request, _explanation(functions, request, fenced))
        tools = [t for t in request.tools if isinstance(t, dict) or _is_native(t, fenced)]
        messages = as_fenced(request.messages) if fenced else request.messages
        return request.override(tools=tools, messages=messages)

    def _read_reply(self, request: Request, response: Response) -> ExtendedModelResponse[Any]:
        functions = _functions(request)
        if functions is not None and self._is_fenced(request):
            turn = last_turn(request.state["messages"])
            result = [
                as_tool_call(message, turn) if isinstance(message, AIMessage) else message
                for message in response.result
            ]
            response = replace(response, result=result)
        names = None if functions is None else [tool.name for tool in functions]
        if names == request.state.get("code_functions"):
            return ExtendedModelResponse(response)
        return ExtendedModelResponse(response, Command(update={"code_functions": names}))

    def _host(
        self, request: ToolCallRequest, start: Callable[[ToolStep], Future[StepResult]]
    ) -> ToolHost:
        known = [*request.runtime.tools, *self._bound_tools(request.state)]
        offered = request.state["code_functions"]
        tools = {function_name(tool): tool for tool in known if tool.name in offered}
        return ToolHost(request, tools, self.limits or Limits(), start)


def _is_native(tool: BaseTool, fenced: bool) -> bool:
    return not fenced if tool.name == RUN_CODE else has_flag(tool, "native")


def _explanation(
    functions: Sequence[BaseTool], request: Request, fenced: bool
) -> Iterator[tuple[int, str]]:
    """A function is described at the point from which both it and `run_code` are there."""
    added = arrivals(request.messages)
    first = added.get(RUN_CODE, START)
    places = [max(first, added.get(tool.name, START)) for tool in functions]
    if fenced:
        yield first, _FENCED
    yield from ((place, _FENCED_FUNCTIONS if fenced else _ARGUMENT) for place in set(places))
    yield from zip(places, map(signature, functions), strict=True)


def _functions(request: Request) -> list[BaseTool] | None:
    """The tools that a program may call, or None if programs are not on offer."""
    tools = [tool for tool in request.tools if isinstance(tool, BaseTool)]
    if all(tool.name != RUN_CODE for tool in tools):
        return None
    functions: dict[str, BaseTool] = {}
    for tool in tools:
        if not has_flag(tool, "from_code") or updates_state(tool):
            continue
        if functions.setdefault(function_name(tool), tool).name != tool.name:
            raise ToolboxError(
                f"{tool.name} and another tool are both {function_name(tool)} in Python. "
                "Rename one, or flag it from_code=False."
            )
    return list(functions.values())


def _objection(request: ToolCallRequest) -> str | None:
    name, functions = request.tool_call["name"], request.state.get("code_functions")
    if name == RUN_CODE:
        if functions is None:
            return "run_code is not available."
        code = request.tool_call["args"].get("code")
        return None if isinstance(code, str) else "run_code takes one argument, code: a string."
    if request.tool is None or has_flag(request.tool, "native"):
        return None
    advice = " Call it from a program." if name in (functions or ()) else ""
    return f"{name} cannot be called directly.{advice}"
