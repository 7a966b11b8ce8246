"""Faults in skills that loaded: their own, and those between them."""

from collections.abc import Iterator, Mapping

from skillgraph.skills.errors import Problem, SkillError
from skillgraph.skills.skill import Skill

MAX_NAME_CHARACTERS = 200
LOAD_SKILL = "load_skill"
READ_SKILL_FILE = "read_skill_file"


def check_name(skill: Skill) -> None:
    name = skill.name
    if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= MAX_NAME_CHARACTERS):
        raise SkillError(
            f"{str(name)[:40]!r} cannot be a skill's name. Use one line of 1 to "
            f"{MAX_NAME_CHARACTERS} characters."
        )


def review(skills: Mapping[str, Skill]) -> Iterator[Problem]:
    owners = dict.fromkeys((LOAD_SKILL, READ_SKILL_FILE), "the agent itself")
    for skill in skills.values():
        for message in _faults(skill, skills, owners):
            yield Problem(skill.path, message)


def _faults(skill: Skill, skills: Mapping[str, Skill], owners: dict[str, str]) -> Iterator[str]:
    if reason := skill.unavailable():
        yield f"The skill {skill.name!r} cannot be used. {reason}"
    tools = skill.tool_names
    for tool in tools:
        if tool in owners:
            yield f"Duplicate tool name {tool!r}: {owners[tool]} has it too. Rename one."
        owners.setdefault(tool, f"the skill {skill.name!r}")
    if skill.trusted:
        for tool in skill.doc.tool_names:
            if tool not in tools:
                yield (
                    f"The doc describes a tool {tool!r} that the skill does not have "
                    f"(it has: {', '.join(tools) or 'none'}). Add the tool or correct the doc."
                )
    for need in skill.needs:
        if need not in skills:
            yield f"It needs the skill {need!r}, which is not loaded. Add it or correct `needs`."
