"""Try messages that a skill's doc does not hold, and see which skills are chosen."""

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from skillgraph.models.errors import BadReply
from skillgraph.skills.checking.faults import doc_file
from skillgraph.skills.library import BUILTIN, SkillLibrary
from skillgraph.skills.patterns import first_mention
from skillgraph.skills.selectors import Selector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

_REWORD = (
    "You reword requests for a test. Never answer one. Write the request as another person would "
    "type it: other words, the same meaning, the same language. Reply with that one message only."
)
_INVENT = (
    "You write requests for a test. Write three different messages that a person would type to an "
    "assistant to get the help described, in the description's language. One a line, nothing else."
)
_MAX_CHARACTERS = 1_024

Method = Literal["reworded", "left out", "from the description"]


@dataclass(frozen=True)
class Trial:
    message: str
    method: Method
    use_case: str | None
    chosen: list[str]
    found: bool
    stolen_by: list[str]
    """The skills that were chosen in its place, or ahead of it."""
    edit: str | None


def trials(
    skill: Skill,
    library: SkillLibrary,
    selector: Selector,
    writer: "BaseChatModel | None",
    limit: int,
) -> Iterator[Trial]:
    """`writer` rewords each use case. Without one, each is tried against a doc that lacks it."""
    cases = list(dict.fromkeys(skill.use_cases))
    if writer and not cases:
        for message in _ask(writer, _INVENT, f"Description: {skill.description}")[: min(limit, 3)]:
            yield _trial(message, "from the description", None, skill, library, selector)
    known = set(map(_letters, cases))
    # Spread over the list, whose end often has the other languages.
    count = min(limit, len(cases))
    for case in (cases[number * len(cases) // count] for number in range(count)):
        wordings = _ask(writer, _REWORD, f"Request: {case}") if writer else []
        if wordings and _letters(wordings[0]) not in known:
            yield _trial(wordings[0], "reworded", case, skill, library, selector)
        else:
            without = copy.copy(skill)
            without.use_cases = [other for other in cases if _letters(other) != _letters(case)]
            yield _trial(case, "left out", case, without, library, selector)


def _ask(model: "BaseChatModel", task: str, text: str) -> list[str]:
    """The messages in the reply, less the numbers, labels and quotes that models put round them."""
    from skillgraph.models.replies import whole_text

    prompt = [("system", task), ("user", text[:_MAX_CHARACTERS])]
    try:
        lines = whole_text(model.invoke(prompt)).splitlines()
    except BadReply:
        return []
    label = r"(?i)^\s*(\d+[.)] |[-*•] )?\s*\**((reworded|new)? ?(request|message)\**:)?"
    messages = (re.sub(label, "", line).strip(' *"“”') for line in lines)
    return [text for text in messages if _letters(text) and not text.endswith((":", "："))]


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _trial(
    message: str,
    method: Method,
    case: str | None,
    skill: Skill,
    library: SkillLibrary,
    selector: Selector,
) -> Trial:
    offered = [skill if other.name == skill.name else other for other in library]
    selection = selector.select(message, offered)
    replaced = library.replaced_by(selection.parts)
    chosen = [name for name in selection.skills if name not in replaced]
    found = skill.name in chosen or skill.name in library.with_needs(chosen)
    ahead = chosen[: chosen.index(skill.name)] if skill.name in chosen else chosen
    # A skill that it needs, or that brings it along, is no rival.
    allies = library.with_needs([skill.name])
    rivals = [n for n in ahead if n not in allies and skill.name not in library.with_needs([n])]
    edit = None if found and not rivals else _edit(message, method, [library[n] for n in rivals])
    return Trial(message, method, case, chosen, found, rivals, edit)


def _edit(message: str, method: Method, rivals: list[Skill]) -> str:
    add = "another wording of this" if method == "left out" else "this"
    if not rivals:
        return f"Add {add} to the use cases, and name the task in the description."
    for rival in rivals:
        file = doc_file(rival)
        if file and not file.is_relative_to(BUILTIN):
            if found := first_mention(rival, message):
                return (
                    f'Narrow the pattern `{found.re.pattern}` in {file}: it matches "{found[0]}".'
                )
            if _letters(message) in map(_letters, rival.use_cases):
                return f"{file} has the same use case. Keep it in one of the two docs."
    return (
        f"Add {add} to the use cases, and say in the description what sets the skill apart from "
        f"{' and '.join(rival.name for rival in rivals)}."
    )
