"""A person approves each call to a tool that is marked `needs_approval`."""

import operator
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware import (
    AgentState,
    HumanInTheLoopMiddleware,
    InterruptOnConfig,
    ToolCallRequest,
)
from langchain.agents.middleware.types import PrivateStateAttr
from langgraph.runtime import Runtime

from skillgraph.context import current_context
from skillgraph.toolbox.flags import has_flag, preview_of
from skillgraph.toolbox.hooks import Middleware, ToolReply
from skillgraph.toolbox.whole_calls import WholeCallsMiddleware

RAN_BEFORE = "This tool has already run for this message."


class ApprovalState(AgentState[Any]):
    # Never written. A field with a reducer is in the state from the start, so its presence tells
    # other middleware that this one is mounted.
    approval_is_covered: NotRequired[Annotated[list[None], PrivateStateAttr, operator.add]]


def is_covered(request: ToolCallRequest) -> bool:
    """Whether an `ApprovalMiddleware` has seen this call's tool, or is still to see it."""
    return "approval_is_covered" in request.state


class ApprovalMiddleware(Middleware):
    """LangChain's approval step wants the tools' names in advance, but skills come and go."""

    state_schema = ApprovalState

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        return _review(request).wrap_tool_call(_marked(request), handler)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        return await _review(request).awrap_tool_call(_marked(request), handler)


class _BatchState(HumanInTheLoopMiddleware.state_schema):  # type: ignore[misc,valid-type]
    asked_in_batch: NotRequired[Annotated[list[str], PrivateStateAttr]]  # type: ignore[valid-type]


class BatchApproval(WholeCallsMiddleware, HumanInTheLoopMiddleware):
    """LangChain's one pause for all of a reply's calls, which then are not asked about again."""

    name = "HumanInTheLoopMiddleware"  # stored threads name the node at which they wait
    state_schema = _BatchState

    def after_model(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        update = super().after_model(state, runtime)
        if not update or not update.get("messages"):
            return update
        calls = update["messages"][0].tool_calls
        asked = [call["id"] for call in calls if call["name"] in self.interrupt_on]
        return {**update, "asked_in_batch": asked}


def _review(request: ToolCallRequest) -> Middleware:
    tool, call = request.tool, request.tool_call
    review: bool | InterruptOnConfig = False
    if tool is not None and call["id"] not in request.state.get("asked_in_batch", ()):
        again = tool.name in current_context().ran_before and not has_flag(tool, "read_only")
        if review := again or has_flag(tool, "needs_approval"):
            notes = [RAN_BEFORE if again else "", preview_of(tool, call["args"])]
            if description := "\n".join(filter(None, notes)):
                review = InterruptOnConfig(
                    allowed_decisions=["approve", "edit", "reject", "respond"],
                    description=description,
                )
    return HumanInTheLoopMiddleware(
        {call["name"]: review}, interrupt_mode="per_call", edit_notice="The user changed this call."
    )


def _marked(request: ToolCallRequest) -> ToolCallRequest:
    """If the tool is not known yet, the middleware that finds it must do the asking."""
    if request.tool is not None:
        return request
    return request.override(
        state={key: value for key, value in request.state.items() if key != "approval_is_covered"}
    )
