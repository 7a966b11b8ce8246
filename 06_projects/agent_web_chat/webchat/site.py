"""What every route needs: the agent, and who is asking."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, HTTPException
from fastapi.concurrency import run_in_threadpool
from fastapi.requests import HTTPConnection

from skillgraph.agent import AgentRunner
from skillgraph.context import DEFAULT_USER
from skillgraph.events import Decision, Event, Turn
from skillgraph.memory import ThreadInfo
from skillgraph.skills import SkillLibrary
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.ui.words import Words, best_language, words
from webchat.accounts import Account, Accounts
from webchat.jobs import Jobs
from webchat.schemas import Approval, Message, TurnOptions

PROJECT = Path(__file__).resolve().parent.parent
SESSION_COOKIE = "chat_session"
LANGUAGE_COOKIE = "chat_language"
STILL_ANSWERING = "This thread is still answering. Wait for that, or stop it."
ONLY_USER = Account(id=DEFAULT_USER, name=DEFAULT_USER)


@dataclass(frozen=True)
class Site:
    agent: AgentRunner
    skills: SkillLibrary
    accounts: Accounts | None
    workspaces: Path
    title: str
    examples: Sequence[str]

    @cached_property
    def jobs(self) -> Jobs:
        return Jobs(self.agent.memory.store)


@dataclass(frozen=True)
class Visitor:
    """The agent as one user may use it. Routes reach threads only through this."""

    site: Site
    account: Account
    address: str | None

    async def ask(self, request: Message, **more: Any) -> Turn:
        """`more` is for the agent: `files`, or `history`."""
        await self._spend()
        context = self._context(request) | more
        return await self.site.agent.aask(request.message, request.thread_id, **context)

    async def resume(self, thread_id: str, request: Approval) -> Turn:
        context = self._context(request)
        return await self.site.agent.aresume(thread_id, _decisions(request), **context)

    async def stream(self, request: Message, **more: Any) -> AsyncGenerator[Event]:
        await self._spend()
        context = self._context(request) | more
        return self.site.agent.astream(request.message, request.thread_id, **context)

    async def stream_retry(self, thread_id: str, request: TurnOptions) -> AsyncGenerator[Event]:
        await self._spend()
        return self.site.agent.astream_retry(thread_id, **self._context(request))

    def stream_resume(self, thread_id: str, request: Approval) -> AsyncGenerator[Event]:
        context = self._context(request)
        return self.site.agent.astream_resume(thread_id, _decisions(request), **context)

    def detach(self, thread_id: str, events: AsyncGenerator[Event]) -> AsyncIterator[Event]:
        """Let the turn outlive its request."""
        if self.has_job(thread_id):
            raise HTTPException(409, STILL_ANSWERING)
        return self.site.jobs.start(self._key(thread_id), events)

    def has_job(self, thread_id: str) -> bool:
        return self._key(thread_id) in self.site.jobs

    async def stop(self, thread_id: str) -> None:
        """Stop a detached turn, on whichever worker it runs."""
        turns = () if self.has_job(thread_id) else await self.turns_if_any(thread_id)
        if self.has_job(thread_id) or (turns and turns[-1].status == "running"):
            await self.site.jobs.stop(self._key(thread_id))

    async def threads(self, search: str = "") -> Sequence[ThreadInfo]:
        return await run_in_threadpool(self.site.agent.threads.list, self.account.id, search)

    async def turns_if_any(self, thread_id: str) -> Sequence[Turn]:
        return await run_in_threadpool(self.site.agent.threads.read, thread_id, self.account.id)

    async def turns(self, thread_id: str) -> Sequence[Turn]:
        if turns := await self.turns_if_any(thread_id):
            return turns
        raise HTTPException(404, f"You have no thread {thread_id!r}.")

    async def rename(self, thread_id: str, title: str) -> None:
        threads = self.site.agent.threads
        if not await run_in_threadpool(threads.rename, thread_id, title, self.account.id):
            raise HTTPException(404, f"You have no thread {thread_id!r}.")

    async def delete(self, thread_id: str) -> None:
        threads = self.site.agent.threads
        if not await run_in_threadpool(threads.delete, thread_id, user=self.account.id):
            raise HTTPException(404, f"You have no thread {thread_id!r}.")

    async def file(self, thread_id: str, name: str) -> bytes:
        files = self.site.agent.threads.files(thread_id, user=self.account.id)
        try:
            return await run_in_threadpool(files.read, name)
        except UnreadableFile as error:
            raise HTTPException(404, str(error)) from None

    def _key(self, thread_id: str) -> str:
        return f"{self.account.id}/{thread_id}"

    async def _spend(self) -> None:
        accounts = self.site.accounts
        if accounts and not await run_in_threadpool(accounts.quotas.spend, self.account.id):
            raise HTTPException(
                429,
                "You have sent all the messages of today's quota. It starts again at midnight "
                "UTC, and the server's owner can raise it.",
            )

    def _context(self, options: TurnOptions) -> dict[str, Any]:
        context: dict[str, Any] = {
            "user": self.account.id,
            "pinned": tuple(options.pinned),
            "disabled": tuple(options.disabled),
            "position": options.position and options.position.model_dump(exclude_none=True),
        }
        if self.site.accounts:
            workspace = self.site.workspaces / self.account.id
            workspace.mkdir(mode=0o700, parents=True, exist_ok=True)
            context |= {"workspace": workspace, "client_ip": self.address}
        return context


def _decisions(request: Approval) -> dict[str, Decision]:
    return {call: Decision(**choice.model_dump()) for call, choice in request.decisions.items()}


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
    return Visitor(site, account, connection.client.host if connection.client else None)


def current_words(connection: HTTPConnection) -> Words:
    accepted = connection.headers.get("accept-language", "").split(",")
    return words(best_language([connection.cookies.get(LANGUAGE_COOKIE), *accepted]))


CurrentWords = Annotated[Words, Depends(current_words)]
CurrentSite = Annotated[Site, Depends(current_site)]
CurrentVisitor = Annotated[Visitor, Depends(current_visitor)]
