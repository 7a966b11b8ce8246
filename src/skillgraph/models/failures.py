"""Turn a provider's failure into one short message that says what to do."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx2
import openai
from langchain_core.exceptions import ContextOverflowError

from skillgraph.errors import SkillgraphError
from skillgraph.models.errors import ContextTooLong, ModelError

_TOO_LONG = ("context size", "context length", "context_length", "context window")
GARBLED_CALL = "The model wrote a tool call that cannot be read. Ask again, in other words."
_NO_CREDIT = ("insufficient_quota", "insufficient balance", "credit")


@dataclass(frozen=True)
class Endpoint:
    """Who is being asked, in the words that an error message needs."""

    label: str
    model: str
    url: str = field(repr=False)
    key_name: str
    key: str = field(repr=False)
    if_unreachable: str


def _detail(error: Exception, key: str) -> str:
    body = getattr(error, "body", None)
    said = body.get("message") or body if isinstance(body, dict) else body or error
    text = " ".join(str(said).split())
    return (text.replace(key, "[key]") if key else text)[:200].rstrip(".")


def _explain(error: Exception, at: Endpoint) -> ModelError:
    status = getattr(error, "status_code", None)
    said = f"{getattr(error, 'body', '')} {error}".lower()
    if isinstance(error, openai.APITimeoutError | httpx2.TimeoutException | TimeoutError):
        return ModelError(f"{at.label} did not answer in time. Retry, or raise SKILLGRAPH_TIMEOUT.")
    if isinstance(error, openai.APIConnectionError | httpx2.TransportError):
        host = urlsplit(at.url).netloc.rpartition("@")[2]
        where = f"{at.label} at {host}" if host else at.label
        return ModelError(f"{where} cannot be reached, or broke off. {at.if_unreachable}")
    if status == 401:
        return ModelError(f"{at.label} refused the key. Put a valid {at.key_name} in .env.")
    if status == 402 or (status in (403, 429) and any(sign in said for sign in _NO_CREDIT)):
        return ModelError(
            f"{at.label} says that the account has no credit. Top it up, or set "
            "SKILLGRAPH_PROVIDER=embedded to use the free local model."
        )
    if status == 429:
        return ModelError(f"{at.label} is limiting your requests. Wait a minute, then retry.")
    if isinstance(error, ContextOverflowError) or any(sign in said for sign in _TOO_LONG):
        return ContextTooLong(
            f"The prompt is too long for {at.model} ({_detail(error, at.key)}). Send less text, "
            "start a new thread, or for a local model raise SKILLGRAPH_CONTEXT_TOKENS."
        )
    if status == 404 or "model not exist" in said or "model_not_found" in said:
        return ModelError(
            f"{at.label} has no model called {at.model!r}. Check SKILLGRAPH_MODEL (with Ollama, "
            "pull it first), and that any SKILLGRAPH_BASE_URL ends as the provider says, often /v1."
        )
    if "failed to parse tool call" in said:
        return ModelError(GARBLED_CALL)
    if status is None or status >= 500:
        return ModelError(f"{at.label} failed: {_detail(error, at.key)}. Try again shortly.")
    return ModelError(
        f"{at.label} refused the request: {_detail(error, at.key)}. "
        "Mend that, or choose another SKILLGRAPH_MODEL."
    )


def not_a_reply(at: Endpoint) -> ModelError:
    return ModelError(
        f"{at.label} sent something that is not a chat reply. "
        "Check SKILLGRAPH_BASE_URL, which often ends in /v1."
    )


@contextmanager
def explained(endpoint: Endpoint) -> Iterator[None]:
    """Raise ModelError in place of the client's errors, whose text can quote the key."""
    try:
        yield
    except (openai.APIError, httpx2.TransportError, TimeoutError) as error:
        cause: BaseException | None = error
        while cause is not None:
            # The client wraps what our own transport raises.
            if isinstance(cause, SkillgraphError):
                raise cause from None
            cause = cause.__cause__
        raise _explain(error, endpoint) from None
