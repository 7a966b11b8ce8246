"""What the model is told about skills. Each text has a topic, so that it is told only once."""

import logging
from collections.abc import Sequence
from datetime import date

from langchain_core.messages import BaseMessage

from skillgraph.context import current_context
from skillgraph.models.profile import menu_tokens, text_tokens
from skillgraph.skills.errors import describe
from skillgraph.skills.skill import Skill
from skillgraph.toolbox.notes import Note, told

AUTHOR = "skills"
_SKILL = "skill:"  # how the topic of a skill's instructions begins
_FILES_NAMED = 20
_MENU = "Skills that load_skill can give you:"
SEARCH_INSTEAD = {
    "menu": "There are more skills than can be listed. Tell load_skill in English what you need."
}

logger = logging.getLogger(__name__)


def today() -> Note:
    return {"date": f"Today is {date.today():%A, %Y-%m-%d}."}


def menu(skills: Sequence[Skill], context: int) -> Note:
    """Every skill's description, if a context of so many tokens has room for that."""
    lines = {f"menu:{skill.name}": f"- {skill.name}: {skill.description}" for skill in skills}
    if sum(map(text_tokens, lines.values())) > menu_tokens(context):
        return SEARCH_INSTEAD
    return {"menu": _MENU, **lines} if lines else {}


def guidance(skills: Sequence[Skill], context: int) -> Note:
    return {_SKILL + skill.name: _about(skill, _instruction_limit(context)) for skill in skills}


def loaded(messages: Sequence[BaseMessage]) -> list[str]:
    """The skills whose guidance is in these messages."""
    topics = told(messages, AUTHOR)
    return [topic.removeprefix(_SKILL) for topic in topics if topic.startswith(_SKILL)]


def hints(skills: Sequence[Skill], message: str) -> Note:
    """What they want the model to know before its first call, such as a database's tables."""
    found = {}
    for skill in skills:
        try:
            if hint := skill.hint(message):
                found[f"hint:{skill.name}"] = hint
        except Exception as error:
            logger.warning("The %s skill's hint failed. %s", skill.name, describe(error))
    return found


def has_more_to_read(skill: Skill, context: int) -> bool:
    return len(skill.instructions) > _instruction_limit(context) or bool(skill.reference_files())


def _instruction_limit(context: int) -> int:
    """Characters of one skill's instructions that fit: about an eighth of the context."""
    return min(context // 2, 40_000)


def _about(skill: Skill, limit: int) -> str:
    heading = f"Skill {skill.name}:"
    if skill.name in current_context().disabled:
        return f"{heading} the user has switched it off."
    if reason := skill.unavailable():
        return f"{heading} cannot be used, so tell the user why. {reason}"
    text = skill.instructions or skill.description
    lines = [text[:limit]]
    if len(text) > limit:
        lines.append(f'[Cut. read_skill_file(path="SKILL.md", offset={limit}) gives the rest.]')
    if files := skill.reference_files():
        more = ", ..." if len(files) > _FILES_NAMED else ""
        lines.append(f"Files for read_skill_file: {', '.join(files[:_FILES_NAMED])}{more}")
    if skill.held_back:
        lines.append(f"If the task needs it, tell the user: {skill.held_back}")
    separator = "\n" if "\n" in text else " "
    return heading + separator + "\n".join(lines)
