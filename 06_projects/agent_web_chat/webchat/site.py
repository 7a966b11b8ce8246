"""What every route needs: the agent, and who is asking."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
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
from webchat.accounts import Account, Accounts
from webchat.schemas import Approval, Message, TurnOptions

PROJECT = Path(__file__).resolve().parent.parent
SESSION_COOKIE = "chat_session"
ONLY_USER = Account(id=DEFAULT_USER, name=DEFAULT_USER)


@dataclass(frozen=True)
class Site:
    agent: AgentRunner
    skills: SkillLibrary
    accounts: Accounts | None
    workspaces: Path
    title: str
    examples: Sequence[str]


@dataclass(frozen=True)
class Visitor:
    """The agent as one user may use it. Routes reach threads only through this."""

    site: Site
    account: Account
    address: str | None

    async def ask(self, request: Message) -> Turn:
        context = self._context(request)
        return await self.site.agent.aask(request.message, request.thread_id, **context)

    async def resume(self, thread_id: str, request: Approval) -> Turn:
        context = self._context(request)
        return await self.site.agent.aresume(thread_id, _decisions(request), **context)

    def stream(self, request: Message) -> AsyncGenerator[Event]:
        return self.site.agent.astream(request.message, request.thread_id, **self._context(request))

    def stream_resume(self, thread_id: str, request: Approval) -> AsyncGenerator[Event]:
        context = self._context(request)
        return self.site.agent.astream_resume(thread_id, _decisions(request), **context)

    async def threads(self) -> Sequence[ThreadInfo]:
        return await run_in_threadpool(self.site.agent.threads.list, user=self.account.id)

    async def turns(self, thread_id: str) -> Sequence[Turn]:
        threads = self.site.agent.threads
        turns = await run_in_threadpool(threads.read, thread_id, user=self.account.id)
        if not turns:
            raise HTTPException(404, f"You have no thread {thread_id!r}.")
        return turns

    async def delete(self, thread_id: str) -> None:
        threads = self.site.agent.threads
        if not await run_in_threadpool(threads.delete, thread_id, user=self.account.id):
            raise HTTPException(404, f"You have no thread {thread_id!r}.")

    def _context(self, options: TurnOptions) -> dict[str, Any]:
        context: dict[str, Any] = {
            "user": self.account.id,
            "pinned": tuple(options.pinned),
            "disabled": tuple(options.disabled),
            "position": options.position and options.position.model_dump(exclude_none=True),
        }
        if self.site.accounts:
            workspace = self.site.workspaces / self.account.id
            workspace.mkdir(parents=True, exist_ok=True)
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
    if site.accounts:
        token = connection.cookies.get(SESSION_COOKIE, "")
        account = await run_in_threadpool(site.accounts.signed_in, token)
    if account is None:
        raise HTTPException(401, "Sign in first, at /login.")
    return Visitor(site, account, connection.client.host if connection.client else None)


CurrentSite = Annotated[Site, Depends(current_site)]
CurrentVisitor = Annotated[Visitor, Depends(current_visitor)]
