"""The routes that serve the page alone. Each hands a request to the visitor's `ChatSession`."""

import json
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Form, HTTPException, Response, UploadFile
from sse_starlette import EventSourceResponse

from skillgraph import SkillgraphError
from skillgraph.ui import Exchange
from webchat.api import as_download
from webchat.schemas import Approval, Name, PageMessage, PagePreview, PageRetry, parsed
from webchat.site import CurrentVisitor, Visitor

router = APIRouter(prefix="/view", include_in_schema=False)


@router.get("/listing")
async def listing(visitor: CurrentVisitor, open_id: Name | None = None, search: str = "") -> Any:
    return await visitor.chat.listing(open_id, search)


@router.get("/threads/{thread_id:path}")
async def read(thread_id: Name, visitor: CurrentVisitor, start: int = 0) -> Any:
    """The exchanges from `start` on. The page asks again and again while one is running."""
    transcript = await visitor.chat.read(thread_id)
    if not transcript.exchanges and not transcript.running:
        raise HTTPException(404, f"You have no thread {thread_id!r}.")
    return transcript.view(start)


@router.post("/message")
async def send(
    visitor: CurrentVisitor, request: Annotated[str, Form()], file: list[UploadFile] | None = None
) -> Response:
    """`request` is JSON, since a form would change a message's line breaks."""
    message = parsed(PageMessage, request)
    files = [(upload.filename or "", await upload.read()) for upload in file or ()]
    async with visitor.spending_a_message():
        updates = await visitor.chat.send(
            message.thread_id,
            message.message,
            files,
            replacing=message.replacing,
            without_files=message.without_files,
            on_failure=visitor.refund_if_refused,
            **visitor.options(message),
        )
    return _event_stream(visitor, _views(updates))


@router.post("/approval/{thread_id:path}")
async def decide(thread_id: Name, request: Approval, visitor: CurrentVisitor) -> Response:
    updates = await visitor.chat.resume(thread_id, request.for_agent(), **visitor.options(request))
    return _event_stream(visitor, _views(updates))


@router.post("/retry/{thread_id:path}")
async def retry(thread_id: Name, request: PageRetry, visitor: CurrentVisitor) -> Response:
    async with visitor.spending_a_message():
        updates = await visitor.chat.retry(
            thread_id,
            request.number,
            on_failure=visitor.refund_if_refused,
            **visitor.options(request),
        )
    return _event_stream(visitor, _views(updates))


@router.post("/preview/{thread_id:path}")
async def preview(thread_id: Name, request: PagePreview, visitor: CurrentVisitor) -> str:
    options = visitor.options(request)
    return await visitor.chat.preview(thread_id, request.tool, request.args, **options)


@router.post("/stop/{thread_id:path}", status_code=204)
async def stop(thread_id: Name, visitor: CurrentVisitor) -> None:
    await visitor.chat.stop(thread_id)


@router.get("/export/{thread_id:path}")
async def export(thread_id: Name, visitor: CurrentVisitor) -> Response:
    return as_download(*await visitor.chat.export(thread_id))


@router.get("/skills")
async def skills(visitor: CurrentVisitor) -> Any:
    return await visitor.chat.skills()


@router.post("/download")
async def download(visitor: CurrentVisitor) -> Response:
    if visitor.site.accounts:
        raise HTTPException(403, "Only the server's owner can: `skillgraph model fetch`.")
    return _event_stream(visitor, visitor.chat.download_model())


async def _views(updates: AsyncIterator[Exchange]) -> AsyncIterator[dict[str, Any]]:
    drawn: dict[int, list[str]] = {}
    async for exchange in updates:
        yield exchange.view(drawn)


def _event_stream(visitor: Visitor, items: AsyncIterator[dict[str, Any]]) -> Response:
    """As server-sent events, which proxies know not to hold back. An error is the last of them."""

    async def lines() -> AsyncIterator[str]:
        try:
            async for item in items:
                yield json.dumps(item)
        except SkillgraphError as error:
            yield json.dumps({"failure": visitor.chat.say.error(str(error))})

    return EventSourceResponse(lines())
