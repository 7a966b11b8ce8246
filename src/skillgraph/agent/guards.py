"""The middleware that makes an agent safe to leave running. Most of it is LangChain's own."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from langchain.agents.middleware import (
    HumanInTheLoopMiddleware,
    SummarizationMiddleware,
    ToolErrorMiddleware,
)
from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError
from langchain.agents.middleware.types import ToolCallRequest
from langchain_core.language_models import BaseChatModel
from langgraph.runtime import Runtime

from skillgraph.agent.fitting import FitContextMiddleware, estimate_tokens
from skillgraph.errors import SkillgraphError
from skillgraph.toolbox.flags import has_flag
from skillgraph.toolbox.hooks import Middleware, Request, Response, ToolReply, last_turn

logger = logging.getLogger(__name__)

MAX_MODEL_CALLS = 12
SMALL_CONTEXT_TOKENS = 8192  # the embedded model's, and assumed for a model that does not say
# Even where the context is vast, a turn's cost should not grow with the thread for ever.
MAX_MESSAGES = 200
KEPT_TOKENS = 1000

SUMMARY_PROMPT = (
    "{messages}\n\nSummarise this conversation in under 150 words. Keep every name, number, "
    "decision and unfinished request. Write only the summary."
)


def context_tokens(model: BaseChatModel) -> int:
    return (model.profile or {}).get("max_input_tokens") or SMALL_CONTEXT_TOKENS


def guard_middleware(
    model: BaseChatModel, *, max_model_calls: int = MAX_MODEL_CALLS
) -> list[Middleware]:
    """A call limit, summaries, a fit to the context, approval, and tool errors as messages.

    List them after the skill middleware: approval reads the tool that it has looked up.
    """
    context = context_tokens(model)
    return [SummaryMiddleware(model, context), CallGuards(context, max_model_calls)]


def _describe_tool_error(error: Exception, request: ToolCallRequest) -> str:
    if isinstance(error, SkillgraphError):
        return f"Error: {error}"
    logger.debug("The tool %s raised", request.tool_call["name"], exc_info=error)
    return f"Error: {type(error).__name__}: {error}"


class CallGuards(Middleware):
    """Each model call is counted and fitted. Each tool call is approved, and its errors caught.

    They are one middleware because LangChain traces every layer, at about a millisecond a call.
    """

    def __init__(self, context_tokens: int, max_model_calls: int) -> None:
        super().__init__()
        self._limit = max_model_calls
        self._fit = FitContextMiddleware(context_tokens)
        self._errors: Middleware = ToolErrorMiddleware(_describe_tool_error)

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        self._count(request)
        return self._fit.wrap_model_call(request, handler)

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        self._count(request)
        return await self._fit.awrap_model_call(request, handler)

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        run = partial(self._errors.wrap_tool_call, handler=handler)
        return _review(request).wrap_tool_call(request, run)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        run = partial(self._errors.awrap_tool_call, handler=handler)
        return await _review(request).awrap_tool_call(request, run)

    def _count(self, request: Request) -> None:
        # LangChain's ModelCallLimitMiddleware keeps a counter, at two more graph steps a call.
        messages = request.state["messages"]
        made = sum(message.type == "ai" for message in last_turn(messages) or messages)
        if made >= self._limit:
            raise ModelCallLimitExceededError(made, made, None, self._limit)


class SummaryMiddleware(Middleware):
    """LangChain's summary, once at the start of a turn.

    In mid-turn, one long tool result would have the very question summarised away.
    """

    def __init__(self, model: BaseChatModel, context_tokens: int) -> None:
        super().__init__()
        self._summary: SummarizationMiddleware[Any, Any] = SummarizationMiddleware(
            model,
            trigger=[("tokens", context_tokens * 6 // 10), ("messages", MAX_MESSAGES)],
            keep=("tokens", min(context_tokens // 5, KEPT_TOKENS)),
            token_counter=estimate_tokens,
            summary_prompt=SUMMARY_PROMPT,
            # Trimming would drop the oldest message first, which is the previous summary.
            trim_tokens_to_summarize=None,
        )

    def before_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return self._summary.before_model(state, runtime)

    async def abefore_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return await self._summary.abefore_model(state, runtime)


def _review(request: ToolCallRequest) -> HumanInTheLoopMiddleware[Any, Any, Any]:
    """LangChain's approval step wants the tools' names in advance, but skills come and go."""
    guarded = request.tool is not None and has_flag(request.tool, "needs_approval")
    return HumanInTheLoopMiddleware(
        {request.tool_call["name"]: guarded},
        interrupt_mode="per_call",
        edit_notice="The user changed this call.",
    )
