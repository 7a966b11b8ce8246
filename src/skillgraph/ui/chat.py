"""The notebook chat: it starts the agent's turns and draws their events."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import aclosing
from functools import partial
from html import escape
from importlib.resources import files
from typing import Any
from uuid import uuid4

import ipywidgets as widgets

from skillgraph.agent import AgentRunner
from skillgraph.background import background_loop, in_background
from skillgraph.context import DEFAULT_USER
from skillgraph.errors import SkillgraphError
from skillgraph.events import Decision, Event, Failed
from skillgraph.skills import SkillLibrary
from skillgraph.ui.approval import approval_cards
from skillgraph.ui.composer import Composer
from skillgraph.ui.controls import box, button, set_visible, styled
from skillgraph.ui.conversation import Conversation
from skillgraph.ui.download import DownloadCard
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import error_html, stylesheet
from skillgraph.ui.skills_panel import SkillsPanel
from skillgraph.ui.thread_bar import ThreadBar

Job = Callable[[], Awaitable[None]]


class Chat:
    """A chat with an agent. End a cell with it, or place `chat.widget` among other widgets.

    `skills` fills the skills panel; a `SkillAgent` brings its own. `examples` are offered on an
    empty thread. `thread_id` opens a stored thread instead of a new one.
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
    ) -> None:
        self._agent, self._user, self._title = agent, user, title
        self.thread_id = thread_id or uuid4().hex
        self._one_at_a_time = asyncio.Lock()
        self._running: asyncio.Task[Any] | None = None
        self._conversation = Conversation(examples, self._send_if_idle)
        self._composer = Composer(self.send, self.stop)
        self._threads = ThreadBar(self.open, lambda: self._start(self._delete))
        library = skills if skills is not None else getattr(agent, "skills", None)
        self._skills = None if library is None else SkillsPanel(library)
        self._skills_open = False
        self._notice = styled(widgets.HTML(), "sg-notice")
        self.widget = self._lay_out(height)
        self.open(self.thread_id)
        in_background(agent.warm_up)

    def send(self, message: str) -> Future[None]:
        """Send a message as if typed. This returns at once; `.result()` waits for the turn."""
        return self._start(partial(self._answer, message))

    def open(self, thread_id: str | None = None) -> Future[None]:
        """Switch to a thread, or to a new one."""
        return self._start(partial(self._load, thread_id))

    def stop(self) -> None:
        """Stop the turn or download that is running."""
        background_loop().call_soon_threadsafe(lambda: self._running and self._running.cancel())

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**self.widget._repr_mimebundle_(**options), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Chat {self._title!r}: run this cell in JupyterLab to use it>"

    def _lay_out(self, height: str) -> Any:
        css = stylesheet() + files(__package__).joinpath("widget.css").read_text(encoding="utf-8")
        title = styled(widgets.HTML(f"<style>{css}</style>{escape(self._title)}"), "sg-title")
        header = [title, self._threads.widget]
        main = [self._conversation.widget, self._notice, self._composer.widget]
        body = [box("sg-stack sg-main", main)]
        if self._skills:
            header.append(button("Skills", partial(self._toggle_skills, self._skills)))
            body.append(self._skills.widget)
        frame = box("sg-chat", [box("sg-header", header), box("sg-body", body)])
        frame.layout.height = height
        return frame

    def _start(self, job: Job) -> Future[None]:
        return asyncio.run_coroutine_threadsafe(self._run(job), background_loop())

    async def _run(self, job: Job) -> None:
        """Run one job at a time. Whatever it raises is shown, since a callback has no cell."""
        async with self._one_at_a_time:
            self._running = asyncio.current_task()
            self._set_busy(True)
            self._notice.value = ""
            try:
                await job()
            except asyncio.CancelledError:
                pass
            except Exception as error:
                self._show_error(error)
            finally:
                self._running = None
                self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        self._composer.set_busy(busy)
        self._threads.set_busy(busy)

    def _show_error(self, error: Exception) -> None:
        expected = isinstance(error, SkillgraphError)
        self._notice.value = error_html(str(error) if expected else repr(error))

    def _send_if_idle(self, message: str) -> None:
        if not self._one_at_a_time.locked():  # a double click on an example sends it once
            self.send(message)

    def _context(self) -> dict[str, Any]:
        context: dict[str, Any] = {"user": self._user}
        if self._skills:
            context |= {"pinned": self._skills.named("Pin"), "disabled": self._skills.named("Off")}
        return context

    async def _answer(self, message: str) -> None:
        previous = self._conversation.newest
        if previous and previous.status == "waiting":  # a new message drops the waiting calls
            previous.status = "stopped"
        exchange = Exchange(message)
        self._conversation.add(exchange)
        await self._follow(
            exchange, self._agent.astream(message, self.thread_id, **self._context())
        )

    async def _resume(self, exchange: Exchange, decisions: dict[str, Decision]) -> None:
        exchange.resume()
        self._conversation.show_cards()
        self._conversation.redraw()
        stream = self._agent.astream_resume(self.thread_id, decisions, **self._context())
        failure = await self._follow(exchange, stream)
        if failure and failure.kind == "bad-input":  # a refused edit: the calls still wait
            await self._load(self.thread_id)
            self._notice.value = error_html(failure.message)

    async def _follow(self, exchange: Exchange, stream: AsyncGenerator[Event]) -> Failed | None:
        failure = None
        try:
            async with aclosing(stream):
                async for event in stream:
                    if isinstance(event, Failed):
                        failure = event
                    if exchange.apply(event):
                        self._conversation.redraw()
        finally:
            if exchange.status == "running":
                exchange.status = "stopped"
            if failure and failure.kind == "model-not-fetched":
                exchange.error = ""  # the card says it, with a button instead of a command
                self._offer_download(exchange.message)
            self._conversation.redraw()
            self._ask_approval(exchange)
            await self._list_threads()
        return failure

    def _ask_approval(self, exchange: Exchange) -> None:
        def resume(decisions: dict[str, Decision]) -> None:
            self._start(partial(self._resume, exchange, decisions))

        if exchange.pending:
            self._conversation.show_cards(*approval_cards(exchange.pending, resume))

    def _offer_download(self, message: str) -> None:
        async def fetch_and_answer() -> None:
            try:
                await card.fetch()
            except BaseException:
                self._offer_download(message)
                raise
            await self._answer(message)

        def agreed() -> None:
            if not self._one_at_a_time.locked():
                self._start(fetch_and_answer)

        card = DownloadCard(agreed)
        self._conversation.show_cards(card.widget)

    async def _load(self, thread_id: str | None) -> None:
        turns = []
        if thread_id:
            turns = await asyncio.to_thread(self._agent.threads.read, thread_id, user=self._user)
        self.thread_id = thread_id or uuid4().hex
        self._conversation.load([Exchange.from_turn(turn) for turn in turns])
        if self._conversation.newest:
            self._ask_approval(self._conversation.newest)
        await self._list_threads()

    async def _delete(self) -> None:
        await asyncio.to_thread(self._agent.threads.delete, self.thread_id, user=self._user)
        await self._load(None)

    async def _list_threads(self) -> None:
        threads = await asyncio.to_thread(self._agent.threads.list, user=self._user)
        self._threads.show({thread.id: thread.title for thread in threads}, self.thread_id)

    def _toggle_skills(self, panel: SkillsPanel) -> None:
        self._skills_open = not self._skills_open
        if self._skills_open:
            try:
                panel.library.refresh()
            except SkillgraphError as error:
                self._show_error(error)
            panel.redraw()
        set_visible(panel.widget, self._skills_open)
