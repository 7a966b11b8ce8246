"""Which skills a small model sees.

The user's own skills are in its system prompt, where they are read once and cached. Any other
arrives when the selector chooses it, or when the model calls for it (see missing_tools.py).
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from langchain_core.messages import AnyMessage
from langchain_core.tools import BaseTool

from skillgraph.agent.small.listing import line
from skillgraph.context import current_context
from skillgraph.middleware.base import Request
from skillgraph.middleware.flags import flagged
from skillgraph.middleware.notes import Note
from skillgraph.middleware.schemas import per_tool
from skillgraph.models.profile import menu_tokens, text_tokens
from skillgraph.skills import Skill, prompt
from skillgraph.skills.library import BUILTIN_FILES
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.skills.selectors import LocalSelector, PastTurn, Selection
from skillgraph.skills.state import SkillState

_INSTRUCTION_CHARACTERS = 1_200
_SUBJECTS_NAMED = 20
_not_from_code = per_tool(partial(flagged, from_code=False))


class SkillsInView(SkillMiddleware):
    """Takes the place of `SkillMiddleware` when the model works in steps."""

    def in_view(self) -> list[Skill]:
        """The user's short skills, provided that there is room for all of them.

        The built-in ones, and a starter's copies of them, have too many tools for the model, and
        enough use cases for the selector to find them.
        """
        disabled = current_context().disabled
        skills = [s for s in self.library if s.name not in disabled and _is_own(s) and _is_short(s)]
        room = menu_tokens(self.context_tokens) - sum(text_tokens(about(s)) for s in skills)
        if room > 0:  # Making the tools imports their files, so it is done only now.
            room -= sum(text_tokens(line(tool)) for s in skills for tool in s.tools)
        return [skill for skill in skills if skill.tools] if room > 0 else []

    def subjects(self) -> str:
        names = [s.name for s in self.library if s.name not in current_context().disabled]
        listed = ", ".join(names[:_SUBJECTS_NAMED]).replace("_", " ")
        more = " and more" if len(names) > _SUBJECTS_NAMED else ""
        return f"What you really help with: {listed or 'conversation'}{more}."

    def start_turn(
        self, state: SkillState, history: Sequence[PastTurn], selection: Selection
    ) -> dict[str, Any]:
        """Leave out the built-in skills that only came close: the model calls what it last read."""
        if isinstance(self.selector, LocalSelector):
            kept = {*selection.skills[:1], *selection.parts, *prompt.loaded(state["messages"])}
            reasons = {
                name: why
                for name, why in selection.reasons.items()
                if name in kept or _is_own(self.library[name])
            }
            selection = replace(selection, reasons=reasons)
        return super().start_turn(state, history, selection)

    def note(self, active: Sequence[Skill], messages: Sequence[AnyMessage]) -> Note:
        """Leave out the instructions that the system prompt has."""
        said_already = prompt.guidance(self.in_view(), self.context_tokens)
        note = super().note(active, messages)
        return {topic: "" if topic in said_already else text for topic, text in note.items()}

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


def _is_own(skill: Skill) -> bool:
    return not (skill.path and skill.path.name in BUILTIN_FILES)


def _is_short(skill: Skill) -> bool:
    return not (
        skill.connects
        or len(skill.instructions) > _INSTRUCTION_CHARACTERS
        or skill.reference_files()
    )


def about(skill: Skill) -> str:
    """The skill without its name, which the model would take for a tool's."""
    return f"{skill.description} {skill.instructions}".strip()
