"""What the model is shown of skills: the menu, the instructions, and two tools to get more.

The texts are notes (see middleware/notes.py). Each has a topic, so that the model is told it once.
"""

import logging
from collections.abc import Sequence
from datetime import date

from langchain_core.messages import BaseMessage
from langchain_core.tools import BaseTool, StructuredTool, ToolException

from skillgraph.context import current_context
from skillgraph.middleware.notes import Note, told
from skillgraph.models.profile import menu_tokens, text_tokens
from skillgraph.skills.errors import describe
from skillgraph.skills.loading.doc import MAX_DOC_BYTES
from skillgraph.skills.skill import LOAD_SKILL, READ_SKILL_FILE, Skill
from skillgraph.support.textfiles import UnreadableFile, read_text

AUTHOR = "skills"
_SKILL = "skill:"  # how the topic of a skill's instructions begins
_FILES_NAMED = 20
_PAGE_CHARACTERS = 4_000
_MENU = "Skills that load_skill can give you:"
_SEARCH_INSTEAD = {
    "menu": "There are more skills than can be listed. Tell load_skill in English what you need."
}
# No function is behind it: the middleware answers, since the state must change.
LOAD_SKILL_SCHEMA = {
    "type": "function",
    "function": {
        "name": LOAD_SKILL,
        "description": "Get another skill's instructions and tools, when yours cannot do the task.",
        "parameters": {
            "type": "object",
            "properties": {"name": {"type": "string"}},
            "required": ["name"],
        },
    },
}

logger = logging.getLogger(__name__)


def today() -> Note:
    return {"date": f"Today is {date.today():%A, %Y-%m-%d}."}


def menu(skills: Sequence[Skill], context: int) -> Note:
    """Every skill's description, if a context of so many tokens has room for that."""
    lines = {f"menu:{skill.name}": f"- {skill.name}: {skill.description}" for skill in skills}
    if sum(map(text_tokens, lines.values())) > menu_tokens(context):
        return _SEARCH_INSTEAD
    return {"menu": _MENU, **lines} if lines else {}


def guidance(skills: Sequence[Skill], context: int) -> Note:
    """Each skill's instructions, or the reason why it cannot be used."""
    limit = _instruction_limit(context)
    return {_SKILL + skill.name: _guidance_text(skill, limit) for skill in skills}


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


def _guidance_text(skill: Skill, limit: int) -> str:
    heading = f"Skill {skill.name}:"
    if skill.name in current_context().disabled:
        return f"{heading} the user has switched it off."
    if reason := skill.unavailable():
        return f"{heading} cannot be used, so tell the user why. {reason}"
    text = skill.instructions or skill.description
    lines = [skill.instructions[:limit] or skill.description]
    if len(skill.instructions) > limit:
        lines.append(f'[Cut. read_skill_file(path="SKILL.md", offset={limit}) gives the rest.]')
    if files := skill.reference_files():
        more = ", ..." if len(files) > _FILES_NAMED else ""
        lines.append(f"Files for read_skill_file: {', '.join(files[:_FILES_NAMED])}{more}")
    if skill.held_back:
        lines.append(f"If the task needs it, tell the user: {skill.held_back}")
    separator = "\n" if "\n" in text else " "
    return heading + separator + "\n".join(lines)


def file_reader(skills: Sequence[Skill]) -> BaseTool:
    """A tool that reads these skills' reference files, and nothing else."""

    def read(path: str, skill: str = "", offset: int = 0) -> str:
        path = path.replace("\\", "/").removeprefix("./")
        named = [each for each in skills if each.name == skill] or skills
        text = _file_text(path, named)
        start = max(offset, 0)
        end = start + _PAGE_CHARACTERS
        if start and start >= len(text):
            raise ToolException(f"{path} has only {len(text)} characters. Use a smaller offset.")
        return text[start:end] + (f"\n[Cut. Continue at offset={end}.]" if end < len(text) else "")

    return StructuredTool.from_function(
        read,
        name=READ_SKILL_FILE,
        description="Read one of a skill's files.",
        metadata={"read_only": True, "from_code": False},
        handle_tool_error=True,
    )


def _file_text(path: str, skills: Sequence[Skill]) -> str:
    # Only a listed name is ever opened, so no path that the model makes up can leave the folder.
    having = [skill for skill in skills if path == "SKILL.md" or path in skill.reference_files()]
    if len(having) > 1:
        names = ", ".join(skill.name for skill in having)
        raise ToolException(f"Several skills have {path}. Set `skill` to one of: {names}.")
    if not having:
        files = [file for skill in skills for file in skill.reference_files()]
        raise ToolException(f"There is no file {path!r}. The files: {', '.join(files[:50])}.")
    skill = having[0]
    if path == "SKILL.md" or skill.path is None:
        return skill.instructions
    try:
        return read_text(skill.path.parent / path, MAX_DOC_BYTES)
    except UnreadableFile as error:
        raise ToolException(str(error).replace(str(skill.path.parent / path), path)) from error
