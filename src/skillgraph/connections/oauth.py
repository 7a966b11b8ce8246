"""OAuth's authorization code flow with PKCE, through Authlib.

FastMCP's own OAuth client opens a browser and waits in the same process. Here each step takes and
gives a plain record, so that any worker can do the next one.
"""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlencode

import httpx2
from authlib.common.security import is_secure_transport
from authlib.integrations.base_client import OAuthError
from authlib.integrations.httpx_client import OAuth2Client

from skillgraph.connections.account import Account, AccountError, NotConnected
from skillgraph.connections.vault import Record

TIMEOUT_SECONDS = 15


def begin(account: Account, redirect_uri: str) -> tuple[str, Record]:
    """The address at which the user signs in, and the record that `finish` needs."""
    with _explained(account):
        server = _server(account, redirect_uri)
        verifier = secrets.token_urlsafe(48)
        with _client(account, server, redirect_uri=redirect_uri) as client:
            url, state = client.create_authorization_url(
                server["authorization_endpoint"],
                code_verifier=verifier,
                scope=server["scope"] or None,
                **_resource(account),
            )
    return url, {"server": server, "state": state, "verifier": verifier, "redirect": redirect_uri}


def finish(account: Account, begun: Record, code: str) -> Record:
    server = begun["server"]
    with _explained(account), _client(account, server, redirect_uri=begun["redirect"]) as client:
        token = client.fetch_token(
            server["token_endpoint"],
            body=_form(account, client),
            code=code,
            code_verifier=begun["verifier"],
            **_resource(account),
        )
        return _record(token, server)


def refresh(account: Account, record: Record) -> Record:
    server = record["server"]
    with _explained(account), _client(account, server) as client:
        token = client.refresh_token(
            server["token_endpoint"],
            record["refresh_token"],
            _form(account, client),
            **_resource(account),
        )
        return _record(token, server)


def revoke(account: Account, record: Record) -> None:
    server, token = record["server"], record["refresh_token"] or record["key"]
    if server["revocation_endpoint"]:
        with _explained(account), _client(account, server) as client:
            url, body = server["revocation_endpoint"], _form(account, client)
            if account.is_mcp and client.token_endpoint_auth_method != "client_secret_post":
                body = f"{body}&client_secret=".lstrip("&")  # the MCP SDK requires the field
            client.revoke_token(url, token, body=body).raise_for_status()


def _record(token: Record, server: Record) -> Record:
    kept = {name: token.get(name) for name in ("refresh_token", "expires_at")}
    return {"key": token["access_token"], **kept, "server": server}


def _resource(account: Account) -> dict[str, Any]:
    """MCP requires a token to name the one server that it is for."""
    return {"resource": account.address} if account.is_mcp else {}


def _form(account: Account, client: OAuth2Client) -> str:
    """Servers built on the MCP SDK want the client's id in the form, even beside HTTP Basic."""
    is_basic = client.token_endpoint_auth_method == "client_secret_basic"
    return urlencode({"client_id": client.client_id}) if account.is_mcp and is_basic else ""


def _client(account: Account, server: Record, **options: Any) -> OAuth2Client:
    secret = server.get("client_secret") or account.client_secret or None
    method = server["auth_method"] if secret else "none"
    return OAuth2Client(
        server["client_id"],
        secret,
        token_endpoint_auth_method=method,
        revocation_endpoint_auth_method=method,
        code_challenge_method="S256",
        timeout=TIMEOUT_SECONDS,
        **options,
    )


def _server(account: Account, redirect_uri: str) -> Record:
    """The authorization server's addresses, and who we are there."""
    found = _discover(account.address) if account.is_mcp and not account.token_url else {}
    server = {
        "authorization_endpoint": account.authorize_url or found.get("authorization_endpoint", ""),
        "token_endpoint": account.token_url or found.get("token_endpoint", ""),
        "revocation_endpoint": account.revoke_url or found.get("revocation_endpoint", ""),
    }
    for url in filter(None, server.values()):
        if not is_secure_transport(url):
            raise AccountError(f"{account.name} would sign users in at {url}, which is not HTTPS.")
    if not (server["authorization_endpoint"] and server["token_endpoint"]):
        raise AccountError(
            f"{account.name} does not say where users sign in. Add `authorize-url` and "
            "`token-url` under `user-account` in its SKILL.md."
        )
    # Every server should take HTTP Basic, but some list only the form.
    methods = found.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
    method = "client_secret_basic" if "client_secret_basic" in methods else "client_secret_post"
    method = account.token_auth_method or method
    scope = account.scopes or " ".join(found.get("resource_scopes") or ())
    server |= {"client_id": account.client_id, "auth_method": method, "scope": scope}
    if account.client_id:
        return server
    if not found.get("registration_endpoint"):
        raise AccountError(
            f"{account.name} needs a `client-id` under `user-account` in its SKILL.md. Register "
            f"your application with the service, with the redirect address {redirect_uri}."
        )
    return server | _register(found["registration_endpoint"], redirect_uri, scope)


def _discover(address: str) -> Record:
    """An MCP server names its authorization server (RFC 9728), which describes itself (8414)."""
    from mcp.client.auth import utils
    from mcp.shared.auth_utils import check_resource_allowed

    resource = _first_json(utils.build_protected_resource_metadata_discovery_urls(None, address))
    if resource and not check_resource_allowed(address, resource["resource"]):
        raise AccountError(f"The MCP server's metadata is for {resource['resource']}, not for it.")
    issuer = next(iter(resource.get("authorization_servers", ())), None)
    found = _first_json(
        utils.build_oauth_authorization_server_metadata_discovery_urls(issuer, address)
    )
    if issuer and found and not utils.issuers_match(found["issuer"], issuer):
        raise AccountError(f"The metadata of {issuer} is for another server, {found['issuer']}.")
    return found | {"resource_scopes": resource.get("scopes_supported")}


def _first_json(urls: Iterable[str]) -> Record:
    replies = (httpx2.get(url, timeout=TIMEOUT_SECONDS) for url in urls)
    return next((dict(reply.json()) for reply in replies if reply.is_success), {})


def _register(url: str, redirect_uri: str, scope: str) -> Record:
    """Dynamic client registration (RFC 7591)."""
    about = {
        "client_name": "Skillgraph",
        "redirect_uris": [redirect_uri],
        "grant_types": ["authorization_code", "refresh_token"],
        "response_types": ["code"],
        "token_endpoint_auth_method": "none",
        **({"scope": scope} if scope else {}),
    }
    client = httpx2.post(url, json=about, timeout=TIMEOUT_SECONDS).raise_for_status().json()
    return {
        "client_id": client["client_id"],
        "client_secret": client.get("client_secret"),
        "auth_method": client.get("token_endpoint_auth_method") or "client_secret_basic",
    }


@contextmanager
def _explained(account: Account) -> Iterator[None]:
    """Only an error's code is passed on, since its text may quote a token."""
    service = f"The sign-in service of {account.name}"
    try:
        yield
    except OAuthError as error:
        if error.error == "invalid_grant":
            raise NotConnected(f"{service} has ended this sign-in. Sign in again.") from None
        raise AccountError(f"{service} refused the request ({error.error}).") from None
    except httpx2.HTTPStatusError as error:
        raise AccountError(f"{service} answered HTTP {error.response.status_code}.") from None
    except httpx2.HTTPError as error:
        raise AccountError(f"{service} could not be reached ({type(error).__name__}).") from None
    except (ValueError, KeyError, TypeError):
        raise AccountError(f"{service} sent a reply that is not OAuth. Check its URL.") from None
