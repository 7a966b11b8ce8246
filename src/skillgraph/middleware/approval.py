"""Pause for a person's approval, with the request and decisions of `HumanInTheLoopMiddleware`.

LangChain's middleware needs the tools' names in advance, and sees only the model's own calls. Here
skills bring tools at run time, programs call tools too, and a tool may wait for the user's account.
All three ask through `ask_approval`.
"""

import operator
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware import (
    AgentState,
    HumanInTheLoopMiddleware,
    InterruptOnConfig,
    ToolCallRequest,
)
from langchain.agents.middleware.human_in_the_loop import Decision, DecisionType, HITLResponse
from langchain.agents.middleware.types import PrivateStateAttr
from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.runtime import Runtime
from langgraph.types import interrupt
from pydantic import BeforeValidator

from skillgraph.context import current_context
from skillgraph.middleware.base import CallGuard, Middleware, ToolReply
from skillgraph.middleware.flags import ToolboxError, has_flag, preview_of
from skillgraph.middleware.mending import MendCallsMiddleware
from skillgraph.middleware.schemas import input_schema

# The descriptions of calls whose tools have no preview. The first is also LangChain's.
NEEDS_APPROVAL = "Tool execution requires approval"
FROM_PROGRAM = "Called by a program"
RAN_BEFORE = "This tool has already run for this message."

_DECISIONS: list[DecisionType] = ["approve", "edit", "reject", "respond"]
# It asks nothing. It only tells the model, in a result, that the call was edited.
_EDIT_NOTICE = HumanInTheLoopMiddleware[Any, Any, Any](
    {}, edit_notice="The user changed this call."
)

Handler = Callable[[ToolCallRequest], ToolReply]
AsyncHandler = Callable[[ToolCallRequest], Awaitable[ToolReply]]


@dataclass(frozen=True)
class PendingCall:
    """A call to ask about. `call_id` is the model's, which a program's call does not have.

    `account` names the account that the user must connect first, if that is why the call waits.
    """

    tool: BaseTool
    args: dict[str, Any]
    description: str
    call_id: str | None = None
    account: str = ""


def ask_approval(actions: Sequence[PendingCall]) -> list[Decision]:
    """Pause the graph. Once it is resumed, return a decision for each action."""
    request = {
        "action_requests": [
            {"name": action.tool.name, "args": action.args, "description": action.description}
            | ({"tool_call_id": action.call_id} if action.call_id else {})
            | ({"account": action.account} if action.account else {})
            for action in actions
        ],
        "review_configs": [
            {
                "action_name": action.tool.name,
                "allowed_decisions": _DECISIONS,
                "args_schema": input_schema(action.tool),
            }
            for action in actions
        ],
    }
    # LangGraph does not save an answer that fails validation, so the user can answer again.
    schema: Any = Annotated[HITLResponse, BeforeValidator(partial(_checked_answer, actions))]
    answer: HITLResponse = interrupt(request, response_schema=schema)
    return answer["decisions"]


def _checked_answer(actions: Sequence[PendingCall], answer: Any) -> dict[str, Any]:
    """A single call may also be answered with its decision alone."""
    decisions = answer.get("decisions", [answer]) if isinstance(answer, dict) else None
    if not isinstance(decisions, list) or len(decisions) != len(actions):
        raise ToolboxError(
            f"{len(actions)} calls wait for approval, but the answer was {answer!r}. "
            "Resume with {'decisions': [{'type': 'approve'}, ...]}, one for each call."
        )
    for action, decision in zip(actions, decisions, strict=True):
        match decision:
            case (
                {"type": "approve" | "reject"}
                | {"type": "respond", "message": str()}
                | {"type": "edit", "edited_action": {"name": action.tool.name, "args": dict()}}
            ):
                continue
        raise ToolboxError(
            f"{decision!r} is not a decision about {action.tool.name}. "
            f"Its type must be one of {', '.join(_DECISIONS)}, and an edit keeps the tool."
        )
    return {"decisions": decisions}


class ApprovalState(AgentState[Any]):
    # It is never written. A field with a reducer is in the state from the start, so its presence
    # tells other middleware that this one is mounted.
    approval_is_covered: NotRequired[Annotated[list[None], PrivateStateAttr, operator.add]]


def _is_covered(request: ToolCallRequest) -> bool:
    """Whether an `ApprovalMiddleware` has seen this call's tool, or is still to see it."""
    return "approval_is_covered" in request.state


class ApprovalMiddleware(Middleware):
    """Asks about each of the model's calls that needs approval, just before it would run."""

    state_schema = ApprovalState

    def wrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> ToolReply:
        return _run_if_approved(handler, _uncovered_if_unknown(request))

    async def awrap_tool_call(self, request: ToolCallRequest, handler: AsyncHandler) -> ToolReply:
        return await _arun_if_approved(handler, _uncovered_if_unknown(request))


class ToolProvider(CallGuard):
    """A base for middleware whose `edit_call` supplies tools: none runs unasked, in any graph."""

    def wrap_tool_call(self, request: ToolCallRequest, handler: Handler) -> ToolReply:
        guarded = handler if _is_covered(request) else partial(_run_if_approved, handler)
        return super().wrap_tool_call(request, guarded)

    async def awrap_tool_call(self, request: ToolCallRequest, handler: AsyncHandler) -> ToolReply:
        guarded = handler if _is_covered(request) else partial(_arun_if_approved, handler)
        return await super().awrap_tool_call(request, guarded)


def _uncovered_if_unknown(request: ToolCallRequest) -> ToolCallRequest:
    """If the tool is not known yet, the `ToolProvider` that supplies it must do the asking."""
    if request.tool is not None:
        return request
    state = {key: value for key, value in request.state.items() if key != "approval_is_covered"}
    return request.override(state=state)


def _run_if_approved(handler: Handler, request: ToolCallRequest) -> ToolReply:
    reviewed = _reviewed(request)
    if isinstance(reviewed, ToolMessage):
        return reviewed
    if reviewed is request:
        return handler(request)
    return _EDIT_NOTICE.wrap_tool_call(reviewed, handler)


async def _arun_if_approved(handler: AsyncHandler, request: ToolCallRequest) -> ToolReply:
    reviewed = _reviewed(request)
    if isinstance(reviewed, ToolMessage):
        return reviewed
    if reviewed is request:
        return await handler(request)
    return await _EDIT_NOTICE.awrap_tool_call(reviewed, handler)


def _reviewed(request: ToolCallRequest) -> ToolCallRequest | ToolMessage:
    """The same request if it may run, a new one if it was edited, or else the user's answer."""
    tool, call = request.tool, request.tool_call
    if tool is None or call["id"] in request.state.get("asked_in_batch", ()):
        return request
    if not (has_flag(tool, "needs_approval") or _ran_before(tool)):
        return request
    [decision] = ask_approval([PendingCall(tool, call["args"], _describe(tool, call), call["id"])])
    if decision["type"] == "approve":
        return request
    if decision["type"] == "edit":
        edit = decision["edited_action"]
        state = {**request.state, "hitl_edited_tool_calls": {call["id"]: edit}}
        return request.override(tool_call={**call, "args": edit["args"]}, state=state)
    if decision["type"] == "respond":
        return ToolMessage(decision["message"], tool_call_id=call["id"], name=tool.name)
    reason = decision.get("message") or "Not wanted. Do not try again."
    text = f"User rejected the tool call for `{tool.name}` with reason: {reason}"
    return ToolMessage(text, tool_call_id=call["id"], name=tool.name, status="error")


def _ran_before(tool: BaseTool) -> bool:
    return tool.name in current_context().ran_before and not has_flag(tool, "read_only")


def _describe(tool: BaseTool, call: ToolCall, *_: object) -> str:
    notes = [RAN_BEFORE if _ran_before(tool) else "", preview_of(tool, call["args"])]
    stock = f"{NEEDS_APPROVAL}\n\nTool: {tool.name}\nArgs: {call['args']}"
    return "\n".join(filter(None, notes)) or stock


class _BatchState(HumanInTheLoopMiddleware.state_schema):  # type: ignore[misc,valid-type]
    asked_in_batch: NotRequired[Annotated[list[str], PrivateStateAttr]]  # type: ignore[valid-type]


class BatchApproval(MendCallsMiddleware, HumanInTheLoopMiddleware):
    """LangChain's own middleware, for tools known in advance: one pause for a reply's calls."""

    name = "HumanInTheLoopMiddleware"  # Stored threads name the node at which they wait.
    state_schema = _BatchState

    def __init__(self, tools: Sequence[BaseTool]) -> None:
        def review(tool: BaseTool) -> InterruptOnConfig:
            return {"allowed_decisions": _DECISIONS, "description": partial(_describe, tool)}

        super().__init__({tool.name: review(tool) for tool in tools})

    def after_model(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        """Note which of this reply's calls were asked about, so that nothing asks again."""
        update = super().after_model(state, runtime)
        calls = update["messages"][0].tool_calls if update and update.get("messages") else []
        asked = [call["id"] for call in calls if call["name"] in self.interrupt_on]
        if not (asked or state.get("asked_in_batch")):
            return update
        return {**(update or {}), "asked_in_batch": asked}
