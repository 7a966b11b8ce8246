"""The ways in which a chat model fails."""

from langchain_core.exceptions import ContextOverflowError

from skillgraph.errors import SkillgraphError

GARBLED_CALL = "The model wrote a tool call that cannot be read. Ask again, in other words."
CUT_OFF = (
    "The reply is incomplete: it was cut off at the model's token limit. "
    "Ask for less at a time, or raise max_tokens."
)
EMPTY = "The model sent an empty reply. Ask again, in other words."
REFUSED = "The model refused to answer, or its provider's filter stopped the reply"
# How a message begins when the model is at fault, and not the set-up.
BAD_REPLIES = (GARBLED_CALL, CUT_OFF, EMPTY, REFUSED)


class ModelError(SkillgraphError):
    """The model could not answer."""


class ContextTooLong(ModelError, ContextOverflowError):
    """The prompt does not fit in the model's context."""


class BadReply(ModelError):
    """The reply was empty, cut off or refused."""


class RequestRefused(ModelError):
    """The provider objects to what it was sent, and would do so again."""


class ModelNotFetched(ModelError):
    """The local model is needed, and the user has not agreed to download it."""


class RecordingMissing(ModelError):
    """Only recorded replies are allowed, and none matches the request."""
