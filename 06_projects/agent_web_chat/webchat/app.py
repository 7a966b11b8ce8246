"""Puts the routes, the guard and the static files together."""

from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from skillgraph import SkillgraphError
from skillgraph.agent import AgentError, AgentRunner
from skillgraph.connections import AccountError
from skillgraph.settings import BadSetting, settings
from skillgraph.skills import SkillLibrary
from skillgraph.ui import Examples, NotFound, OutOfDate, Words
from skillgraph.ui.server import BadInput, ThreadBusy, TooDeep
from webchat import api, connections, pages, stream, views
from webchat.accounts import Accounts
from webchat.completions import routes as completions
from webchat.guard import Guard
from webchat.schemas import STATUS_OF_FAILURE, explain
from webchat.site import PROJECT, Site, language_of

STATUS_OF_ERROR: dict[type, int] = {
    NotFound: 404,
    ThreadBusy: 409,
    OutOfDate: 409,
    BadInput: 422,
    AccountError: 422,
}


def create_app(
    agent: AgentRunner,
    skills: SkillLibrary,
    *,
    title: str = "Skill agent",
    examples: Examples = (),
) -> FastAPI:
    """The chat for one user on loopback or, with SKILLGRAPH_ACCOUNTS on, for all who sign in."""
    config = settings()
    if config.hosts and not config.accounts:
        raise BadSetting(
            "SKILLGRAPH_HOSTS would open the chat to others with no login. "
            "Set SKILLGRAPH_ACCOUNTS=on too, or remove it."
        )
    # FastAPI's own documentation pages load scripts from a CDN, so pages.py has a plain one.
    app = FastAPI(title=title, description=stream.PROTOCOL, docs_url=None, redoc_url=None)
    accounts = Accounts.from_settings() if config.accounts else None
    workspaces = config.home / "workspaces"
    for workspace in workspaces.glob("*/"):
        with suppress(PermissionError):  # not ours, such as a mounted disk's lost+found
            workspace.chmod(0o700)  # closed to this machine's other users, however it was made
    app.state.site = Site(agent, skills, accounts, workspaces, title, examples)
    app.include_router(api.router)
    app.include_router(completions.router)
    app.include_router(connections.router)
    app.include_router(stream.router)
    app.include_router(views.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=PROJECT / "static"))
    app.add_middleware(Guard, hosts=config.hosts, loopback_only=accounts is None)

    app.add_exception_handler(RequestValidationError, refuse)
    app.add_exception_handler(HTTPException, refuse)
    app.add_exception_handler(SkillgraphError, refuse)
    return app


async def refuse(request: Request, error: Exception) -> JSONResponse:
    """Every refusal has a `detail`. The page gets it in its own language."""
    more: dict[str, Any] = {}
    headers = None
    match error:
        case RequestValidationError():
            status, detail = 422, explain(error.errors())
        case HTTPException() if isinstance(error.__cause__, RecursionError):
            status, detail = 422, str(TooDeep("The request"))
        case HTTPException():
            status, detail, headers = error.status_code, error.detail, error.headers
        case AgentError():
            status, detail = STATUS_OF_FAILURE.get(error.kind, 500), str(error)
            more = {"kind": error.kind, "thread_id": error.thread_id}
        case _:
            status, detail = STATUS_OF_ERROR.get(type(error), 503), str(error)
    if "x-chat-user" in request.headers:
        detail = Words(language_of(request)).error(detail)
    return JSONResponse({"detail": detail, **more}, status, headers)
