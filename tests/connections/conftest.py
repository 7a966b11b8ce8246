"""A help desk on loopback: FastMCP's OAuth server, with one API as REST and as MCP."""

import json
import socket
import threading
import time
import uuid
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
import uvicorn

from skillgraph import SkillAgent
from skillgraph.memory import open_memory
from skillgraph.testing import ScriptedModel

CALLBACK = "http://127.0.0.1:1/callback"


def build_desk(url):
    from fastmcp import FastMCP
    from fastmcp.server.auth.auth import ClientRegistrationOptions, RevocationOptions
    from fastmcp.server.auth.providers.in_memory import InMemoryOAuthProvider
    from fastmcp.server.dependencies import get_access_token
    from fastmcp.server.middleware import Middleware
    from mcp.server.auth.provider import AccessToken
    from mcp.shared.auth import OAuthClientInformationFull
    from starlette.responses import JSONResponse

    desk = SimpleNamespace(url=url, owners={}, refreshes=[], closed=[], at_browser=None)

    class Provider(InMemoryOAuthProvider):
        """Remembers whose each code and token is. A refresh token works once."""

        async def authorize(self, client, params):
            redirect = await super().authorize(client, params)
            desk.owners[parse_qs(urlsplit(redirect).query)["code"][0]] = desk.at_browser
            return redirect

        async def exchange_authorization_code(self, client, code):
            return own(await super().exchange_authorization_code(client, code), code.code)

        async def exchange_refresh_token(self, client, token, scopes):
            desk.refreshes.append(desk.owners[token.token])
            return own(await super().exchange_refresh_token(client, token, scopes), token.token)

    def own(new, old):
        desk.owners[new.access_token] = desk.owners[new.refresh_token] = desk.owners[old]
        return new

    desk.provider = provider = Provider(
        base_url=url,
        client_registration_options=ClientRegistrationOptions(enabled=True),
        revocation_options=RevocationOptions(enabled=True),
    )
    for method in ("basic", "post"):
        provider.clients[method] = OAuthClientInformationFull(
            client_id=method,
            client_secret="the-agents-own-secret",
            redirect_uris=[CALLBACK],
            token_endpoint_auth_method=f"client_secret_{method}",
        )

    def issue_key(user):
        desk.owners[key := f"key-{uuid.uuid4().hex}"] = user
        provider.access_tokens[key] = AccessToken(token=key, client_id="post", scopes=[])
        return key

    def sign_in(user, address):
        desk.at_browser = user
        return httpx.get(address).headers["location"]

    def tickets(token):
        return {"tickets": [f"{desk.owners[token]}'s printer"], "asked_with": token}

    class OnlyAnaMayClose(Middleware):
        async def on_list_tools(self, context, call_next):
            is_ana = desk.owners[get_access_token().token] == "ana"
            return [t for t in await call_next(context) if is_ana or t.name != "close_ticket"]

    server = FastMCP("desk", "Be exact.", auth=provider, middleware=[OnlyAnaMayClose()])

    @server.tool(annotations={"readOnlyHint": True})
    def list_tickets() -> dict:
        """List your tickets."""
        return tickets(get_access_token().token)

    @server.tool
    def close_ticket() -> str:
        """Close your ticket."""
        desk.closed.append(desk.owners[get_access_token().token])
        return "Closed."

    @server.custom_route("/tickets", methods=["GET", "DELETE"])
    async def rest(request):
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if not await provider.load_access_token(token := request.headers.get("x-key", bearer)):
            return JSONResponse({}, 401)
        if request.method == "DELETE":
            desk.closed.append(desk.owners[token])
        return JSONResponse(tickets(token))

    desk.issue_key, desk.sign_in = issue_key, sign_in
    return desk, server.http_app()


@pytest.fixture(scope="session")
def running_desk():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        desk, app = build_desk(f"http://127.0.0.1:{listener.getsockname()[1]}")
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.02)
        yield desk
        server.should_exit = True
        thread.join()


@pytest.fixture
def desk(running_desk, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("DESK_LOGIN", "the-agents-own-secret")
    running_desk.refreshes.clear()
    running_desk.closed.clear()
    return running_desk


@pytest.fixture
def write_skill(desk, tmp_path):
    def write(connector, kind, url=desk.url):
        (folder := tmp_path / "skills/desk").mkdir(parents=True, exist_ok=True)
        if (connector, kind) == ("openapi", "oauth"):
            kind = "\n  client-id: post\n  client-secret: ${DESK_LOGIN}"
            kind += "\n  token-auth-method: client_secret_post"
        (folder / "SKILL.md").write_text(f"---\ndescription: Tickets.\nuser-account: {kind}\n---\n")
        flow = {"authorizationUrl": "/authorize", "tokenUrl": "/token", "scopes": {}}
        schemes = {
            "key": {"type": "apiKey", "in": "header", "name": "X-Key"},
            "oauth": {"type": "oauth2", "flows": {"authorizationCode": flow}},
        }
        names = {"get": {"operationId": "list_tickets"}, "delete": {"operationId": "close_ticket"}}
        files = {
            "mcp": {"mcpServers": {"desk": {"url": f"{url}/mcp"}}},
            "openapi": {
                "openapi": "3.1.0",
                "servers": [{"url": url}],
                "components": {"securitySchemes": schemes},
                "paths": {"/tickets": names},
            },
        }
        (folder / f"{connector}.json").write_text(json.dumps(files[connector]))
        return folder

    return write


@pytest.fixture
def make_agent(tmp_path):
    """Each is a worker of its own. Its model gives the replies in `agent.script`, then "Done."."""

    def make(database=tmp_path / "memory.db", **options):
        script = []
        model = ScriptedModel(replies=[lambda _: script.pop(0) if script else "Done."], repeat=True)
        memory = stack.enter_context(open_memory(database))
        agent = SkillAgent(model, skills=[tmp_path / "skills"], memory=memory, **options)
        stack.callback(agent.skills["desk"].close)
        agent.script, agent.requests = script, model.requests
        return agent

    with ExitStack() as stack:
        yield make


@pytest.fixture
def connect(desk):
    def connect(agent, user):
        if agent.connections.list(user)[0].kind == "key":
            agent.connections.set_key(user, "desk", f" {desk.issue_key(user)}\n")
        else:
            address = agent.connections.begin_sign_in(user, "desk", CALLBACK)
            assert agent.connections.finish_sign_in(user, desk.sign_in(user, address)) == "desk"

    return connect
