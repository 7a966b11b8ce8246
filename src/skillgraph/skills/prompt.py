"""What the model is told about the active skills."""

from collections.abc import Sequence

from langchain_core.language_models import BaseChatModel

from skillgraph.models.profile import context_tokens
from skillgraph.skills.skill import Skill

_FILES_NAMED = 20


def instruction_limit(model: BaseChatModel) -> int:
    """Characters of one skill's instructions that fit: about an eighth of the context."""
    return min(context_tokens(model, 32_000) // 2, 40_000)


def guidance(skills: Sequence[Skill], limit: int) -> str:
    return "\n\n".join(filter(None, (_about(skill, limit) for skill in skills)))


def has_more_to_read(skill: Skill, limit: int) -> bool:
    return len(skill.instructions) > limit or bool(skill.reference_files())


def _about(skill: Skill, limit: int) -> str:
    heading = f"Skill {skill.name}:"
    if reason := skill.unavailable():
        return f"{heading} cannot be used, so tell the user why. {reason}"
    # With tools, their schemas say what the skill does. Without, only the description can.
    text = skill.instructions or ("" if skill.tools else skill.description)
    lines = [text[:limit]] if text else []
    if len(text) > limit:
        lines.append(f'[Cut. read_skill_file(path="SKILL.md", offset={limit}) gives the rest.]')
    if files := skill.reference_files():
        more = ", ..." if len(files) > _FILES_NAMED else ""
        lines.append(f"Files for read_skill_file: {', '.join(files[:_FILES_NAMED])}{more}")
    if skill.held_back:
        lines.append(f"If the task needs it, tell the user: {skill.held_back}")
    separator = "\n" if "\n" in text else " "
    return heading + separator + "\n".join(lines) if lines else ""
