"""The routes that take files in and hand them out."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Form, Response, UploadFile
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from skillgraph.files.intake import image_type
from webchat.schemas import Message, Name, TurnOut
from webchat.site import CurrentVisitor

router = APIRouter()


@router.post("/chat/files", response_model=TurnOut)
async def chat_with_files(
    visitor: CurrentVisitor,
    message: Annotated[str, Form()],
    file: list[UploadFile],
    thread_id: Annotated[str | None, Form()] = None,
) -> Any:
    """Like `POST /chat`, as a multipart form with one `file` or several."""
    try:
        request = Message.model_validate({"message": message, "thread_id": thread_id})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    files = [(upload.filename or "", await upload.read()) for upload in file]
    return (await visitor.ask(request, files=files)).to_dict()


@router.get("/files/{name}", response_class=Response)
async def download(name: Name, thread_id: Name, visitor: CurrentVisitor) -> Response:
    """One of a thread's files: an attachment, or one that a turn made."""
    return as_download(name, await visitor.file(thread_id, name))


def as_download(name: str, data: bytes) -> Response:
    # Always a download, and never typed as HTML, SVG or script, so that it cannot run as our page.
    return Response(
        data,
        media_type=image_type(data) or "application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"},
    )


def file_address(thread_id: str, name: str) -> str:
    return f"files/{quote(name, safe='')}?thread_id={quote(thread_id, safe='')}"
