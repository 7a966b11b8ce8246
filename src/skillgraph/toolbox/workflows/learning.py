"""From a finished turn to a guide: classify, extract, search, then create or merge."""

import json
import re
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, ToolMessage
from pydantic import BaseModel

from skillgraph.models.replies import require_whole
from skillgraph.toolbox.code.call_log import program_calls
from skillgraph.toolbox.workflows.store import Workflow, Workflows, search_text

MIN_CALLS = 2
MERGE_SIMILARITY = 0.6
MAX_LINES = 8
MAX_LINE_CHARS = 300
_MAX_TRANSCRIPT_CHARS = 8_000
# Calls that steer the agent say nothing about the job.
_BOOKKEEPING = {"todo_list", "search_tools", "load_skill", "find_workflows", "get_workflow_guide"}

_CLASSIFY = "Could the same tools, in the same order, do a similar job? Answer in JSON: reusable."
_EXTRACT = (
    "Answer in JSON. objective: this kind of job in a few words, without names or numbers. "
    "succeeded: whether the user got what they asked for."
)
# Asked for "the tool calls", a small model writes JSON inside the string and breaks off.
_FIELDS = (
    "Answer in JSON, briefly. steps: one plain English sentence for each tool that worked, in "
    "order, like: Call X with the Y to get the Z. Leave out this job's values. tips: how to avoid "
    "any error above. specifics: facts that hold for every such job. The last two may be empty."
)
_WRITE = f"Write a guide for the next job of this kind. {_FIELDS}"
_MERGE = f"The guide so far:\n{{guide}}\n\nKeep what it says, and add only what is new. {_FIELDS}"


class Classification(BaseModel):
    reusable: bool


class Extraction(BaseModel):
    objective: str
    succeeded: bool


class Guide(BaseModel):
    steps: list[str]
    tips: list[str]
    specifics: list[str]


Answer = TypeVar("Answer", bound=BaseModel)


@dataclass(frozen=True)
class Stages:
    classify: BaseChatModel
    extract: BaseChatModel
    create: BaseChatModel
    merge: BaseChatModel


@dataclass(frozen=True)
class Episode:
    """What learning needs of a turn, copied out so that the thread can move on."""

    request: str
    transcript: str
    tools: tuple[str, ...]
    plainly_failed: bool


def episode_of(turn: Sequence[AnyMessage]) -> Episode | None:
    """None for a turn with too few tool calls to be a procedure, which then costs nothing."""
    results = [m for m in turn if isinstance(m, ToolMessage) and m.name not in _BOOKKEEPING]
    calls = [call for result in results for call in _calls(result)]
    if len(calls) < MIN_CALLS:
        return None
    last = turn[-1]
    answered = isinstance(last, AIMessage) and bool(last.text.strip()) and not last.tool_calls
    lines = [f"User: {_line(turn[0].text)}", *_transcript(turn[1:])]
    while len(lines) > 2 and sum(map(len, lines)) > _MAX_TRANSCRIPT_CHARS:
        del lines[len(lines) // 2]
    # A model grades its own work kindly, so an error that was never put right overrules it.
    unmended = {result.name: result.status == "error" for result in results}
    return Episode(
        request=_line(turn[0].text),
        transcript="\n".join(lines),
        tools=tuple(dict.fromkeys(name for name, failed in calls if not failed)),
        plainly_failed=not answered or any(unmended.values()),
    )


def learn(episode: Episode, workflows: Workflows, stages: Stages) -> None:
    """A failed turn writes no guide. It only counts against the one that it resembles."""
    if not _ask(stages.classify, episode, _CLASSIFY, Classification).reusable:
        return
    extracted = _ask(stages.extract, episode, _EXTRACT, Extraction)
    objective = _line(extracted.objective) or episode.request
    near = workflows.search(search_text(objective, episode.request), 3, MERGE_SIMILARITY)
    known = next((w for w in near if not episode.tools or set(w.tools) & set(episode.tools)), None)
    if episode.plainly_failed or not extracted.succeeded:
        if known:
            workflows.save(replace(known, failures=known.failures + 1))
    elif known:
        guide = _ask(stages.merge, episode, _MERGE.format(guide=known.guide), Guide)
        if known.id in workflows:  # the user may have deleted it while the model wrote
            workflows.save(_merged(workflows.get(known.id), guide, episode))
    else:
        guide = _ask(stages.create, episode, _WRITE, Guide)
        new = Workflow(_new_id(objective, workflows), objective, episode.request, (), successes=0)
        if _lines(guide.steps):
            workflows.save(_merged(new, guide, episode))


def _ask(model: BaseChatModel, episode: Episode, question: str, form: type[Answer]) -> Answer:
    # The transcript comes first, so that the stages share a cached prefix.
    prompt = f"{episode.transcript}\n\n{question}"
    answer: Any = model.with_structured_output(form, include_raw=True).invoke(prompt)
    require_whole(answer["raw"])  # LangChain would complete JSON that was cut off
    if answer["parsing_error"]:
        raise answer["parsing_error"]
    return form.model_validate(answer["parsed"])


def _merged(workflow: Workflow, guide: Guide, episode: Episode) -> Workflow:
    """It only ever adds, whatever the model left out."""
    steps = _lines(guide.steps)
    return replace(
        workflow,
        steps=steps if set(steps) >= set(workflow.steps) else workflow.steps,
        tips=_extended(workflow.tips, guide.tips),
        specifics=_extended(workflow.specifics, guide.specifics),
        tools=tuple(dict.fromkeys([*workflow.tools, *episode.tools])),
        successes=workflow.successes + 1,
    )


def _extended(known: tuple[str, ...], written: Sequence[str]) -> tuple[str, ...]:
    new = tuple(line for line in dict.fromkeys(_lines(written)) if line not in known)
    return known + new[: max(MAX_LINES - len(known), 0)]


def _new_id(objective: str, workflows: Workflows) -> str:
    """Readable, and fit to be a skill's name."""
    slug = "-".join(re.findall(r"[a-z0-9]+", objective.lower())[:6])[:50].rstrip("-")
    if slug and slug not in workflows:
        return slug
    return f"{slug or 'workflow'}-{uuid.uuid4().hex[:6]}"


def _calls(result: ToolMessage) -> list[tuple[str, bool]]:
    """The tools behind one result, each with whether it failed."""
    own = (result.name or "", result.status == "error")
    return [own, *((call["tool"], call["error"]) for call in program_calls(result))]


def _transcript(messages: Sequence[AnyMessage]) -> Iterator[str]:
    for message in messages:
        if isinstance(message, ToolMessage) and message.name not in _BOOKKEEPING:
            yield f"{'Error' if message.status == 'error' else 'Result'}: {_line(message.text)}"
        elif isinstance(message, AIMessage):
            for call in message.tool_calls:
                if call["name"] not in _BOOKKEEPING:
                    arguments = json.dumps(call["args"], ensure_ascii=False)
                    yield f"Call: {call['name']} {arguments[: 3 * MAX_LINE_CHARS]}"
            if not message.tool_calls:
                yield f"Answer: {_line(message.text)}"


def _line(text: str) -> str:
    printable = "".join(char if char.isprintable() else " " for char in text[: 4 * MAX_LINE_CHARS])
    return " ".join(printable.split())[:MAX_LINE_CHARS]


def _lines(texts: Sequence[str]) -> tuple[str, ...]:
    unnumbered = (re.sub(r"^\d+[.)] ", "", _line(text)) for text in texts)
    return tuple(filter(None, unnumbered))[:MAX_LINES]
