"""The JSON routes."""

from typing import Any

from fastapi import APIRouter, HTTPException, Response

from skillgraph.agent.health import obstacle_to_turns
from skillgraph.skills import Problem, Skill
from skillgraph.toolbox.own_thread import abandoned_calls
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
    obstacle = await obstacle_to_turns(site.agent.memory)
    response.status_code = 503 if obstacle else 200
    return Health(
        status="failing" if obstacle else "ok",
        detail=obstacle,
        abandoned_calls=abandoned_calls() or None,
    )


@router.post("/chat", response_model=TurnOut)
async def chat(request: Message, visitor: CurrentVisitor) -> Any:
    """Send a message and wait for the whole turn. Messages to one thread take turns."""
    return (await visitor.ask(request)).to_dict()


@router.post("/threads/{thread_id:path}/approval", response_model=TurnOut)
async def decide(thread_id: Name, request: Approval, visitor: CurrentVisitor) -> Any:
    """Approve, edit or reject the calls of a waiting turn, and get the rest of it."""
    await visitor.turns(thread_id)
    return (await visitor.resume(thread_id, request)).to_dict()


@router.get("/threads", response_model=list[ThreadSummary])
async def list_threads(visitor: CurrentVisitor, search: str = "") -> Any:
    """Your threads, newest first. With `search`, those that have all of its words."""
    return await visitor.threads(search)


@router.patch("/threads/{thread_id:path}", status_code=204)
async def rename_thread(thread_id: Name, request: Title, visitor: CurrentVisitor) -> None:
    """Give a thread a `title`."""
    await visitor.rename(thread_id, request.title)


@router.get("/threads/{thread_id:path}", response_model=list[TurnOut])
async def read_thread(thread_id: Name, visitor: CurrentVisitor) -> Any:
    """Every turn of one thread."""
    return [turn.to_dict() for turn in await visitor.turns(thread_id)]


@router.delete("/threads/{thread_id:path}", status_code=204)
async def delete_thread(thread_id: Name, visitor: CurrentVisitor) -> None:
    """Delete a thread for good."""
    await visitor.delete(thread_id)


@router.get("/skills")
def list_skills(visitor: CurrentVisitor) -> SkillList:
    """The skills as they are on disk now, and any that failed to load."""
    library = visitor.site.skills
    library.refresh()
    return SkillList(
        skills=[_summary(skill) for skill in library],
        problems=[_problem(problem) for problem in library.problems],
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


def _problem(problem: Problem) -> SkillProblem:
    # The end of the path finds the file, and tells a visitor nothing about the server.
    path = "/".join(problem.path.parts[-2:]) if problem.path else ""
    return SkillProblem(path=path, message=problem.message)
