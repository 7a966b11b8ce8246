"""One user's side of a chat: run a turn, and manage threads. Both chats are drawn from this."""

import asyncio
import base64
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import Any

from langchain_core.tools import BaseTool
from langgraph.func import entrypoint

from skillgraph import models
from skillgraph.agent import MAX_MESSAGE_CHARS, AgentError, AgentRunner
from skillgraph.connections import Connection
from skillgraph.context import DEFAULT_USER, TurnContext, context_from
from skillgraph.errors import SkillgraphError
from skillgraph.events import Decision, Event, Failed, File, Turn
from skillgraph.files.intake import MAX_FILES, Attachment
from skillgraph.memory.files import MAX_FILE_BYTES, MAX_THREAD_BYTES
from skillgraph.memory.threads import Thread, ThreadBusy, ThreadInfo, title_of
from skillgraph.middleware.flags import preview_of
from skillgraph.skills import SkillLibrary
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import preview_html, skill_html
from skillgraph.ui.running import RunningTurns
from skillgraph.ui.transcript import Transcript, export_name
from skillgraph.ui.words import words

LIMITS = {
    "characters": MAX_MESSAGE_CHARS,
    "files": MAX_FILES,
    "fileBytes": MAX_FILE_BYTES,
    "allBytes": MAX_THREAD_BYTES,
}
MAX_LISTED_THREADS = 200
MAX_INLINE_IMAGE_BYTES = 5_000_000

OnFailure = Callable[[Failed], Awaitable[None]]


class NotFound(SkillgraphError):
    """The user has no such thread, or the thread has no such file."""


class ChatSession:
    """The agent as one user's chat sees it.

    `send`, `resume` and `retry` start a turn, and return the exchanges to draw as they change. The
    turn goes on if nobody reads them. If the agent refuses it, so that the thread has no trace of
    it, reading raises `AgentError`. `options` are the agent's own, such as `pinned`.

    `file_url(thread_id, name)` gives an image's address. Without it, images are sent inline.
    """

    def __init__(
        self,
        agent: AgentRunner,
        skills: SkillLibrary | None = None,
        *,
        user: str = DEFAULT_USER,
        language: str = "en",
        running: RunningTurns | None = None,
        file_url: Callable[[str, str], str] | None = None,
        offer_download: bool = True,
    ) -> None:
        self.say = words(language)
        self.library: SkillLibrary | None = (
            getattr(agent, "skills", None) if skills is None else skills
        )
        self._agent, self._user = agent, user
        self._running = running or RunningTurns(agent)
        self._file_url, self._offer_download = file_url, offer_download

    # Turns

    async def send(
        self,
        thread_id: str,
        message: str,
        files: Sequence[Attachment] = (),
        *,
        replacing: int | None = None,
        without_files: Sequence[str] = (),
        on_failure: OnFailure | None = None,
        **options: Any,
    ) -> AsyncIterator[Exchange]:
        """An edit names the turn that it is `replacing`, and the attachments that it drops."""
        transcript = await self._idle_transcript(thread_id)
        first_changed = replacing or len(transcript.exchanges) or 1
        transcript.ask(message, files, replacing, without_files)
        options |= {"files": files, "replacing": replacing, "without_files": without_files}
        events = self._agent.astream(message, thread_id, user=self._user, **options)
        return self._start(thread_id, transcript, first_changed, events, on_failure)

    async def resume(
        self, thread_id: str, decisions: Mapping[str, Decision], **options: Any
    ) -> AsyncIterator[Exchange]:
        """Decide on the waiting calls, by their ids."""
        transcript = await self._idle_transcript(thread_id)
        exchange = transcript.resume(decisions)
        events = self._agent.astream_resume(thread_id, decisions, user=self._user, **options)
        return self._start(thread_id, transcript, exchange.number, events)

    async def retry(
        self, thread_id: str, number: int, *, on_failure: OnFailure | None = None, **options: Any
    ) -> AsyncIterator[Exchange]:
        """Answer turn `number` again, provided that it is still the last."""
        transcript = await self._idle_transcript(thread_id)
        transcript.retry(number)
        events = self._agent.astream_retry(thread_id, user=self._user, **options)
        return self._start(thread_id, transcript, number, events, on_failure)

    async def stop(self, thread_id: str) -> None:
        if (await self.read(thread_id)).running:
            await self._running.stop(self._user, thread_id)

    async def _idle_transcript(self, thread_id: str) -> Transcript:
        transcript = await self.read(thread_id)
        if transcript.running:
            raise ThreadBusy("This thread is still answering. Wait for that, or stop it.")
        return transcript

    def _start(
        self,
        thread_id: str,
        transcript: Transcript,
        first_changed: int,
        events: AsyncGenerator[Event],
        on_failure: OnFailure | None = None,
    ) -> AsyncIterator[Exchange]:
        exchange, changed = transcript.exchanges[-1], asyncio.Event()

        async def run() -> Failed | None:
            """Returns the failure, if the thread does not show it."""
            async with aclosing(events):
                async for event in events:
                    if exchange.apply(event):
                        changed.set()
            if not isinstance(event, Failed):
                return None
            if on_failure:
                await on_failure(event)
            stored = (await self.turns(thread_id))[exchange.number - 1 :]
            return None if stored and stored[0].error == event.message else event

        async def updates() -> AsyncIterator[Exchange]:
            for each in transcript.exchanges[first_changed - 1 :]:
                yield each
            while transcript.running:
                await changed.wait()
                changed.clear()
                yield exchange
            if not task.cancelled() and (refusal := task.result()):
                raise AgentError(refusal)

        def end(_: object) -> None:
            transcript.running = False
            changed.set()

        transcript.running, transcript.offers_download = True, False
        task = self._running.start(self._user, thread_id, transcript, run())
        task.add_done_callback(end)
        return updates()

    async def preview(self, thread_id: str, tool: str, args: dict[str, Any], **options: Any) -> str:
        """The `effect` as HTML."""
        return preview_html(await self.effect(thread_id, tool, args, **options), self.say)

    async def effect(self, thread_id: str, tool: str, args: dict[str, Any], **options: Any) -> str:
        """What a waiting call would change if it ran with these edited arguments."""
        if not any(tool == call.tool for t in await self.turns(thread_id) for call in t.pending):
            return ""  # Only a call that waits may look at what it would change.
        if not (found := await asyncio.to_thread(self._find_tool, tool)):
            return self.say("What the edited call would change cannot be checked.")

        # The tool finds its workspace and its thread as it does in a turn.
        @entrypoint(store=self._agent.memory.store, context_schema=TurnContext)
        def describe(args: dict[str, Any]) -> str:
            return preview_of(found, args)

        thread = Thread(self._agent.memory, thread_id, self._user)
        context: Any = context_from({**options, "user": self._user})
        text = await describe.ainvoke(
            args, {"configurable": {"thread_id": thread.key}}, context=context
        )
        return str(text)

    def _find_tool(self, name: str) -> BaseTool | None:
        if self.library is not None and (owner := self.library.owner(name)):
            return next((tool for tool in self.library[owner].tools if tool.name == name), None)
        node = self._agent.graph.nodes.get("tools")
        tools: dict[str, BaseTool] = getattr(node and node.bound, "tools_by_name", {})
        return tools.get(name)

    async def download_model(self) -> AsyncGenerator[dict[str, Any]]:
        """Fetch the local model, for as long as the caller reads the `stage` and `percent`."""
        latest: dict[str, Any] = {"stage": self.say("Downloading"), "percent": 0}
        stopped = threading.Event()

        def report(stage: str, done: int, total: int) -> None:
            if stopped.is_set():
                raise asyncio.CancelledError  # Nothing else can end the downloading thread.
            latest.update(stage=self.say.known(stage), percent=100 * done // total if total else 0)

        fetching = asyncio.ensure_future(asyncio.to_thread(models.fetch_model, progress=report))
        try:
            while not (await asyncio.wait([fetching], timeout=0.25))[0]:
                yield dict(latest)
            fetching.result()
        finally:
            stopped.set()
            fetching.cancel()

    # Threads

    async def turns(self, thread_id: str) -> list[Turn]:
        """The thread as it is stored. An unknown thread has no turns."""
        return await asyncio.to_thread(self._agent.threads.read, thread_id, self._user)

    async def read(self, thread_id: str) -> Transcript:
        """The thread to draw. If its turn runs in this process, that is ahead of what is stored."""
        before = self._live().get(thread_id)
        info = await self._info(thread_id)
        turns = await self.turns(thread_id)
        live = self._live().get(thread_id)
        if before and not live:  # The turn has ended meanwhile, so `turns` may be out of date.
            return await self.read(thread_id)
        if live and live.language == self.say.language:
            return live
        transcript = Transcript(turns, self.say.language, cache(partial(self._image, thread_id)))
        transcript.updated = info.updated if info else None
        transcript.running |= live is not None
        if turns:
            files = self._agent.threads.files(thread_id, self._user)
            transcript.folder = await asyncio.to_thread(files.folder.all)
        if self._offer_download:
            transcript.offer_download()
        return transcript

    async def listing(self, open_id: str | None, search: str = "") -> dict[str, Any]:
        """The `threads` that match a search, and the `open` one whether it matches or not."""
        unsaved = {
            thread_id: ThreadInfo(thread_id, title_of(live.exchanges[0].message), _now(), 1)
            for thread_id, live in self._live().items()
            if live.updated is None
        }
        stored = await asyncio.to_thread(self._agent.threads.list, self._user, search)
        known = {thread.id for thread in stored}
        new = [thread for thread in unsaved.values() if thread.id not in known and not search]
        opened = (await self._info(open_id) or unsaved.get(open_id)) if open_id else None
        return {
            "threads": [asdict(thread) for thread in [*new, *stored][:MAX_LISTED_THREADS]],
            "open": asdict(opened) if opened else None,
        }

    async def rename(self, thread_id: str, title: str) -> None:
        if not await asyncio.to_thread(self._agent.threads.rename, thread_id, title, self._user):
            raise _no_thread(thread_id)

    async def delete(self, thread_id: str) -> None:
        """Stop the thread's turn, if it has one, and delete the thread for good."""
        await self.stop(thread_id)
        if not await asyncio.to_thread(self._agent.threads.delete, thread_id, self._user):
            raise _no_thread(thread_id)

    async def export(self, thread_id: str) -> tuple[str, bytes]:
        """The name and the content of a Markdown file that holds the whole thread."""
        if not (info := await self._info(thread_id)):
            raise _no_thread(thread_id)
        return export_name(info.title), (await self.read(thread_id)).markdown(info.title).encode()

    async def file(self, thread_id: str, name: str, in_folder: bool = False) -> bytes:
        """A file as a turn had it or, with `in_folder`, as the working folder has it now."""
        files = self._agent.threads.files(thread_id, self._user)
        try:
            return await asyncio.to_thread(files.folder.read if in_folder else files.read, name)
        except UnreadableFile as error:
            raise NotFound(str(error)) from None

    def _live(self) -> dict[str, Transcript]:
        return self._running.transcripts(self._user)

    async def _info(self, thread_id: str) -> ThreadInfo | None:
        return await asyncio.to_thread(self._agent.threads.info, thread_id, self._user)

    def _image(self, thread_id: str, file: File) -> str:
        if self._file_url:
            return self._file_url(thread_id, file.name)
        files = self._agent.threads.files(thread_id, self._user)
        data = files.read(file.name) if file.size <= MAX_INLINE_IMAGE_BYTES else b""
        return f"data:{file.media_type};base64,{base64.b64encode(data).decode()}"

    # Skills

    async def skills(self) -> dict[str, list[dict[str, str]]]:
        """The `skills` on disk now, and `problems`, which name their `skill` if it loaded."""
        return await asyncio.to_thread(self._skills)

    def _skills(self) -> dict[str, list[dict[str, str]]]:
        if (library := self.library) is None:
            return {"skills": [], "problems": []}
        library.refresh()
        skills = [{"name": s.name, "html": skill_html(s, self.say.language)} for s in library]
        loaded = {skill.path: skill.name for skill in library if skill.path}
        problems = [
            {
                "skill": loaded.get(each.path, "") if each.path else "",
                "path": _short_path(each.path, library),
                "message": self.say.error(each.message),
            }
            for each in library.problems
        ]
        return {"skills": skills, "problems": problems}

    async def connections(self) -> list[Connection]:
        """The accounts that the skills on disk use, and whether this user has connected each."""
        if self.library is not None:
            await asyncio.to_thread(self.library.refresh)
        return await asyncio.to_thread(self._agent.connections.list, self._user)


def _short_path(path: Path | None, library: SkillLibrary) -> str:
    """From the skills folder on, which finds the file and tells nothing about the server."""
    if path is None:
        return ""
    folder = next((each for each in library.folders if path.is_relative_to(each)), path.parent)
    return path.relative_to(folder.parent).as_posix()


def _no_thread(thread_id: str) -> NotFound:
    return NotFound(f"You have no thread {thread_id!r}.")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="minutes")
