"""How a small model gets its skills. It uses `load_skill` badly, so it is not offered that.

The user's own skills are in its system prompt, where they are read once and cached. Any other
arrives when the selector chooses it, or when the model calls a tool that it wishes it had.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from langchain.agents.middleware import ToolCallRequest
from langchain_core.messages import AnyMessage
from langchain_core.tools import BaseTool

from skillgraph.agent.small.listing import line
from skillgraph.context import current_context
from skillgraph.middleware.base import Request, ToolReply, refusal
from skillgraph.middleware.flags import flagged
from skillgraph.middleware.notes import Note
from skillgraph.middleware.schemas import per_tool
from skillgraph.models.profile import menu_tokens, text_tokens
from skillgraph.skills import Skill, prompt
from skillgraph.skills.library import BUILTIN_FILES
from skillgraph.skills.middleware import SkillMiddleware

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

    def not_loaded(self, request: ToolCallRequest, skill: str) -> ToolReply:
        """The model has not seen this tool's parameters or instructions, so it must call again."""
        return self.load(request, [skill], f"{request.tool_call['name']} was not run.")

    def no_such_tool(self, request: ToolCallRequest) -> ToolReply:
        """Load the skill that is most like the made-up tool, or else name the real tools."""
        problem = f"There is no tool {request.tool_call['name']}."
        if skills := self.wished_for(request):
            return self.load(request, skills[:1], problem)
        tools = [*self.bound_tools(request.state), *request.runtime.tools]
        names = ", ".join(tool.name for tool in tools) or "none"
        return refusal(request, f"{problem} You have: {names}.")

    def wished_for(self, request: ToolCallRequest) -> list[str]:
        """The thought restates the need in English, so it may match where the message did not."""
        call, loaded = request.tool_call, self.loaded(request.state)
        thought = request.state["messages"][-1].additional_kwargs.get("reasoning_content", "")
        wish = " ".join([call["name"], *map(str, call["args"].values())]).replace("_", " ")
        others = [skill for skill in self.enabled() if skill not in loaded]
        return self.selector.select(f"{thought} {wish}", others).skills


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
