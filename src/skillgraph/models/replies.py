"""Any reply can be empty, cut off or refused. Check one before anything is built on it."""

from langchain_core.messages import AIMessage, BaseMessage

from skillgraph.models.endings import ending, refusal
from skillgraph.models.errors import BadReply
from skillgraph.models.failures import CUT_OFF, EMPTY, REFUSED

_FAULTS = {
    "cut": CUT_OFF,
    "refused": f"{REFUSED}.",
    "broken": "The provider broke off, so the reply is incomplete. Ask again.",
}


def require_whole(reply: BaseMessage) -> None:
    """Raise BadReply unless the model finished, and wrote text or a call."""
    declined = isinstance(reply, AIMessage) and refusal(reply)
    if fault := _FAULTS.get("refused" if declined else ending(reply.response_metadata) or ""):
        raise BadReply(fault)
    if not reply.text.strip() and not getattr(reply, "tool_calls", None):
        raise BadReply(EMPTY)


def whole_text(reply: BaseMessage) -> str:
    require_whole(reply)
    if not reply.text.strip():
        raise BadReply(EMPTY)
    return str(reply.text)
