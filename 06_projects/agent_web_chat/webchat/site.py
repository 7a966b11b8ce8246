"""What every route needs: the agent, and who is asking."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Depends, HTTPException
from fastapi.concurrency import run_in_threadpool
from fastapi.requests import HTTPConnection

from skillgraph.agent import AgentError, AgentRunner
from skillgraph.events import Event, Failed, Turn
from skillgraph.skills import SkillLibrary
from skillgraph.ui import ChatSession, Examples, OutOfDate, RunningTurns, best_language
from skillgraph.ui.server import DEFAULT_USER, ThreadBusy
from webchat.accounts import Account, Accounts
from webchat.schemas import Approval, Message, TurnOptions

PROJECT = Path(__file__).resolve().parent.parent
SESSION_COOKIE = "chat_session"
LANGUAGE_COOKIE = "chat_language"
ONLY_USER = Account(id=DEFAULT_USER, name=DEFAULT_USER)


@dataclass(frozen=True)
class Site:
    agent: AgentRunner
    skills: SkillLibrary
    accounts: Accounts | None
    workspaces: Path
    title: str
    examples: Examples

    @cached_property
    def running(self) -> RunningTurns:
        return RunningTurns(self.agent)


@dataclass(frozen=True)
class Visitor:
    """The agent as one user may use it. Routes reach threads only through this."""

    site: Site
    account: Account
    address: str | None
    language: str

    @cached_property
    def chat(self) -> ChatSession:
        """This user's threads, and the page's turns, which outlive their requests."""
        return ChatSession(
            self.site.agent,
            self.site.skills,
            user=self.account.id,
            language=self.language,
            running=self.site.running,
            file_url=file_url,
            offer_download=self.site.accounts is None,
        )

    async def turns(self, thread_id: str) -> Sequence[Turn]:
        if turns := await self.chat.turns(thread_id):
            return turns
        raise HTTPException(404, f"You have no thread {thread_id!r}.")

    def options(self, request: TurnOptions) -> dict[str, Any]:
        """The turn's keyword arguments, apart from the user."""
        options: dict[str, Any] = {
            "pinned": tuple(request.pinned),
            "disabled": tuple(request.disabled),
            "position": request.position and request.position.model_dump(exclude_none=True),
        }
        if self.site.accounts:
            workspace = self.site.workspaces / self.account.id
            workspace.mkdir(mode=0o700, parents=True, exist_ok=True)
            options |= {"workspace": workspace, "client_ip": self.address}
        return options

    # A program's turns, which give it the agent's own results and events.

    async def ask(self, request: Message, **more: Any) -> Turn:
        """`more` is for the agent: `files`, or `history`."""
        options = {"user": self.account.id, **self.options(request), **more}
        async with self.spending_a_message():
            return await self.site.agent.aask(request.message, request.thread_id, **options)

    async def stream(self, request: Message, **more: Any) -> AsyncGenerator[Event]:
        options = {"user": self.account.id, **self.options(request), **more}
        events = self.site.agent.astream(request.message, request.thread_id, **options)
        async with aclosing(events), self.spending_a_message():
            async for event in events:
                if isinstance(event, Failed):
                    await self.refund_if_refused(event)
                yield event

    async def resume(self, thread_id: str, request: Approval) -> Turn:
        return await self.site.agent.aresume(
            thread_id, request.for_agent(), user=self.account.id, **self.options(request)
        )

    def stream_resume(self, thread_id: str, request: Approval) -> AsyncGenerator[Event]:
        return self.site.agent.astream_resume(
            thread_id, request.for_agent(), user=self.account.id, **self.options(request)
        )

    # The quota

    @asynccontextmanager
    async def spending_a_message(self) -> AsyncIterator[None]:
        """The message is counted first, so that requests sent at once cannot pass the limit."""
        accounts = self.site.accounts
        if accounts and not await run_in_threadpool(accounts.quotas.spend, self.account.id):
            raise HTTPException(
                429,
                "You have sent all the messages of today's quota. It starts again at midnight "
                "UTC, and the server's owner can raise it.",
            )
        try:
            yield
        except AgentError as error:
            await self.refund_if_refused(Failed(error.kind, str(error), error.thread_id))
            raise
        except (OutOfDate, ThreadBusy):
            await self._refund()
            raise

    async def refund_if_refused(self, failed: Failed) -> None:
        """A message that was refused before any model read it costs nothing."""
        if self.site.accounts and failed.kind in ("bad-input", "busy"):
            last = (await self.chat.turns(failed.thread_id))[-1:]
            if not any(turn.error == failed.message and turn.usage.model_calls for turn in last):
                await self._refund()

    async def _refund(self) -> None:
        if accounts := self.site.accounts:
            await run_in_threadpool(accounts.quotas.refund, self.account.id)


def file_url(thread_id: str, name: str) -> str:
    return f"files/{quote(name, safe='')}?thread_id={quote(thread_id, safe='')}"


async def current_site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def current_visitor(connection: HTTPConnection) -> Visitor:
    site = await current_site(connection)
    account: Account | None = ONLY_USER
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    # A proxy in front may send a bearer token of its own, beside our cookie.
    if site.accounts and scheme.lower() == "bearer" and SESSION_COOKIE not in connection.cookies:
        account = await run_in_threadpool(site.accounts.holder_of, bearer.strip())
        if account is None:
            raise HTTPException(401, "The token is unknown or revoked. Ask the owner for another.")
    elif site.accounts:
        token = connection.cookies.get(SESSION_COOKIE, "")
        account = await run_in_threadpool(site.accounts.signed_in, token)
    # A page says whose it is, since another tab may have given the cookie to someone else.
    if account is None or connection.headers.get("x-chat-user", account.id) != account.id:
        raise HTTPException(401, "Sign in first, at /login.")
    address = connection.client.host if connection.client else None
    return Visitor(site, account, address, language_of(connection))


def language_of(connection: HTTPConnection) -> str:
    accepted = connection.headers.get("accept-language", "").split(",")
    return best_language([connection.cookies.get(LANGUAGE_COOKIE), *accepted])


CurrentSite = Annotated[Site, Depends(current_site)]
CurrentVisitor = Annotated[Visitor, Depends(current_visitor)]
