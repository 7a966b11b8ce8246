"""The two tools that the agent has for skills themselves: load one, and read its files."""

from collections.abc import Sequence

from langchain_core.tools import BaseTool, StructuredTool, ToolException

from skillgraph.skills.loading.doc import MAX_DOC_BYTES
from skillgraph.skills.review import LOAD_SKILL, READ_SKILL_FILE
from skillgraph.skills.skill import Skill
from skillgraph.support.textfiles import UnreadableFile, read_text

PAGE_CHARACTERS = 4_000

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


def file_reader(skills: Sequence[Skill]) -> BaseTool:
    """A tool that reads these skills' reference files, and nothing else."""

    def read(path: str, skill: str = "", offset: int = 0) -> str:
        path = path.replace("\\", "/").removeprefix("./")
        named = [each for each in skills if each.name == skill] or skills
        text = _text(path, named)
        start = max(offset, 0)
        end = start + PAGE_CHARACTERS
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


def _text(path: str, skills: Sequence[Skill]) -> str:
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
