"""`skillgraph skills check`: load skills for real, and see whether their messages choose them."""

import copy
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.errors import SkillgraphError
from skillgraph.models.errors import BadReply
from skillgraph.skills.active import chosen, with_needed
from skillgraph.skills.errors import Problem
from skillgraph.skills.library import BUILTIN, SkillLibrary
from skillgraph.skills.loading.class_layout import SUFFIX
from skillgraph.skills.loading.folder_layout import FolderSkill
from skillgraph.skills.patterns import first_mention
from skillgraph.skills.scripts.dependencies import what_to_install
from skillgraph.skills.selectors import Selector, make_selector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

_REWORD = (
    "You reword requests for a test. Never answer one. Write the request as another person would "
    "type it: other words, the same meaning, the same language. Reply with that one message only."
)


@dataclass(frozen=True)
class Trial:
    """A message that should choose the skill. It is the use case itself if none was reworded."""

    use_case: str
    message: str
    chosen: list[str]
    found: bool


@dataclass(frozen=True)
class CheckedSkill:
    name: str
    description: str
    tools: list[str]
    trials: list[Trial] = field(default_factory=list)


@dataclass(frozen=True)
class CheckReport:
    skills: list[CheckedSkill]
    problems: list[Problem]
    advice: list[Problem]
    """What works, but may not be meant."""


def check(
    library: SkillLibrary,
    folder: Path,
    model: "BaseChatModel | None",
    *,
    limit: int,
    progress: Callable[[str], object],
) -> CheckReport:
    """Check the library's skills that are in `folder`. The others compete for their messages."""
    skills = [skill for skill in library if skill.path and skill.path.is_relative_to(folder)]
    progress(f"Loading the skills in {folder}")
    for skill in skills:
        skill.prepare()  # This runs its code and starts its servers.
        skill.close()
    report = CheckReport(
        [CheckedSkill(skill.name, skill.description, skill.tool_names) for skill in skills],
        [each for each in library.problems if each.path and each.path.is_relative_to(folder)],
        [Problem(skill.path, text) for skill in skills for text in _advice(skill, library)],
    )
    if not (skills or report.problems):
        report.problems.append(Problem(folder, "It holds no skill. Add NAME/SKILL.md to it."))
    selector = make_selector(model=model) if model else make_selector("local")
    try:
        for skill, checked in zip(skills, report.skills, strict=True):
            for case in _spread(list(skill.use_cases), limit):
                progress(f"Trying a message for {skill.name}")
                checked.trials.append(_trial(skill, case, library, selector, model))
    except SkillgraphError as error:
        hint = " With --no-model, no chat model is asked." if model else ""
        report.problems.append(Problem(None, f"The trials stopped early. {error}{hint}"))
    return report


def _advice(skill: Skill, library: SkillLibrary) -> Iterator[str]:
    built_in = BUILTIN / f"{skill.name}{SUFFIX}"
    if built_in.exists() and skill.path != built_in:
        yield f"It replaces the built-in {skill.name!r}. Rename it to keep both."
    if skill.held_back:
        yield skill.held_back
    elif isinstance(skill, FolderSkill) and skill.scripts:
        yield from what_to_install(skill.script_set())
    if not skill.use_cases:
        yield "It has no use cases, so none was tried. List some messages under `## Use cases`."
    others = (each for each in library if each.name not in (skill.name, *skill.replaces))
    for owner, case in [(each.name, case) for each in others for case in each.use_cases]:
        if found := first_mention(skill, case):
            yield f'The pattern `{found.re.pattern}` matches "{case}" of {owner!r}. Narrow it.'
            return


def _spread(cases: list[str], limit: int) -> list[str]:
    """Taken from the whole list, whose end often has the other languages."""
    count = min(limit, len(cases))
    return [cases[number * len(cases) // count] for number in range(count)]


def _trial(
    skill: Skill,
    case: str,
    library: SkillLibrary,
    selector: Selector,
    model: "BaseChatModel | None",
) -> Trial:
    message = _reworded(case, model) if model else case
    # A use case always matches itself, so a message is tried against a doc that lacks it.
    tried = copy.copy(skill)
    tried.use_cases = [other for other in skill.use_cases if _letters(other) != _letters(message)]
    selection = selector.select(message, [tried if each is skill else each for each in library])
    active = list(with_needed(library, chosen(library, selection)))
    return Trial(case, message, active, found=skill.name in active)


def _reworded(case: str, model: "BaseChatModel") -> str:
    from skillgraph.models.replies import whole_text

    try:
        reply = whole_text(model.invoke([("system", _REWORD), ("user", f"Request: {case}")]))
    except BadReply:
        return case
    return " ".join(reply.split()).removeprefix("Request:").strip(' "“”') or case


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
