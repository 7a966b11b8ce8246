"""A tool for each operation.

FastMCP makes such tools too, but it drops nulls and response headers, and refuses a whole file
for one flaw in an operation that nobody uses.
"""

import asyncio
import ssl
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import httpx
from langchain_core.tools import BaseTool, ToolException

from skillgraph.connections.account import Account, Unauthorized
from skillgraph.services.http import USER_AGENT
from skillgraph.support.json_schema import referent
from skillgraph.tools.openapi.access import Access, security_schemes
from skillgraph.tools.openapi.answer import answer_text
from skillgraph.tools.openapi.arguments import Arguments
from skillgraph.tools.openapi.document import (
    Json,
    OpenApiError,
    Operation,
    followed,
    named,
    operations_in,
    read_spec,
)
from skillgraph.tools.openapi.request import build_request
from skillgraph.tools.remote import AnswerLost, checked_arguments, remote_tool, submit, within_limit
from skillgraph.tools.user_account import user_tool

MAX_OPERATIONS = 100  # OpenAI takes 128 tools in a request
MAX_ANSWER_BYTES = 5_000_000
CONNECT_SECONDS = 10
TIMEOUT_SECONDS = 30

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS", "QUERY")
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError)
_GATEWAY_GAVE_UP = (502, 504, 520, 524)


def api_tools(
    file: Path,
    *,
    url: str = "",
    keys: Mapping[str, str] | None = None,
    operations: Sequence[str] = (),
    read_only: Sequence[str] = (),
    masked: Iterable[str] = (),
    account: Account | None = None,
) -> list[BaseTool]:
    """The arguments are SKILL.md's `api-` fields. `masked` has any keys that are part of `url`.

    With an `account`, each call is sent with its user's credential, and never with `keys`.
    """
    spec, masked = read_spec(file), list(masked)

    def access(user_key: str) -> Access:
        if account is None:
            return Access(spec, every, url, keys or {}, masked)
        return Access(spec, every, url, {"": user_key}, masked, account.kind == "oauth")

    with _checked(file):
        every = list(operations_in(spec))
        kept = named(every, operations, file.name) or every
        if not 0 < len(kept) <= MAX_OPERATIONS:
            raise OpenApiError(
                f"{file.name} has {len(every)} operations. Name 1 to {MAX_OPERATIONS} of them in "
                "`api-operations`, in SKILL.md."
            )
        readers = named(every, read_only, file.name)
        return [
            _tool(each, spec, access, each.method in _SAFE_METHODS or each in readers, account)
            for each in kept
        ]


def api_account(file: Path, url: str, account: Account) -> Account:
    """`account`, with the API's address and what the file says of its OAuth flow."""
    spec = read_spec(file)
    with _checked(file):
        every = list(operations_in(spec))
        servers = [*map(Access(spec, every, url, {}, ()).server, every)]
        base = servers[0]
        schemes = (followed(scheme, spec) for scheme in security_schemes(spec).values())
        flows = ((scheme.get("flows") or {}).get("authorizationCode") for scheme in schemes)
        flow = next(filter(None, flows), None)
        if flow and not account.token_url:
            account = replace(
                account,
                authorize_url=account.authorize_url or urljoin(base, flow["authorizationUrl"]),
                token_url=urljoin(base, flow["tokenUrl"]),
            )
        # An operation may have a server of its own, which gets the credential too.
        return replace(account, address=" ".join(sorted(set(servers))))


@contextmanager
def _checked(file: Path) -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
        # A validator would refuse most published files, for faults in parts that are never used.
        raise OpenApiError(
            f"{file.name} is not valid OpenAPI ({error!r:.100}). A validator can show where."
        ) from error


def _tool(
    operation: Operation,
    spec: Json,
    access_with: Callable[[str], Access],
    read_only: bool,
    account: Account | None,
) -> BaseTool:
    shared = access_with("a user's key")
    server = shared.server(operation)
    filled = {(each["in"], each["name"].lower()) for each, _ in shared.credentials(operation)}
    arguments = Arguments(operation, spec, filled)
    expected = [*arguments.parameters, *_documented_headers(operation, spec)]
    lost = ToolException if read_only else AnswerLost

    async def forward(values: dict[str, Any], user_key: str = "") -> tuple[str, None]:
        access = access_with(user_key) if user_key else shared
        values = checked_arguments(arguments.gathered(values), arguments.schema, read_only)
        given, body = arguments.split(values)
        given += access.credentials(operation)
        try:
            request = build_request(operation, server, arguments, given, body)
        except (ValueError, httpx.InvalidURL) as error:
            raise ToolException(access.mask(f"Nothing was sent: {error}")) from None
        try:
            response, data = await _send(request)
        except _NEVER_SENT as error:
            cause = access.mask(str(error)) or type(error).__name__
            raise ToolException(f"The API could not be reached: {cause}.") from None
        except TimeoutError:
            raise lost(f"The API did not answer within {TIMEOUT_SECONDS:g} s.") from None
        except httpx.HTTPError as error:
            raise lost(f"The API's answer was lost ({type(error).__name__}).") from None
        if user_key and response.status_code == 401:
            raise Unauthorized(f"{operation.name} answered HTTP 401.")
        text = within_limit(access.mask(answer_text(response, data, expected)))
        if response.status_code in _GATEWAY_GAVE_UP:
            raise lost(text)
        # After a write, these two say where its result is.
        if response.is_success or (response.status_code in (302, 303) and not read_only):
            return text, None
        raise ToolException(text)

    about = operation.about
    description = about.get("description") or about.get("summary")
    tool = remote_tool(
        operation.name,
        str(description or f"{operation.method} {operation.path}"),
        arguments.schema,
        forward,
        {"read_only": True} if read_only else {"needs_approval": True},
    )
    if account is None:
        return tool
    return user_tool(tool, account, lambda values, key: submit(forward(values, key)).result())


def _documented_headers(operation: Operation, spec: Json) -> list[str]:
    responses = (operation.about.get("responses") or {}).values()
    found = (referent(r.get("$ref"), spec) or r for r in responses if isinstance(r, dict))
    return [name for response in found for name in response.get("headers") or ()]


async def _send(request: httpx.Request) -> tuple[httpx.Response, bytes]:
    """By a client of its own, so that no cookie passes from one user's call to another's."""
    request.headers.setdefault("User-Agent", USER_AGENT)
    request.headers.setdefault("Accept", "*/*")
    limits, data = httpx.Timeout(None, connect=CONNECT_SECONDS), bytearray()
    async with (
        asyncio.timeout(TIMEOUT_SECONDS),
        httpx.AsyncClient(verify=_certificates(), timeout=limits) as client,
        aclosing(await client.send(request, stream=True)) as response,
    ):
        async for chunk in response.aiter_bytes():
            data += chunk
            if len(data) > MAX_ANSWER_BYTES:
                return (
                    response,
                    b"[An answer of over %d bytes was left out. Ask for less.]" % MAX_ANSWER_BYTES,
                )
    return response, bytes(data)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
