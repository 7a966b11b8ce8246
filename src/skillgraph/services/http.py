"""JSON over HTTP, with bounded waits, bounded retries and errors that a model can act on."""

import logging
import ssl
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

import httpx

from skillgraph.services.base import (
    Answer,
    BadRequest,
    Unavailable,
    live_or_sample,
    parsed,
    shorten,
    too_slow,
    unreachable,
)
from skillgraph.support.background import in_background
from skillgraph.support.untrusted import load_json

T = TypeVar("T")
Params = Mapping[str, str]

USER_AGENT = "skillgraph/0.1 (a course on tool-using agents)"
CONNECT_SECONDS = 4.0
MAX_REPLY_BYTES = 20_000_000
LONGEST_PAUSE_SECONDS = 2.0

# httpx logs each URL at INFO, and some services take their key in the URL.
logging.getLogger("httpx").setLevel(logging.WARNING)

_next_turn: dict[str, float] = {}
_turns = threading.Lock()


class TryAgain(Unavailable):
    """A failure that may pass in a moment. A parser may raise it too."""

    def __init__(self, message: str, after: float = 0.0) -> None:
        super().__init__(message)
        self.after = after


@dataclass(frozen=True)
class HttpService:
    """One JSON service. No error quotes a URL, which may hold a key.

    `sample(path, params)` returns what the service would send, or raises `NotInSamples`.
    """

    name: str
    base_url: str
    sample: Callable[[str, Params], Any] | None = None
    timeout: float = 10.0
    retries: int = 2
    pause: float = 0.3  # before the first retry; it doubles
    min_interval: float = 0.0  # between requests to this base URL, across threads
    headers: Mapping[str, str] = field(default_factory=dict)
    parse_statuses: tuple[int, ...] = ()  # error statuses whose JSON goes to the parser

    def get(self, path: str, params: Params, parse: Callable[[Any], T]) -> Answer[T]:
        """GET `path` and parse the JSON, whether it came from the service or the samples."""
        return self._answer("GET", path, params, parse)

    def post(self, path: str, form: Params, parse: Callable[[Any], T]) -> Answer[T]:
        """Like `get`, for a query sent as a form. It is retried, so it must change nothing."""
        return self._answer("POST", path, form, parse)

    def _answer(
        self, method: str, path: str, params: Params, parse: Callable[[Any], T]
    ) -> Answer[T]:
        def live() -> T:
            for attempt in range(self.retries):
                try:
                    return parsed(self.name, parse, self._fetch(method, path, params))
                except TryAgain as failure:
                    if failure.after > LONGEST_PAUSE_SECONDS:
                        raise
                    time.sleep(max(failure.after, self.pause * 2**attempt))
            return parsed(self.name, parse, self._fetch(method, path, params))

        sample = self.sample
        if sample is None:
            return live_or_sample(live, None)
        return live_or_sample(live, lambda: parsed(self.name, parse, sample(path, params)))

    def _fetch(self, method: str, path: str, params: Params) -> Any:
        self._wait_for_turn()
        connected = threading.Event()
        request = in_background(lambda: self._send(method, path, params, connected))
        request.add_done_callback(lambda _: connected.set())
        if not connected.wait(CONNECT_SECONDS):
            raise unreachable(self.name)
        try:
            response, body = request.result(self.timeout)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
            raise unreachable(self.name) from None
        except (TimeoutError, httpx.TimeoutException):
            raise too_slow(self.name, self.timeout) from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise BadRequest(f"The address for {self.name} is not a valid http(s) URL.") from None
        except httpx.HTTPError:
            raise TryAgain(f"{self.name} broke off its reply.") from None
        if not response.is_success and response.status_code not in self.parse_statuses:
            raise self._failure(response, body, params)
        return parsed(self.name, lambda text: load_json(text, "The reply"), body)

    def _send(
        self, method: str, path: str, params: Params, connected: threading.Event
    ) -> tuple[httpx.Response, bytes]:
        def trace(event: str, _: object) -> None:
            if event.endswith("connect_tcp.complete"):
                connected.set()

        url = f"{self.base_url.rstrip('/')}/{path.lstrip('/')}" if path else self.base_url
        with (
            httpx.Client(
                verify=_certificates(),
                timeout=httpx.Timeout(self.timeout, connect=CONNECT_SECONDS),
                headers={"User-Agent": USER_AGENT, **self.headers},
                follow_redirects=True,
            ) as client,
            client.stream(
                method,
                url,
                params=params if method == "GET" else None,
                data=params if method == "POST" else None,
                extensions={"trace": trace},
            ) as response,
        ):
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise Unavailable(f"{self.name} sent over {MAX_REPLY_BYTES // 10**6} MB.")
            return response, bytes(body)

    def _failure(self, response: httpx.Response, body: bytes, params: Params) -> Exception:
        status = response.status_code
        if status == 429:
            wait = response.headers.get("Retry-After", "")
            return TryAgain(
                f"{self.name} is limiting requests. Try again later.",
                after=float(wait) if wait.isdecimal() else 0.0,
            )
        if status >= 500:
            return TryAgain(f"{self.name} is failing (HTTP {status}). Try again later.")
        if status in (400, 422):
            return BadRequest(f"{self.name} rejected the request{_reason(body, params)}.")
        return Unavailable(f"{self.name} refused to answer (HTTP {status}).")

    def _wait_for_turn(self) -> None:
        with _turns:
            now = time.monotonic()
            turn = max(now, _next_turn.get(self.base_url, now))
            _next_turn[self.base_url] = turn + self.min_interval
        time.sleep(turn - now)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _reason(body: bytes, params: Params) -> str:
    """The service's own explanation of a 400, if it gave one."""
    try:
        reply = load_json(body, "The reply")
        reason = reply.get("detail") or reply.get("reason") or reply.get("message")
    except (ValueError, AttributeError):
        return ""
    if not isinstance(reason, str):
        return ""
    if key := params.get("key"):
        reason = reason.replace(key, "(key)")
    return f": {shorten(reason, 160).rstrip('.')}"
