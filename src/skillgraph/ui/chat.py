"""The notebook chat: it joins a `ChatSession` to the page that browser/widget.js draws."""

import asyncio
import locale
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import aclosing
from dataclasses import asdict
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from skillgraph.agent import AgentRunner
from skillgraph.context import DEFAULT_USER
from skillgraph.errors import SkillgraphError
from skillgraph.events import Decision
from skillgraph.files.intake import Attachment
from skillgraph.skills import SkillLibrary
from skillgraph.support.background import background_loop, in_background
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import asset, script, stylesheet
from skillgraph.ui.session import LIMITS, ChatSession
from skillgraph.ui.words import Examples, best_language

POLL_SECONDS = 1.0


class _Page(anywidget.AnyWidget):
    """What the browser shows. Python sets these traits, and the browser only sends actions."""

    _esm = script("widget.js")
    _css = stylesheet() + asset("widget.css")
    setup: Any = traitlets.Dict().tag(sync=True)
    thread: Any = traitlets.Dict({"thread": None, "turns": None, "views": []}).tag(sync=True)
    streamed: Any = traitlets.Dict().tag(sync=True)  # The blocks that a turn has just changed.
    listing: Any = traitlets.Dict({"threads": [], "open": None}).tag(sync=True)
    skills: Any = traitlets.Dict({"skills": [], "problems": []}).tag(sync=True)
    modes: Any = traitlets.Dict().tag(sync=True)
    progress: Any = traitlets.Dict().tag(sync=True)
    notice: Any = traitlets.Unicode().tag(sync=True)


class Chat:
    """A chat with an agent. End a cell with it, or place `chat.widget` among other widgets.

    `skills` fills the skills panel; a `SkillAgent` brings its own. `examples` are offered on an
    empty thread. `thread_id` opens a stored thread instead of a new one. `language` is "en" or
    "zh", and the system's unless given.
    """

    def __init__(
        self,
        agent: AgentRunner,
        skills: SkillLibrary | None = None,
        *,
        examples: Examples = (),
        thread_id: str | None = None,
        user: str = DEFAULT_USER,
        title: str = "Skill agent",
        height: str = "560px",
        language: str | None = None,
    ) -> None:
        language = language or best_language([locale.getlocale()[0]])
        self._session = ChatSession(agent, skills, user=user, language=language)
        self._agent, self._user = agent, user
        self._title, self._search = title, ""
        self.thread_id = thread_id or uuid4().hex
        self._drawing = asyncio.Lock()  # It also keeps a message behind the `open` before it.
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._uploads: defaultdict[int, bytes] = defaultdict(bytes)
        self._download: asyncio.Task[Any] | None = None
        say = self._session.say
        self.widget = _Page(
            setup={
                "title": say.known(title),
                "height": height,
                "examples": say.examples(examples),
                "hasSkills": self._session.library is not None,
                "owner": f"{user}:{title}",
                "language": language,
                "words": say.table,
                "limits": LIMITS,
            }
        )
        self.widget.on_msg(self._on_action)
        self.open(self.thread_id)
        in_background(agent.warm_up)

    def send(self, message: str, files: Sequence[Attachment] = ()) -> Future[None]:
        """Send a message as if typed. This returns at once; `.result()` waits for the turn."""
        return self._start(self._run_turn, self._session.send, message, files)

    def open(self, thread_id: str | None = None) -> Future[None]:
        """Switch to a thread, or to a new one. A turn in the one that is left goes on."""
        return self._start(self._open, thread_id)

    def stop(self) -> None:
        """Stop the open thread's turn, or the download."""
        self._start(self._stop)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        bundle, _ = self.widget._repr_mimebundle_(**options) or ({}, {})
        return {**bundle, "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Chat {self._title!r}: run this cell in JupyterLab to use it>"

    def _start(self, job: Callable[..., Awaitable[None]], *args: Any, **kw: Any) -> Future[None]:
        """All work runs on one background loop, so that cells can run while a reply streams."""

        async def run() -> None:
            try:
                await job(*args, **kw)
            except Exception as error:  # A callback has no cell in which to show it.
                self.widget.notice = self._explain(error)

        return asyncio.run_coroutine_threadsafe(run(), background_loop())

    def _explain(self, error: Exception) -> str:
        cause = str(error) if isinstance(error, SkillgraphError) else repr(error)
        return self._session.say.error(cause)

    async def _answer(self, action: str, request: str, **details: Any) -> None:
        """Do an action whose result or error the page is waiting for."""
        connections, user = self._agent.connections, self._user
        jobs: dict[str, Callable[..., Awaitable[Any]]] = {
            "preview": partial(self._session.preview, self.thread_id, **self._options()),
            "connections": self._list_connections,
            "set_key": lambda name, key: asyncio.to_thread(connections.set_key, user, name, key),
            "disconnect": lambda name: asyncio.to_thread(connections.disconnect, user, name),
        }
        try:
            self.widget.send({"request": request, "result": await jobs[action](**details)})
        except Exception as error:
            self.widget.send({"request": request, "error": self._explain(error)})

    def _on_action(self, _widget: Any, details: dict[str, Any], buffers: Any) -> None:
        session = self._session
        match action := details.pop("action"):
            case "chunk":
                self._uploads[details["place"]] += bytes(buffers[0])
            case "send":
                names = enumerate(details.pop("names"))
                files = [(name, self._uploads.pop(place, b"")) for place, name in names]
                self._start(self._run_turn, session.send, files=files, **details)
            case "decide":
                decisions = {call: Decision(**each) for call, each in details["decisions"].items()}
                self._start(self._run_turn, session.resume, decisions)
            case "retry":
                self._start(self._run_turn, session.retry, details["number"])
            case "modes":
                self.widget.modes = details["modes"]
            case _ if "request" in details:
                self._start(self._answer, action, **details)
            case _:
                jobs: dict[str, Callable[..., Awaitable[None]]] = {
                    "open": self._open,
                    "stop": self._stop,
                    "refresh": self._refresh,
                    "skills": self._list_skills,
                    "fetch_model": self._fetch_model,
                    "rename": self._rename,
                    "delete": self._delete,
                    "export": self._export,
                    "save_file": self._save_file,
                }
                self._start(jobs[action], **details)

    # Turns

    def _options(self) -> dict[str, Any]:
        modes = self.widget.modes
        return {
            "pinned": [name for name in modes if modes[name] == "Pin"],
            "disabled": [name for name in modes if modes[name] == "Off"],
        }

    async def _run_turn(
        self,
        begin: Callable[..., Awaitable[AsyncIterator[Exchange]]],
        *args: Any,
        thread_id: str | None = None,
        **options: Any,
    ) -> None:
        async with self._drawing:
            thread_id = thread_id or self.thread_id
        async with self._queues[thread_id]:  # Messages that a program sends at once take turns.
            self.widget.notice = ""
            try:
                updates = await begin(thread_id, *args, **options, **self._options())
                await self._draw(thread_id)
                drawn: dict[int, list[str]] = {}
                async for exchange in updates:
                    if thread_id == self.thread_id:
                        self.widget.streamed = exchange.view(drawn)
            finally:
                await self._draw(thread_id)

    async def _stop(self) -> None:
        if self._download:
            self._download.cancel()
        await self._session.stop(self.thread_id)

    async def _fetch_model(self, number: int) -> None:
        thread_id, self._download = self.thread_id, asyncio.current_task()
        try:
            await self._draw(thread_id)
            async with aclosing(self._session.download_model()) as reports:
                async for report in reports:
                    self.widget.progress = report
            self._start(self._run_turn, self._session.retry, number, thread_id=thread_id)
        finally:
            self._download, self.widget.progress = None, {}
            await self._draw(self.thread_id)

    # Threads

    async def _open(self, thread_id: str | None = None) -> None:
        self.widget.notice = ""
        await self._draw(thread_id or uuid4().hex, switch=True)

    async def _draw(self, thread_id: str, switch: bool = False) -> None:
        """Draw the whole thread, if it is the open one or is to become that."""
        async with self._drawing:
            if switch or thread_id == self.thread_id:
                transcript = await self._session.read(thread_id)
                self.thread_id = thread_id
                self.widget.thread = {
                    **transcript.view(),
                    "thread": thread_id,
                    "running": transcript.running or self._download is not None,
                    "drawing": uuid4().hex,  # The page waits for an answer, even an unchanged one.
                }
                if transcript.running and not self._queues[thread_id].locked():
                    # The turn belongs to another chat, whose changes show only in the store.
                    background_loop().call_later(POLL_SECONDS, self._start, self._draw, thread_id)
        await self._list_threads()

    async def _list_threads(self) -> None:
        asked = self.thread_id, self._search
        listing = await self._session.listing(*asked)
        if asked == (self.thread_id, self._search):
            self.widget.listing = listing

    async def _refresh(self, search: str) -> None:
        """Catch up with what another chat has done."""
        self._search = search
        await self._list_threads()
        drawn, stored = self.widget.thread, self.widget.listing["open"] or {}
        if not drawn.get("running") and drawn.get("updated") != stored.get("updated"):
            await self._draw(self.thread_id)

    async def _rename(self, thread_id: str, title: str) -> None:
        await self._session.rename(thread_id, title)
        await self._list_threads()

    async def _delete(self, thread_id: str) -> None:
        await self._session.delete(thread_id)
        await (self._open() if thread_id == self.thread_id else self._list_threads())

    async def _export(self, thread_id: str) -> None:
        name, data = await self._session.export(thread_id)
        self.widget.send({"name": name}, [data])

    async def _save_file(self, name: str, in_folder: bool = False) -> None:
        data = await self._session.file(self.thread_id, name, in_folder)
        self.widget.send({"name": PurePosixPath(name).name}, [data])

    # Skills

    async def _list_connections(self) -> list[dict[str, Any]]:
        return [asdict(connection) for connection in await self._session.connections()]

    async def _list_skills(self) -> None:
        self.widget.skills = await self._session.skills()
