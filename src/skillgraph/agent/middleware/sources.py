"""No call runs on an invented identifier, and a reply with an invented figure gets another try."""

import logging

from langchain.agents.middleware import ToolCallRequest
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool
from langgraph.errors import GraphBubbleUp

from skillgraph.models.endings import ending
from skillgraph.skills.review import LOAD_SKILL
from skillgraph.sources import objection, sources_of
from skillgraph.toolbox.hooks import (
    CallGuard,
    Request,
    Response,
    Retrier,
    ToolReply,
    Tries,
    last_turn,
    refusal,
    reply_of,
    with_reminder,
)

AGAIN = (
    "(State only figures that the user or a tool gave, and claim only what a tool did. "
    "Call a tool for what is missing. If no tool can do it, say that you cannot.)"
)
_OBJECTIONS = "objections"  # in a reply's metadata, by call id

logger = logging.getLogger(__name__)


class SourcesMiddleware(Retrier, CallGuard):
    """List it after whatever adds tools or instructions, and before approval."""

    def tries(self, request: Request) -> Tries:
        response = yield request
        if is_unfounded(request, response):
            try:
                response = yield with_reminder(request, AGAIN)
            except GraphBubbleUp:
                raise
            except Exception as error:  # the first reply stands, and is marked
                logger.warning("A second try at a reply failed: %s", error)
        # Decided here, where the instructions are known: an identifier may come from them.
        reply, tools = reply_of(response), {tool.name: tool for tool in _tools(request)}
        objections = {
            call["id"]: reason
            for call in reply.tool_calls
            if (reason := objection(call, _given(request), tools.get(call["name"])))
        }
        if objections:
            reply.response_metadata[_OBJECTIONS] = objections
        return response

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolReply:
        replies = (m for m in reversed(request.state["messages"]) if isinstance(m, AIMessage))
        objections = next(replies, AIMessage("")).response_metadata.get(_OBJECTIONS, {})
        reason = objections.get(request.tool_call["id"])
        return refusal(request, reason) if reason else request


def is_unfounded(request: Request, response: Response) -> bool:
    """Whether this is a final reply with a figure from nowhere, or a deed that no tool did."""
    reply = reply_of(response)
    if reply.tool_calls or response.structured_response or not request.messages:
        return False
    if ending(reply.response_metadata) not in (None, "whole"):
        return False
    tools = _tools(request)
    had_tools = any(tool.name != LOAD_SKILL for tool in tools)
    had_tools |= any(message.type == "tool" for message in last_turn(request.messages))
    found = sources_of(reply.text, _given(request), tools, had_tools=had_tools)
    return any(source.marked for source in found)


def _tools(request: Request) -> list[BaseTool]:
    return [tool for tool in request.tools if isinstance(tool, BaseTool)]


def _given(request: Request) -> list[BaseMessage]:
    return [*filter(None, [request.system_message]), *request.messages]
