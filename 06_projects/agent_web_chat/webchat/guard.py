"""Checks that every request and WebSocket passes before it reaches a route.

A server on loopback is within reach of any page open in the user's browser. Such a page can post
to it or open a socket (caught by Origin), or point its own name at 127.0.0.1 (caught by Host).
"""

from collections.abc import Sequence
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES = 4_000_000  # room for the longest message, in any script
TOO_LARGE = f"The request is over the limit of {MAX_REQUEST_BYTES:,} bytes. Send less."
MAX_UPLOAD_BYTES = 30_000_000
UPLOAD_PATHS = ("/chat/files", "/view/message", "/v1/chat/completions")
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "geolocation=(self)",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Sequence[str], loopback_only: bool) -> None:
        self._app = app
        self._hosts = {*LOOPBACK_NAMES, *(host.lower() for host in hosts)}
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        objection = self._objection(scope)
        if scope["type"] == "websocket":
            if objection:
                return await send({"type": "websocket.close", "code": 1008})
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(RESPONSE_HEADERS)
            await send(message)

        app = self._app
        if objection:
            app = JSONResponse({"detail": objection}, 403)
        elif scope["path"].removeprefix(scope.get("root_path", "")) in UPLOAD_PATHS:
            receive = _counting(scope, receive)
        elif (replay := await _read_within_limit(scope, receive)) is None:
            app = JSONResponse({"detail": TOO_LARGE}, 413)
        else:
            receive = replay
        await app(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        proxied = any(name in headers for name in PROXY_HEADERS)
        # A container's probe comes from outside loopback, and names the container by its address.
        is_probe = scope["path"] == "/health" and "origin" not in headers
        if is_probe and "sec-fetch-site" not in headers:
            return None
        if self._loopback_only and (proxied or not _is_loopback(scope.get("client"))):
            return "This chat serves its own machine only. For others, set SKILLGRAPH_ACCOUNTS=on."
        if _host_name(host) not in self._hosts:
            return (
                f"This chat does not answer to the name {host[:100]!r}. Use localhost, "
                "or switch accounts on and list the name in SKILLGRAPH_HOSTS."
            )
        origin = headers.get("origin")
        foreign = origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")
        # Browsers send no Origin for images and scripts. Following a link here is harmless.
        embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not (
            scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"
        )
        if foreign or embedded:
            return "Requests from other sites are refused. Open the chat's own page."
        return None


def _host_name(host: str) -> str | None:
    try:
        return None if "@" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _is_loopback(client: tuple[str, int] | None) -> bool:
    try:
        address = ip_address(client[0] if client else "")
    except ValueError:
        return False
    mapped = address.ipv4_mapped if isinstance(address, IPv6Address) else None
    return (mapped or address).is_loopback


def _counting(scope: Scope, receive: Receive) -> Receive:
    """An upload is counted as its route reads it, so none is held in memory for a stranger."""
    declared, size = Headers(scope=scope).get("content-length", ""), 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if max(size, int(declared) if declared.isdecimal() else 0) > MAX_UPLOAD_BYTES:
            raise HTTPException(
                413, f"The request is over the limit of {MAX_UPLOAD_BYTES:,} bytes. Send less."
            )
        return message

    return counted


async def _read_within_limit(scope: Scope, receive: Receive) -> Receive | None:
    """Read the body, and return a way to receive it again, or None once it is too large."""
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and int(declared) > MAX_REQUEST_BYTES:
        return None
    messages: list[Message] = []
    size = 0
    while not messages or messages[-1].get("more_body"):
        messages.append(await receive())
        size += len(messages[-1].get("body", b""))
        if size > MAX_REQUEST_BYTES:
            return None
    unread = iter(messages)

    async def replay() -> Message:
        return next(unread, None) or await receive()

    return replay
