"""Answer a call to a tool that does not exist. LangChain's answer would omit the skills' tools."""

from langchain.agents.middleware import ToolCallRequest

from skillgraph.middleware.base import CallGuard, ToolReply
from skillgraph.models.repair import UNREADABLE
from skillgraph.skills.middleware import SkillMiddleware


class UnknownToolMiddleware(CallGuard):
    """Goes after every middleware that may supply a call's tool."""

    blocks = True

    def __init__(self, skills: SkillMiddleware) -> None:
        self._skills = skills

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolReply:
        if request.tool or request.tool_call["name"] == UNREADABLE:
            return request
        return self._skills.no_such_tool(request)
