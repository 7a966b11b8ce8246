"""From an exception to the event that tells the user about it."""

import logging

from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError
from langchain.agents.structured_output import StructuredOutputError

from skillgraph.agent.guards.step_limit import StepLimit
from skillgraph.errors import SkillgraphError
from skillgraph.events import Failed, FailureKind
from skillgraph.memory import StorageError
from skillgraph.memory.threads import BadInput, ThreadBusy
from skillgraph.models import ContextTooLong, ModelError, ModelNotFetched
from skillgraph.models.errors import RecordingMissing, RequestRefused
from skillgraph.skills import SkillError
from skillgraph.support.textfiles import UnreadableFile

logger = logging.getLogger(__name__)

_KINDS: dict[type[Exception], FailureKind] = {
    BadInput: "bad-input",
    SkillError: "bad-input",
    UnreadableFile: "bad-input",
    ThreadBusy: "busy",
    StepLimit: "step-limit",
    ModelNotFetched: "model-not-fetched",
    ContextTooLong: "context-too-long",
    ModelError: "model",
    StructuredOutputError: "model",
    StorageError: "storage",
    SkillgraphError: "internal",
}


class AgentError(SkillgraphError):
    """What `ask` and `resume` raise where a stream would end with `Failed`."""

    def __init__(self, failed: Failed) -> None:
        super().__init__(failed.message)
        self.kind = failed.kind
        self.thread_id = failed.thread_id


def is_transient(error: Exception) -> bool:
    """Whether the provider failed for reasons that have nothing to do with the message."""
    lasting = (ContextTooLong, ModelNotFetched, RecordingMissing, RequestRefused)
    return isinstance(error, ModelError) and not isinstance(error, lasting)


def explain(error: Exception, thread_id: str) -> Failed:
    for error_type, kind in _KINDS.items():
        if isinstance(error, error_type):
            return Failed(kind, str(error), thread_id)
    if isinstance(error, ModelCallLimitExceededError):  # LangChain's, in a graph of the user's own
        return Failed("step-limit", str(error), thread_id)
    logger.error("A turn failed", exc_info=error)
    return Failed("internal", f"{type(error).__name__}: {error}", thread_id)
