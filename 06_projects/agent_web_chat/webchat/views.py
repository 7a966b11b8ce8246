"""The routes that serve the page alone. The HTML is made here, so it needs no Markdown library."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Response, UploadFile
from sse_starlette import EventSourceResponse

from skillgraph import models
from skillgraph.errors import SkillgraphError
from skillgraph.events import Event, Failed
from skillgraph.ui import Exchange, approval_html, skill_html
from skillgraph.ui.fragments import download_html
from skillgraph.ui.transcript import Transcript, export_name
from skillgraph.ui.words import Words, words
from webchat.api import list_skills
from webchat.files import as_download, file_address
from webchat.schemas import Approval, Name, PageMessage, PageRetry, parsed
from webchat.site import STILL_ANSWERING, CurrentVisitor, CurrentWords, Visitor

router = APIRouter(prefix="/view", include_in_schema=False)


@router.get("/threads/{thread_id:path}")
async def read(
    thread_id: Name, visitor: CurrentVisitor, say: CurrentWords, start: int = 0
) -> dict[str, Any]:
    """The exchanges from `start` on. The page asks again and again while one is running."""
    has_job = visitor.has_job(thread_id)  # first, or a turn could end between the two looks
    transcript = await _transcript(visitor, thread_id, say)
    last, offer = transcript.last, None
    if last is None and not has_job:
        raise HTTPException(404, f"You have no thread {thread_id!r}.")
    if last and last.failure == "model-not-fetched" and not visitor.site.accounts:
        last.error, last.dropped, offer = "", False, download_html(say)
    return {
        "views": [_view(exchange) for exchange in transcript.exchanges[start:]],
        "turns": len(transcript.exchanges),
        "running": has_job or bool(last and last.status == "running"),
        "download": offer,
    }


@router.post("/message")
async def send(
    visitor: CurrentVisitor,
    say: CurrentWords,
    request: Annotated[str, Form()],
    file: list[UploadFile] | None = None,
) -> Response:
    """`request` is JSON, since a form would change a message's line breaks."""
    message = parsed(PageMessage, request)
    files = [(upload.filename or "", await upload.read()) for upload in file or ()]
    transcript = await _idle_transcript(visitor, message.thread_id, say)
    changed = (message.replacing or len(transcript.exchanges) or 1) - 1
    transcript.ask(message.message, files, message.replacing)
    events = await visitor.stream(message, files=files, replacing=message.replacing)
    return _views(transcript.exchanges[changed:], visitor.detach(message.thread_id, events), say)


@router.post("/approval/{thread_id:path}")
async def decide(
    thread_id: Name, request: Approval, visitor: CurrentVisitor, say: CurrentWords
) -> Response:
    exchange = (await _transcript(visitor, thread_id, say)).resume(request.decisions)
    events = visitor.stream_resume(thread_id, request)
    return _views([exchange], visitor.detach(thread_id, events), say)


@router.post("/retry/{thread_id:path}")
async def retry(
    thread_id: Name, request: PageRetry, visitor: CurrentVisitor, say: CurrentWords
) -> Response:
    exchange = (await _idle_transcript(visitor, thread_id, say)).retry(request.number)
    events = await visitor.stream_retry(thread_id, request)
    return _views([exchange], visitor.detach(thread_id, events), say)


@router.post("/stop/{thread_id:path}", status_code=204)
async def stop(thread_id: Name, visitor: CurrentVisitor) -> None:
    await visitor.stop(thread_id)


@router.get("/export/{thread_id:path}")
async def export(thread_id: Name, visitor: CurrentVisitor, say: CurrentWords) -> Response:
    transcript = Transcript(await visitor.turns(thread_id), say.language)
    title = next((each.title for each in await visitor.threads() if each.id == thread_id), "")
    return as_download(export_name(title), transcript.markdown(title).encode())


@router.get("/skills")
def skills(visitor: CurrentVisitor, say: CurrentWords) -> dict[str, Any]:
    problems = list_skills(visitor).problems
    rows = [{"name": s.name, "html": skill_html(s, say.language)} for s in visitor.site.skills]
    return {"skills": rows, "problems": problems}


@router.post("/download")
async def download(visitor: CurrentVisitor, say: CurrentWords) -> Response:
    """Fetch the embedded model, for as long as the page reads the progress."""
    if visitor.site.accounts:
        raise HTTPException(403, "Only the server's owner can: `skillgraph model fetch`.")
    latest = {"stage": say("Downloading"), "done": 0, "total": 0}
    stopped = threading.Event()

    def report(stage: str, done: int, total: int) -> None:
        if stopped.is_set():
            raise asyncio.CancelledError  # the only way to end the downloading thread
        latest.update(stage=say.known(stage), done=done, total=total)

    async def progress() -> AsyncIterator[dict[str, Any]]:
        fetching = asyncio.ensure_future(asyncio.to_thread(models.fetch_model, progress=report))
        try:
            while not (await asyncio.wait([fetching], timeout=0.25))[0]:
                yield latest
            fetching.result()
        except SkillgraphError as error:
            yield {"failure": str(error)}
        finally:
            stopped.set()
            fetching.cancel()

    return _lines(progress())


async def _transcript(visitor: Visitor, thread_id: str, say: Words) -> Transcript:
    turns = await visitor.turns_if_any(thread_id)
    return Transcript(turns, say.language, lambda file: file_address(thread_id, file.name))


async def _idle_transcript(visitor: Visitor, thread_id: str, say: Words) -> Transcript:
    transcript = await _transcript(visitor, thread_id, say)
    if transcript.last and transcript.last.status == "running":
        raise HTTPException(409, STILL_ANSWERING)
    return transcript


def _view(exchange: Exchange, shown: list[str] | None = None) -> dict[str, Any]:
    """Blocks that the page has been `shown` already come as null."""
    blocks, before = exchange.blocks(), list(shown or ())
    if shown is not None:
        shown[:] = blocks
    return {
        "number": exchange.number,
        "error": words(exchange.language).known(exchange.error),
        "blocks": [None if html in before[n : n + 1] else html for n, html in enumerate(blocks)],
        "pending": [
            {
                "id": c.id,
                "tool": c.tool,
                "args": c.args,
                "html": approval_html(c, exchange.language),
            }
            for c in exchange.pending
        ],
    }


def _views(changed: Sequence[Exchange], events: AsyncIterator[Event], say: Words) -> Response:
    """The exchanges that have changed, and then the last of them as `events` build it up."""

    async def views() -> AsyncIterator[dict[str, Any]]:
        *earlier, exchange = changed
        shown: list[str] = []
        for each in earlier:
            yield _view(each)
        yield _view(exchange, shown)
        async for event in events:
            if isinstance(event, Failed):  # the page reads the thread to see what was kept
                yield {"failure": say.known(event.message)}
            elif exchange.apply(event):
                yield _view(exchange, shown)

    return _lines(views())


def _lines(items: AsyncIterator[dict[str, Any]]) -> Response:
    """As server-sent events, which proxies know not to hold back."""
    return EventSourceResponse(json.dumps(item, default=str) async for item in items)
