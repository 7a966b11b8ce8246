"""The routes for programs: turns, threads, files and skills."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Form, HTTPException, Response, UploadFile
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from skillgraph.events import File
from skillgraph.skills import Skill
from skillgraph.ui.server import check_health, image_type
from webchat.schemas import (
    Approval,
    Health,
    Message,
    Name,
    Refusal,
    SkillDoc,
    SkillList,
    SkillProblem,
    SkillSummary,
    ThreadSummary,
    Title,
    TurnOut,
)
from webchat.site import CurrentSite, CurrentVisitor

router = APIRouter(
    responses={
        "4XX": {"model": Refusal, "description": "The request was refused"},
        "5XX": {"model": Refusal, "description": "The model or the database failed"},
    }
)


@router.get("/health", response_model_exclude_none=True, responses={503: {"model": Health}})
async def health(site: CurrentSite, response: Response) -> Health:
    """Whether this worker could start a turn. It needs no login, and asks nothing of the model."""
    found = await check_health(site.agent)
    response.status_code = 503 if found.problem else 200
    return Health(
        status="failing" if found.problem else "ok",
        detail=found.problem,
        abandoned_calls=found.abandoned_calls or None,
    )


@router.post("/chat", response_model=TurnOut)
async def chat(request: Message, visitor: CurrentVisitor) -> Any:
    """Send a message and wait for the whole turn. Messages to one thread take turns."""
    return (await visitor.ask(request)).to_dict()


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
    return as_download(name, await visitor.chat.file(thread_id, name))


@router.get("/folder")
def list_folder(thread_id: Name, visitor: CurrentVisitor) -> list[File]:
    """The files in a thread's working folder."""
    return visitor.site.agent.threads.files(thread_id, visitor.account.id).folder.all()


@router.get("/folder/{path:path}", response_class=Response)
async def download_from_folder(path: str, thread_id: Name, visitor: CurrentVisitor) -> Response:
    """A file of a thread's working folder, as it is now."""
    data = await visitor.chat.file(thread_id, path, in_folder=True)
    return as_download(path.rpartition("/")[2], data)


@router.post("/threads/{thread_id:path}/approval", response_model=TurnOut)
async def decide(thread_id: Name, request: Approval, visitor: CurrentVisitor) -> Any:
    """Approve, edit or reject the calls of a waiting turn, and get the rest of it."""
    await visitor.turns(thread_id)
    return (await visitor.resume(thread_id, request)).to_dict()


@router.get("/threads", response_model=list[ThreadSummary])
def list_threads(visitor: CurrentVisitor, search: str = "") -> Any:
    """Your threads, newest first. With `search`, those that have all of its words."""
    return visitor.site.agent.threads.list(visitor.account.id, search)


@router.patch("/threads/{thread_id:path}", status_code=204)
async def rename_thread(thread_id: Name, request: Title, visitor: CurrentVisitor) -> None:
    """Give a thread a `title`."""
    await visitor.chat.rename(thread_id, request.title)


@router.get("/threads/{thread_id:path}", response_model=list[TurnOut])
async def read_thread(thread_id: Name, visitor: CurrentVisitor) -> Any:
    """Every turn of one thread."""
    return [turn.to_dict() for turn in await visitor.turns(thread_id)]


@router.delete("/threads/{thread_id:path}", status_code=204)
async def delete_thread(thread_id: Name, visitor: CurrentVisitor) -> None:
    """Delete a thread for good. If the page has a turn running in it, that is stopped."""
    await visitor.chat.delete(thread_id)


@router.get("/skills")
async def list_skills(visitor: CurrentVisitor) -> SkillList:
    """The skills as they are on disk now, and any that failed to load."""
    problems = (await visitor.chat.skills())["problems"]
    return SkillList(
        skills=[_summary(skill) for skill in visitor.site.skills],
        problems=[SkillProblem(**problem) for problem in problems],
    )


@router.get("/skills/{name}")
def read_skill(name: Name, visitor: CurrentVisitor) -> SkillDoc:
    """One skill, with its whole doc."""
    library = visitor.site.skills
    library.refresh()
    if name not in library:
        raise HTTPException(404, f"There is no skill {name!r}. GET /skills lists them.")
    return SkillDoc(**_summary(library[name]).model_dump(), doc=library[name].doc.text)


def _summary(skill: Skill) -> SkillSummary:
    return SkillSummary(name=skill.name, description=skill.description, tools=[*skill.tool_names])


def as_download(name: str, data: bytes) -> Response:
    # Always a download, and never typed as HTML, SVG or script, so that it cannot run as our page.
    return Response(
        data,
        media_type=image_type(data) or "application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"},
    )
