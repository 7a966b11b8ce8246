"""Put the user's own skills in a small model's system prompt, where they are read once and cached.

A large model asks for a skill that it lacks with `load_skill`. A small one seldom uses that well.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from langchain_core.messages import AnyMessage
from langchain_core.tools import BaseTool

from skillgraph.agent.small.listing import line
from skillgraph.context import current_context
from skillgraph.models.profile import menu_tokens, text_tokens
from skillgraph.skills import Skill, prompt
from skillgraph.skills.library import BUILTIN_FILES
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.toolbox.flags import flagged
from skillgraph.toolbox.hooks import Request
from skillgraph.toolbox.notes import Note
from skillgraph.toolbox.schemas import per_tool

_INSTRUCTION_CHARACTERS = 1_200
_not_from_code = per_tool(partial(flagged, from_code=False))


class SkillsInView(SkillMiddleware):
    """For a skill in view, the selector's choice is a hint. Any other arrives when it is chosen."""

    def in_view(self) -> list[Skill]:
        """The user's short skills, provided that there is room for all of them.

        The built-in ones, and a starter's copies of them, have too many tools for the model, and
        enough use cases for the selector to find them.
        """
        skills = [skill for skill in self._own() if _is_short(skill)]
        room = menu_tokens(self.context_tokens) - sum(text_tokens(about(s)) for s in skills)
        if room > 0:  # Making the tools imports their files, so it is done only now.
            room -= sum(text_tokens(line(tool)) for s in skills for tool in s.tools)
        return [skill for skill in skills if skill.tools] if room > 0 else []

    def _own(self) -> list[Skill]:
        skills = (skill for skill in self.library if skill.name not in current_context().disabled)
        return [s for s in skills if not (s.path and s.path.name in BUILTIN_FILES)]

    def offers_loading(self, loaded: Sequence[Skill]) -> bool:
        """Only if some of the user's skills are out of view, or there are none."""
        return len(self.in_view()) < (len(self._own()) or len(self.library))

    def menu(self) -> Note:
        return prompt.SEARCH_INSTEAD

    def note(self, active: Sequence[Skill], messages: Sequence[AnyMessage]) -> Note:
        """Leave out the instructions that the system prompt has, and name the chosen tools."""
        in_view = self.in_view()
        likely = ", ".join(
            name for skill in active if skill in in_view for name in skill.tool_names
        )
        said_already = prompt.guidance(in_view, self.context_tokens)
        note = super().note(active, messages)
        return {
            **{topic: "" if topic in said_already else text for topic, text in note.items()},
            "likely": likely and f"Tools that may help: {likely}.",
        }

    def loaded(self, state: Mapping[str, Any]) -> list[Skill]:
        return list(dict.fromkeys([*self.in_view(), *super().loaded(state)]))

    def edit(self, request: Request) -> Request:
        """`run_code` describes each tool that a program may call, so it gets only the chosen."""
        chosen = super().loaded(request.state)
        others = {name for s in self.in_view() if s not in chosen for name in s.tool_names}
        request = super().edit(request)
        return request.override(
            tools=[
                _not_from_code(tool) if isinstance(tool, BaseTool) and tool.name in others else tool
                for tool in request.tools
            ]
        )


def _is_short(skill: Skill) -> bool:
    return not (
        skill.connects
        or len(skill.instructions) > _INSTRUCTION_CHARACTERS
        or skill.reference_files()
    )


def about(skill: Skill) -> str:
    """The skill without its name, which the model would take for a tool's."""
    return f"{skill.description} {skill.instructions}".strip()
