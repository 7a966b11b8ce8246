"""The ways in which a chat model fails."""

from langchain_core.exceptions import ContextOverflowError

from skillgraph.errors import SkillgraphError


class ModelError(SkillgraphError):
    """The model could not answer."""


class ContextTooLong(ModelError, ContextOverflowError):
    """The prompt does not fit in the model's context."""


class BadReply(ModelError):
    """The reply was empty, cut off or refused."""


class RequestRefused(ModelError):
    """The provider objects to what it was sent, and would do so again."""


class NoResponsesApi(ModelError):
    """The server lacks OpenAI's Responses API, or does not serve this model through it."""


class ModelNotFetched(ModelError):
    """The embedded model is needed, and the user has not agreed to download it."""


class RecordingMissing(ModelError):
    """Only recorded replies are allowed, and none matches the request."""
