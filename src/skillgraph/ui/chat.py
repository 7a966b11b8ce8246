"""The notebook chat: it starts the agent's turns and draws their events."""

import asyncio
import locale
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from html import escape
from typing import Any
from uuid import uuid4

import ipywidgets as widgets

from skillgraph.agent import AgentRunner
from skillgraph.context import DEFAULT_USER
from skillgraph.errors import SkillgraphError
from skillgraph.events import Decision, Event
from skillgraph.files.intake import Attachment
from skillgraph.skills import SkillLibrary
from skillgraph.support.background import background_loop, in_background
from skillgraph.ui.approval import approval_cards
from skillgraph.ui.composer import Composer
from skillgraph.ui.controls import box, button, is_visible, set_visible, styled
from skillgraph.ui.conversation import Conversation
from skillgraph.ui.download import DownloadCard
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import asset, error_html, stylesheet
from skillgraph.ui.session import Session, follow
from skillgraph.ui.skills_panel import SkillsPanel
from skillgraph.ui.threads_panel import ThreadsPanel
from skillgraph.ui.transcript import Transcript, export_name
from skillgraph.ui.words import best_language, words

Begin = Callable[[Transcript, str], tuple[Exchange, AsyncGenerator[Event]]]
SECONDS_BETWEEN_LOOKS = 1.0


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
        examples: Sequence[str] = (),
        thread_id: str | None = None,
        user: str = DEFAULT_USER,
        title: str = "Skill agent",
        height: str = "560px",
        language: str | None = None,
    ) -> None:
        say = self._say = words(language or best_language([locale.getlocale()[0]]))
        self._agent, self._user, self._title = agent, user, title
        self.thread_id = thread_id or uuid4().hex
        self._session = Session(agent, user, say.language)
        self._drawing = asyncio.Lock()  # also keeps a message behind the `open` before it
        self._conversation = Conversation(examples, self._send_if_idle, say)
        self._composer = Composer(say, f"{user}:{title}", self._browser_handlers())
        self._threads = ThreadsPanel(
            say,
            search=lambda: self._start(self._list_threads),
            rename=lambda title: self._start(self._rename, title),
            export=lambda: self._start(self._export),
            delete=lambda: self._start(self._delete),
        )
        library = skills if skills is not None else getattr(agent, "skills", None)
        self._skills = None if library is None else SkillsPanel(library, say)
        self._heading = styled(widgets.HTML(), "sg-heading")
        self._notice = styled(widgets.HTML(), "sg-notice")
        self.widget = self._lay_out(height)
        self.open(self.thread_id)
        in_background(agent.warm_up)

    def send(self, message: str, files: Sequence[Attachment] = ()) -> Future[None]:
        """Send a message as if typed. This returns at once; `.result()` waits for the turn."""
        return self._ask(message, files)

    def open(self, thread_id: str | None = None) -> Future[None]:
        """Switch to a thread, or to a new one. A turn in the one that is left goes on."""
        return self._start(self._open, thread_id or uuid4().hex)

    def stop(self) -> None:
        """Stop the open thread's turn, or the download."""
        background_loop().call_soon_threadsafe(lambda: self._session.stop(self.thread_id))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**self.widget._repr_mimebundle_(**options), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Chat {self._title!r}: run this cell in JupyterLab to use it>"

    def _lay_out(self, height: str) -> Any:
        say, css = self._say, stylesheet() + asset("widget.css")
        title = widgets.HTML(f"<style>{css}</style>{escape(say.known(self._title))}")
        advice = say("The kernel has stopped. Run the cells again: your threads are kept.")
        header = [styled(title, "sg-title"), self._heading, button(say("New"), self.open)]
        header.append(button(say("Threads"), partial(self._toggle, self._threads.widget)))
        gone = styled(widgets.HTML(error_html(advice)), "sg-notice sg-gone")
        main = [self._conversation.widget, self._notice, gone, styled(self._composer, "sg-foot")]
        body = [box("sg-stack sg-main", main), self._threads.widget]
        if self._skills:
            header.append(button(say("Skills"), partial(self._toggle, self._skills.widget)))
            body.append(self._skills.widget)
        self._panels = body[1:]
        frame = box("sg-chat", [box("sg-header", header), box("sg-body", body)])
        frame.layout.height = height
        return frame

    def _browser_handlers(self) -> dict[str, Callable[..., object]]:
        return {
            "send": lambda text, files, replacing=None: self._ask(text, files, replacing),
            "stop": self.stop,
            "retry": lambda number: self._is_idle() and self._retry(int(number)),
            "open": lambda id: self.open(id),
            "download": lambda name: self._start(self._download, name),
            "unreadable": lambda: self._start(self._refuse_files),
        }

    def _start(self, job: Callable[..., Awaitable[None]], *args: Any) -> Future[None]:
        async def run() -> None:
            """Whatever it raises is shown, since a callback has no cell."""
            try:
                await job(*args)
            except Exception as error:
                self._warn(str(error) if isinstance(error, SkillgraphError) else repr(error))

        return asyncio.run_coroutine_threadsafe(run(), background_loop())

    def _warn(self, message: str) -> None:
        self._notice.value = error_html(self._say.known(message)) if message else ""

    # Turns

    def _is_idle(self) -> bool:
        return not self._session.is_busy(self.thread_id)

    def _send_if_idle(self, message: str) -> None:
        if self._is_idle():  # a double click on an example sends it once
            self.send(message)

    def _context(self) -> dict[str, Any]:
        context: dict[str, Any] = {"user": self._user}
        if self._skills:
            context |= {"pinned": self._skills.named("Pin"), "disabled": self._skills.named("Off")}
        return context

    def _ask(
        self, message: str, files: Sequence[Attachment], replacing: int | None = None
    ) -> Future[None]:
        def begin(shown: Transcript, thread_id: str) -> tuple[Exchange, AsyncGenerator[Event]]:
            options: dict[str, Any] = self._context() | {"files": files, "replacing": replacing}
            exchange = shown.ask(message, files, replacing)
            return exchange, self._agent.astream(message, thread_id, **options)

        return self._start(self._run_turn, begin)

    def _retry(self, number: int, thread_id: str | None = None) -> Future[None]:
        def begin(shown: Transcript, thread_id: str) -> tuple[Exchange, AsyncGenerator[Event]]:
            return shown.retry(number), self._agent.astream_retry(thread_id, **self._context())

        return self._start(self._run_turn, begin, thread_id)

    def _resume(self, decisions: dict[str, Decision]) -> Future[None]:
        def begin(shown: Transcript, thread_id: str) -> tuple[Exchange, AsyncGenerator[Event]]:
            exchange = shown.resume(decisions)
            return exchange, self._agent.astream_resume(thread_id, decisions, **self._context())

        return self._start(self._run_turn, begin)

    async def _run_turn(self, begin: Begin, thread_id: str | None = None) -> None:
        async with self._drawing:
            thread_id = thread_id or self.thread_id
        self._warn("")
        failure = None

        def redraw() -> None:
            if thread_id == self.thread_id:
                self._conversation.redraw(exchange)

        try:
            with suppress(asyncio.CancelledError):
                async with self._session.holding(thread_id) as transcript:
                    exchange, events = begin(transcript, thread_id)
                    await self._draw(thread_id)
                    failure = await follow(exchange, events, redraw)
        finally:
            await self._draw(thread_id)
        stored = (await self._session.read(thread_id)).last if failure else None
        if failure and not (stored and stored.error == failure.message):  # it was refused outright
            self._warn(failure.message)

    async def _fetch_model(self, card: DownloadCard, number: int) -> None:
        thread_id = self.thread_id
        try:
            with suppress(asyncio.CancelledError):
                async with self._session.holding(thread_id):
                    self._composer.show(thread_id, number, busy=True)
                    await card.fetch()
                    self._retry(number, thread_id)
        finally:
            await self._draw(thread_id)

    # Threads

    async def _open(self, thread_id: str) -> None:
        self._warn("")
        await self._draw(thread_id, switch=True)
        set_visible(self._threads.widget, False)

    async def _draw(self, thread_id: str, switch: bool = False) -> None:
        """Show the thread as it is stored, or as its running turn has it, if it is the open one."""
        async with self._drawing:
            if switch or thread_id == self.thread_id:
                transcript = await self._session.read(thread_id)
                self.thread_id, last = thread_id, transcript.last
                self._conversation.show_cards(*self._cards_for(last))
                self._conversation.show(transcript.exchanges)
                self._composer.show(thread_id, len(transcript.exchanges), not self._is_idle())
                if last and last.status == "running" and self._is_idle():  # in another kernel
                    look = partial(self._start, self._draw, thread_id)
                    background_loop().call_later(SECONDS_BETWEEN_LOOKS, look)
        await self._list_threads()

    def _cards_for(self, last: Exchange | None) -> list[Any]:
        if last is None or last.failure != "model-not-fetched":
            return approval_cards(last.pending, self._resume, self._say) if last else []
        last.error, last.dropped = "", False  # the card says it, with a button

        def agreed() -> None:
            if self._is_idle():
                self._start(self._fetch_model, card, last.number)

        card = DownloadCard(agreed, self._say)
        return [card.widget]

    async def _list_threads(self) -> None:
        search = self._threads.search.value
        threads = await self._session.threads()
        found = await self._session.threads(search) if search.strip() else threads
        if search == self._threads.search.value:
            current = next((thread for thread in threads if thread.id == self.thread_id), None)
            self._heading.value = escape(current.title) if current else self._say("New thread")
            self._threads.show(found, current)

    async def _rename(self, title: str) -> None:
        await self._session.rename(self.thread_id, title)
        await self._list_threads()

    async def _delete(self) -> None:
        await self._session.delete(self.thread_id)
        await self._open(uuid4().hex)

    async def _export(self) -> None:
        transcript, title = await self._session.read(self.thread_id), self._threads.title
        self._composer.save(export_name(title), transcript.markdown(title).encode())

    async def _download(self, name: str) -> None:
        self._composer.save(name, await asyncio.to_thread(self._session.file, self.thread_id, name))

    async def _refuse_files(self) -> None:
        await self._draw(self.thread_id)
        self._warn(self._say("A file could not be read. Attach it again."))

    def _toggle(self, panel: Any) -> None:
        opening = not is_visible(panel)
        if opening and self._skills and panel is self._skills.widget:
            try:
                self._skills.library.refresh()
            except SkillgraphError as error:
                self._warn(str(error))
            self._skills.redraw()
        elif opening:
            self._start(self._list_threads)
        for each in self._panels:
            set_visible(each, opening and each is panel)
