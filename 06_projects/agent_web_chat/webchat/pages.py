"""What a browser loads: the chat, the sign-in form and the API's reference."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates

from skillgraph import SkillgraphError
from skillgraph.ui import LIMITS, Words, render_markdown, script, stylesheet
from webchat.accounts import SESSION_SECONDS, AccountError, Accounts, TooManyAttempts
from webchat.guard import LOOPBACK_NAMES, MAX_UPLOAD_BYTES
from webchat.site import (
    PROJECT,
    SESSION_COOKIE,
    CurrentSite,
    Site,
    Visitor,
    current_visitor,
    language_of,
)

router = APIRouter()
templates = Jinja2Templates(PROJECT / "templates")


@router.get("/", include_in_schema=False)
async def chat_page(request: Request) -> Response:
    try:
        visitor = await current_visitor(request)
    except HTTPException:
        return RedirectResponse("/login", 303)
    return _chat_page(request, visitor)


@router.get("/connections/callback", include_in_schema=False)
async def finish_sign_in(request: Request, site: CurrentSite) -> Response:
    """Another service sends the browser back here. The page then goes on where the user left it."""
    try:
        visitor = await current_visitor(request)
    except HTTPException:
        return RedirectResponse("/login", 303)
    finish = site.agent.connections.finish_sign_in
    try:
        outcome = {"name": await run_in_threadpool(finish, visitor.account.id, str(request.url))}
    except SkillgraphError as error:
        outcome = {"problem": visitor.chat.say.error(str(error))}
    return _chat_page(request, visitor, signIn=outcome)


def _chat_page(request: Request, visitor: Visitor, **more: Any) -> Response:
    site = visitor.site
    setup = more | {
        "user": visitor.account.id,
        "limits": LIMITS | {"allBytes": MAX_UPLOAD_BYTES - 1_000_000},  # The rest is for the text.
        "words": visitor.chat.say.table,
        "examples": visitor.chat.say.examples(site.examples),
    }
    return _page(request, site, "chat.html", account=visitor.account, setup=setup)


@router.get("/shared.js", include_in_schema=False)
def shared_script() -> Response:
    """The message box, the cards and the panels, which the notebook's widget uses too."""
    return Response(script(), media_type="text/javascript")


@router.get("/shared.css", include_in_schema=False)
def shared_stylesheet() -> Response:
    return Response(stylesheet(), media_type="text/css")


@router.get("/docs", include_in_schema=False)
def reference_page(request: Request, site: CurrentSite) -> Response:
    return _page(request, site, "docs.html", api=request.app.openapi(), markdown=render_markdown)


@router.get("/login", include_in_schema=False)
def sign_in_page(request: Request, site: CurrentSite) -> Response:
    return _page(request, site, "login.html") if site.accounts else RedirectResponse("/", 303)


@router.post("/login", status_code=303, response_class=RedirectResponse)
def sign_in(
    request: Request,
    site: CurrentSite,
    name: Annotated[str, Form()] = "",
    password: Annotated[str, Form()] = "",
) -> Response:
    """With accounts on, trade a form's `name` and `password` for a session cookie."""
    https = request.url.scheme == "https"
    if not https and request.url.hostname not in LOOPBACK_NAMES:
        problem = "Passwords travel over HTTPS only. Open the https:// address."
        return _page(request, site, "login.html", 403, problem=problem)
    try:
        token = _accounts(site).sign_in(
            name, password, request.client.host if request.client else ""
        )
    except AccountError as error:
        status = 429 if isinstance(error, TooManyAttempts) else 401
        return _page(request, site, "login.html", status, problem=str(error), name=name)
    response = RedirectResponse("/", 303)
    response.set_cookie(
        SESSION_COOKIE, token, SESSION_SECONDS, secure=https, httponly=True, samesite="lax"
    )
    return response


@router.post("/logout", status_code=303, response_class=RedirectResponse)
def sign_out(request: Request, site: CurrentSite) -> Response:
    """End this session, on every worker."""
    _accounts(site).sign_out(request.cookies.get(SESSION_COOKIE, ""))
    response = RedirectResponse("/login", 303)
    response.delete_cookie(SESSION_COOKIE)
    return response


def _accounts(site: Site) -> Accounts:
    if site.accounts is None:
        raise HTTPException(404, "Accounts are off, so nobody needs to sign in.")
    return site.accounts


def _page(
    request: Request, site: Site, template: str, status: int = 200, **values: Any
) -> Response:
    values |= {"site": site, "say": Words(language_of(request))}
    return templates.TemplateResponse(request, template, values, status)
