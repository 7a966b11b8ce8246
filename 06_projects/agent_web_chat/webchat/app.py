"""Puts the routes, the guard and the static files together."""

from collections.abc import Sequence
from contextlib import suppress

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from skillgraph.agent import AgentError, AgentRunner
from skillgraph.errors import SkillgraphError
from skillgraph.memory.threads import ThreadBusy
from skillgraph.settings import BadSetting, settings
from skillgraph.skills import SkillLibrary
from skillgraph.support.untrusted import TooDeep
from skillgraph.ui.transcript import OutOfDate
from webchat import api, files, pages, stream, views
from webchat.accounts import Accounts
from webchat.completions import routes as completions
from webchat.guard import Guard
from webchat.schemas import STATUS_OF_FAILURE, explain
from webchat.site import PROJECT, Site


def create_app(
    agent: AgentRunner,
    skills: SkillLibrary,
    *,
    title: str = "Skill agent",
    examples: Sequence[str] = (),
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
    app.include_router(files.router)
    app.include_router(completions.router)
    app.include_router(stream.router)
    app.include_router(views.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=PROJECT / "static"))
    app.add_middleware(Guard, hosts=config.hosts, loopback_only=accounts is None)

    @app.exception_handler(RequestValidationError)
    async def refuse_input(_: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": explain(error.errors())}, 422)

    @app.exception_handler(400)
    async def refuse_body(_: Request, error: HTTPException) -> JSONResponse:
        if isinstance(error.__cause__, RecursionError):  # too deep even to parse
            return JSONResponse({"detail": str(TooDeep("The request"))}, 422)
        return JSONResponse({"detail": error.detail}, 400)

    @app.exception_handler(AgentError)
    async def report_failed_turn(_: Request, error: AgentError) -> JSONResponse:
        body = {"detail": str(error), "kind": error.kind, "thread_id": error.thread_id}
        return JSONResponse(body, STATUS_OF_FAILURE.get(error.kind, 500))

    @app.exception_handler(SkillgraphError)
    async def report_failure(_: Request, error: SkillgraphError) -> JSONResponse:
        is_conflict = isinstance(error, ThreadBusy | OutOfDate)
        return JSONResponse({"detail": str(error)}, 409 if is_conflict else 503)

    return app
