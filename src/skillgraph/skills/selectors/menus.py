"""The functions that the step selector shows a model, each as a name and a description."""

import re
from collections.abc import Mapping, Sequence

from skillgraph.skills.library import BUILTIN
from skillgraph.skills.skill import Skill

NO_SKILL = "final_answer"
NO_SKILL_IS_FOR = (
    "Reply to the user without another tool: for small talk, general knowledge, what was said in "
    "this chat, a request that no tool can do, or when the results answer everything."
)
_MENU_CHARACTERS = 12_000  # about 3,000 of the embedded model's 8,192 tokens
_DESCRIPTION_CHARACTERS = 1_024
_USE_CASES = 3


def in_groups(skills: Sequence[Skill]) -> list[list[Skill]]:
    """The user's skills, then the built-in ones. On one menu, the broad built-in ones would win."""
    groups = [s for s in skills if is_users(s)], [s for s in skills if not is_users(s)]
    return [group for group in groups if group]


def fitting_menu(skills: Sequence[Skill]) -> dict[str, str] | None:
    """Every skill, with use cases if those fit too. None if there are too many."""
    for use_cases in (_USE_CASES, 0):
        menu = skill_menu(skills, use_cases)
        if fits(menu):
            return menu
    return None


def fits(menu: dict[str, str]) -> bool:
    return sum(len(name) + len(text) + 30 for name, text in menu.items()) <= _MENU_CHARACTERS


def skill_menu(skills: Sequence[Skill], use_cases: int) -> dict[str, str]:
    menu = {}
    for skill in skills:
        text = skill.description[:_DESCRIPTION_CHARACTERS]
        if examples := "; ".join(case[:100] for case in skill.use_cases[:use_cases]):
            text += f" For example: {examples}"
        menu[function_name(skill.name)] = text
    return menu | {NO_SKILL: NO_SKILL_IS_FOR}


def tool_menu(skill: Skill) -> dict[str, str]:
    """The skill's tools, or the skill itself where they are unknown until it is chosen."""
    return clipped(skill.described_tools() or {function_name(skill.name): skill.description})


def clipped(descriptions: Mapping[str, str]) -> dict[str, str]:
    return {name: text[:_DESCRIPTION_CHARACTERS] for name, text in descriptions.items()}


def is_users(skill: Skill) -> bool:
    return not (skill.path and BUILTIN in skill.path.parents)


def function_name(skill: str) -> str:
    return re.sub(r"\W", "_", skill)
