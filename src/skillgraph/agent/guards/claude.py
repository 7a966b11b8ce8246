"""Claude caches a prompt only if asked to, and signs its thinking over all that came before it."""

from collections.abc import Iterator
from typing import Any

from langchain.agents.structured_output import AutoStrategy, ToolStrategy
from langchain_anthropic import ChatAnthropic
from langchain_anthropic.middleware import AnthropicPromptCachingMiddleware
from langchain_core.messages import AnyMessage, SystemMessage
from langchain_core.tools import BaseTool

from skillgraph.middleware.base import Middleware, Request, RequestEditor
from skillgraph.middleware.notes import ADDS_TOOLS
from skillgraph.models.native import claude_tool

_BINDING_BETA = "thinking-binding-controls-2026-08-01"
_DROP_STALE = {"block_binding": {"prefix_mismatch_behavior": "drop_block"}}


def claude_middleware() -> list[Middleware]:
    return [ClaudeMiddleware(), _Caching(unsupported_model_behavior="ignore")]


class _Caching(AnthropicPromptCachingMiddleware):
    """A name of its own, since `create_agent` refuses it beside a user's of the same name."""


class ClaudeMiddleware(RequestEditor):
    """Defines each tool in the conversation, where it was added, so that `tools` never changes."""

    def edit(self, request: Request) -> Request:
        model = request.model
        if not isinstance(model, ChatAnthropic):
            return request
        if request.tool_choice == "none":  # LangChain would take that for a tool's name
            request = request.override(tool_choice={"type": "none"})
        profile = model.profile or {}
        is_alias = "tool_calling" not in profile  # so only its replies show that it thinks
        signs = profile.get("mid_conversation_tools") or (is_alias and _has_thought(request))
        # Thinking that is asked for rules out the forced call that fills in a form.
        fills_form = isinstance(request.response_format, ToolStrategy | AutoStrategy)
        if signs and (model.thinking or not fills_form):
            request = request.override(model=_dropping_stale_thinking(model))
        if not profile.get("mid_conversation_tools"):
            return request
        names = {name for m in request.messages for name in m.additional_kwargs.get(ADDS_TOOLS, ())}
        added = {t.name: t for t in request.tools if isinstance(t, BaseTool) and t.name in names}
        return request.override(
            tools=[t for t in request.tools if not (isinstance(t, BaseTool) and t.name in added)],
            messages=list(_with_additions(request.messages, added)),
        )


def _has_thought(request: Request) -> bool:
    blocks = (block for m in request.messages for block in m.content if isinstance(block, dict))
    return any(block.get("type") in ("thinking", "redacted_thinking") for block in blocks)


def _dropping_stale_thinking(model: ChatAnthropic) -> ChatAnthropic:
    """A summary or an edited skill does change the past. Claude would then refuse the thread."""
    thinking = model.thinking or {"type": "adaptive"}
    if thinking["type"] == "disabled":
        return model
    betas = list(dict.fromkeys([*(model.betas or ()), _BINDING_BETA]))
    return model.model_copy(update={"thinking": _DROP_STALE | thinking, "betas": betas})


def _with_additions(messages: list[AnyMessage], tools: dict[str, BaseTool]) -> Iterator[AnyMessage]:
    """A system message may stand only before a reply of Claude's, or last."""
    blocks: list[Any] = []
    for message, following in zip(messages, [*messages[1:], None], strict=False):
        yield message
        for name in message.additional_kwargs.get(ADDS_TOOLS, ()):
            if name in tools:
                tool = {"type": "tool_definition", "definition": claude_tool(tools[name])}
                blocks.append({"type": "tool_addition", "tool": tool})
        if blocks and (following is None or following.type == "ai"):
            yield SystemMessage(blocks)
            blocks = []
