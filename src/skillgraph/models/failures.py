"""Turn a provider's failure into one short message that says what to do."""

import json
from dataclasses import dataclass, field
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2
import socksio
from langchain_core import exceptions as langchain

from skillgraph.errors import SkillgraphError
from skillgraph.models.errors import (
    GARBLED_CALL,
    BadReply,
    ContextTooLong,
    ModelError,
    RequestRefused,
)

_TOO_LONG = ("context size", "context length", "context_length", "context window")
_NO_CREDIT = ("insufficient_quota", "insufficient balance", "credit balance")
_LOST_CONNECTION = (httpx2.TransportError, socksio.SOCKSError)
_UNREACHABLE = (langchain.ModelConnectionError, *_LOST_CONNECTION)
_TIMEOUTS = (langchain.ModelTimeoutError, httpx2.TimeoutException, TimeoutError)
TRANSPORT_ERRORS: tuple[type[Exception], ...] = (
    *_LOST_CONNECTION,
    TimeoutError,
    json.JSONDecodeError,
)


@dataclass(frozen=True)
class Endpoint:
    """Who is being asked, in the words that an error message needs."""

    label: str
    model: str
    url: str = field(repr=False)
    key_name: str
    key: str = field(repr=False)
    if_unreachable: str
    is_direct: bool = False  # never reached through a proxy

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def author(self) -> str:
        """Who wrote a reply, as it is saved with the thread."""
        return f"{self.model} at {urlsplit(self.url).hostname}"


def _detail(error: object, key: str) -> str:
    body = getattr(error, "body", error)
    if isinstance(body, dict) and isinstance(body.get("error"), dict):
        body = body["error"]
    said = body.get("message") or body if isinstance(body, dict) else body or error
    text = " ".join(str(said).split())
    return (text.replace(key, "[key]") if key else text)[:200].rstrip(".")


def _proxy_advice(at: Endpoint) -> str:
    proxies = getproxies()
    scheme = next((name for name in (urlsplit(at.url).scheme, "all") if name in proxies), None)
    if not scheme or at.is_direct or not at.host or proxy_bypass(at.host):
        return ""
    return (
        f"It is asked through the proxy in {scheme.upper()}_PROXY: check that, "
        f"or add {urlsplit(at.url).hostname} to NO_PROXY."
    )


def _status(error: object) -> int | None:
    status = getattr(error, "status_code", None) or getattr(error, "code", None)
    return status if isinstance(status, int) else None


def explained(error: Exception, at: Endpoint) -> SkillgraphError:
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, SkillgraphError):  # the client wraps what our own transport raises
            return cause
        cause = cause.__cause__
    status = _status(error) or _status(error.__cause__)
    said = f"{getattr(error, 'body', '')} {error}".lower()
    if any(isinstance(each, _TIMEOUTS) for each in (error, error.__cause__)):
        return ModelError(f"{at.label} did not answer in time. Retry, or raise SKILLGRAPH_TIMEOUT.")
    if any(isinstance(each, _UNREACHABLE) for each in (error, error.__cause__)):
        where = f"{at.label} at {at.host}" if at.host else at.label
        advice = _proxy_advice(at) or at.if_unreachable
        return ModelError(f"{where} cannot be reached, or broke off. {advice}")
    if isinstance(error, json.JSONDecodeError | langchain.IncompleteStreamError):
        return broke_off(at)
    if status == 407:
        return ModelError("The proxy wants a password. Write it as http://user:password@host:port.")
    if status == 401 or "api key not valid" in said:  # Gemini's comes with 400
        return ModelError(f"{at.label} refused the key. Put a valid {at.key_name} in .env.")
    # A 400 quotes the request, whose tools may well have "credit" in their names.
    lacks_credit = status in (403, 429) and "credit" in said
    if status == 402 or lacks_credit or any(sign in said for sign in _NO_CREDIT):
        return ModelError(
            f"{at.label} says that the account has no credit. Top it up, or set "
            "SKILLGRAPH_PROVIDER=embedded to use the free local model."
        )
    if status == 429:
        return ModelError(f"{at.label} is limiting your requests. Wait a minute, then retry.")
    if isinstance(error, langchain.ContextOverflowError) or any(sign in said for sign in _TOO_LONG):
        return ContextTooLong(
            f"The prompt is too long for {at.model} ({_detail(error, at.key)}). Send less text, "
            "start a new thread, or for a local model raise SKILLGRAPH_CONTEXT_TOKENS."
        )
    request = getattr(error, "request", None)
    if status in (404, 405) and request and request.url.path.endswith("/responses"):
        return ModelError(
            f"{at.label} does not serve {at.model!r} through the Responses API, which this request "
            "needs. Check SKILLGRAPH_MODEL, and any reasoning_effort that you set."
        )
    if status in (404, 405) or "model not exist" in said or "model_not_found" in said:
        return ModelError(
            f"{at.label} has no model called {at.model!r}. Check SKILLGRAPH_MODEL (with Ollama, "
            "pull it first), and that any SKILLGRAPH_BASE_URL ends as the provider says, often /v1."
        )
    if "failed to parse tool call" in said:
        return ModelError(GARBLED_CALL)
    if status is None or status >= 500:
        advice = _proxy_advice(at) if status in (502, 503, 504) else ""
        said = f"{at.label} failed: {_detail(error, at.key)}. Try again shortly. {advice}"
        return ModelError(said.strip())
    return RequestRefused(
        f"{at.label} refused the request: {_detail(error, at.key)}. "
        "Mend that, or choose another SKILLGRAPH_MODEL."
    )


def broke_off(at: Endpoint) -> ModelError:
    return BadReply(f"{at.label} broke off, so the reply is incomplete. Ask again.")


def not_a_reply(at: Endpoint, error: object = None) -> ModelError:
    if error:  # gateways report a failure behind them with status 200
        return ModelError(f"{at.label} failed: {_detail(error, at.key)}. Try again shortly.")
    return ModelError(
        f"{at.label} sent something that is not a chat reply. "
        "Check SKILLGRAPH_BASE_URL, which often ends in /v1."
    )
