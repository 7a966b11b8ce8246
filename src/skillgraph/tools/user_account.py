"""Tools that act with the calling user's own credential, and pause the turn while it is missing."""

from collections.abc import Callable
from typing import Any, TypeVar

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool
from langgraph.errors import GraphInterrupt

from skillgraph.connections.account import Account, AccountError, NotConnected, Unauthorized
from skillgraph.context import current_context
from skillgraph.middleware.approval import PendingCall, ask_approval
from skillgraph.tools.remote import RemoteTool

T = TypeVar("T")


def as_user(account: Account, work: Callable[[str], T]) -> T:
    """Do `work` with the credential of the turn's user, and once more if it needs a refresh."""
    context = current_context()
    if context.connections is None:
        raise AccountError(
            f"{account.name} acts for a user, so it needs a SkillAgent or an AgentRunner, or "
            "`connections` in the graph's context."
        )
    key = context.connections.credential(context.user, account)
    try:
        return work(key)
    except Unauthorized:
        key = context.connections.credential(context.user, account, refused=key)
    try:
        return work(key)
    except Unauthorized:
        raise NotConnected(f"{account.name} does not accept the user's credential.") from None


class UserTool(RemoteTool):
    """Pauses as for an approval while the user's account is not connected."""

    account_name: str

    def run(self, tool_input: Any, *args: Any, **kwargs: Any) -> Any:
        if (call_id := kwargs.get("tool_call_id")) is None:  # no model asked, so no turn can pause
            return super().run(tool_input, *args, **kwargs)
        about = f"Connect your {self.account_name} account, then approve this call."
        call = PendingCall(self, tool_input, about, call_id, self.account_name)
        # A resumed call starts again from the top. We look for its decision first, so that a
        # rejection holds even if the account has been connected since.
        try:
            [decision], pause = ask_approval([call]), None
        except GraphInterrupt as unanswered:
            decision, pause = {"type": "approve"}, unanswered
        if decision["type"] == "edit":
            tool_input = decision["edited_action"]["args"]
        elif decision["type"] == "respond":
            return ToolMessage(decision["message"], tool_call_id=call_id, name=self.name)
        elif decision["type"] == "reject":
            return self._not_run(call_id, "The user chose not to connect the account.")
        try:
            return super().run(tool_input, *args, **kwargs)
        except NotConnected as error:
            if pause:
                raise pause from None
            return self._not_run(call_id, str(error))

    def _not_run(self, call_id: str, reason: str) -> ToolMessage:
        return ToolMessage(
            f"Not run. {reason}",
            tool_call_id=call_id,
            name=self.name,
            status="error",
            response_metadata={"outcome": "not-run"},
        )


def user_tool(
    like: BaseTool, account: Account, call: Callable[[dict[str, Any], str], tuple[str, object]]
) -> UserTool:
    """A tool that looks `like` another. `call` gets its arguments and the user's credential."""
    return UserTool(
        name=like.name,
        description=like.description,
        args_schema=like.args_schema or {},
        metadata=like.metadata,
        func=lambda **arguments: as_user(account, lambda key: call(arguments, key)),
        response_format="content_and_artifact",
        handle_tool_error=True,
        account_name=account.name,
    )
