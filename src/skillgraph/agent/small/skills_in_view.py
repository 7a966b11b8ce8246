"""Keep skills in a small model's cached prompt, since it seldom asks for one that it lacks."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from langchain_core.messages import AnyMessage
from langchain_core.tools import BaseTool

from skillgraph.agent.small.listing import line
from skillgraph.context import current_context
from skillgraph.models.profile import menu_tokens, text_tokens
from skillgraph.skills import BUILTIN, Skill, prompt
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
        """Your own skills, provided that they all fit.

        The built-in ones have use cases enough for the selector, and too many tools for the model.
        """
        skills = [skill for skill in self._own() if self._is_short(skill)]
        room = menu_tokens(self.context_tokens) - sum(text_tokens(about(s)) for s in skills)
        if room > 0:  # Only now are their tools made.
            room -= sum(text_tokens(line(tool)) for s in skills for tool in s.tools)
        return [skill for skill in skills if skill.tools] if room > 0 else []

    def _own(self) -> list[Skill]:
        skills = (skill for skill in self.library if skill.name not in current_context().disabled)
        return [s for s in skills if not (s.path and s.path.is_relative_to(BUILTIN))]

    def _is_short(self, skill: Skill) -> bool:
        return not (
            skill.connects
            or len(skill.instructions) > _INSTRUCTION_CHARACTERS
            or skill.reference_files()
        )

    def offers_loading(self, loaded: Sequence[Skill]) -> bool:
        """Only if it must: a small model calls whatever it is offered."""
        return len(self.in_view()) < (len(self._own()) or len(self.library))

    def note(self, active: Sequence[Skill], messages: Sequence[AnyMessage]) -> Note:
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

    def menu(self) -> Note:
        return prompt.SEARCH_INSTEAD

    def loaded(self, state: Mapping[str, Any]) -> list[Skill]:
        return list(dict.fromkeys([*self.in_view(), *super().loaded(state)]))

    def edit(self, request: Request) -> Request:
        """A program is told of each function that it may call, so it gets the chosen ones alone."""
        chosen = super().loaded(request.state)
        others = {name for s in self.in_view() if s not in chosen for name in s.tool_names}
        request = super().edit(request)
        return request.override(
            tools=[
                _not_from_code(tool) if isinstance(tool, BaseTool) and tool.name in others else tool
                for tool in request.tools
            ]
        )


def about(skill: Skill) -> str:
    """Without its name, which the model would take for a tool's."""
    return f"{skill.description} {skill.instructions}".strip()
