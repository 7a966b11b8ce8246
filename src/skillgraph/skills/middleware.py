"""Choose skills once a turn, bind their instructions and tools, and refuse all other skills'."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, get_args

from langchain.agents.middleware import ToolCallRequest
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool
from langgraph.config import get_stream_writer
from langgraph.runtime import Runtime
from langgraph.types import Command

from skillgraph.context import current_context
from skillgraph.events import SkillChoice, SkillsChosen
from skillgraph.memory.files import ThreadFiles
from skillgraph.models.profile import is_small
from skillgraph.retrieval.names import names_in_reply
from skillgraph.skills import attached
from skillgraph.skills.active import active_skills, chosen, passed_over, with_needed
from skillgraph.skills.errors import SkillError
from skillgraph.skills.hints import HintMiddleware
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.own_tools import file_reader, load_skill_schema
from skillgraph.skills.prompt import guidance, has_more_to_read, instruction_limit
from skillgraph.skills.reminders import reminded
from skillgraph.skills.review import LOAD_SKILL, READ_SKILL_FILE
from skillgraph.skills.selectors import PastTurn, Selection, Selector, make_selector
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import SkillState, latest_message, past_turns, turn_state
from skillgraph.skills.steps import calls_this_turn, planned_step
from skillgraph.toolbox.approval import ApprovalMiddleware, is_covered
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.hooks import (
    CallEditor,
    Request,
    ToolReply,
    refusal,
    with_instructions,
)
from skillgraph.toolbox.whole_calls import WholeCallsMiddleware

Offer = Literal["with_skills", "in_doubt", "always", "never"]

_LOADABLE_NAMED = 20


class SkillMiddleware(WholeCallsMiddleware, CallEditor):
    """Put it before any middleware that looks at the request's tools.

    `offer_loading` says when the model gets `load_skill`, to fetch a skill that the selector
    missed. With `advise` it adds hints, and reminders if the model is small or `insist` is set:
    `build_graph` mounts those apart.
    """

    state_schema = SkillState
    blocks = True  # a lazy skill connects, and `required_keys` reads .env

    def __init__(
        self,
        library: SkillLibrary | None = None,
        selector: Selector | None = None,
        *,
        offer_loading: Offer = "with_skills",
        insist: bool = False,
        advise: bool = True,
    ) -> None:
        if offer_loading not in get_args(Offer):
            raise SkillError(
                f"offer_loading is {offer_loading!r}. Use with_skills, in_doubt, always or never."
            )
        self.library = SkillLibrary() if library is None else library
        self.selector = selector or make_selector()
        self._offer_loading, self._insist, self._advise = offer_loading, insist, advise

    # Choose

    def before_agent(self, state: SkillState, runtime: Runtime[Any]) -> dict[str, Any]:
        message, skills, history = self._question(state)
        return self._begin(state, history, self.selector.select(message, skills, history))

    async def abefore_agent(self, state: SkillState, runtime: Runtime[Any]) -> dict[str, Any]:
        message, skills, history = await asyncio.to_thread(self._question, state)
        selection = await self.selector.aselect(message, skills, history)
        return await asyncio.to_thread(self._begin, state, history, selection)

    def _question(self, state: SkillState) -> tuple[str, list[Skill], list[PastTurn]]:
        self.library.refresh()
        return latest_message(state), self.enabled(), past_turns(state, self.library)

    def enabled(self) -> list[Skill]:
        disabled = current_context().disabled
        skills = (*self.library, *attached.skills_for(_attachments()))
        return [skill for skill in skills if skill.name not in disabled]

    def _begin(
        self, state: SkillState, history: Sequence[PastTurn], selection: Selection
    ) -> dict[str, Any]:
        message = latest_message(state)
        named = [name for name in _attachments() if name.casefold() in message.casefold()]
        selection = attached.led_by(attached.skills_for(named), message, selection)
        picked = chosen(self.library, selection)
        pinned = {self.library[name].name: "pinned" for name in current_context().pinned}
        reasons = self.activate(picked | pinned, {}, passed_over(self.library, selection))
        return turn_state(reasons, selection, [*history, PastTurn(message, list(picked))])

    def activate(
        self, wanted: Mapping[str, str], before: dict[str, str], others: Sequence[SkillChoice] = ()
    ) -> dict[str, str]:
        """These skills and those they need, with their tools ready, announced beside `before`."""
        added = with_needed(self.library, wanted)
        for name in added:
            self.library[name].prepare()
        choices = (
            _choice(self.library[name], reason)
            for name, reason in (before | added | before).items()
            if name in self.library
        )
        get_stream_writer()(SkillsChosen(tuple(choices), tuple(others)))
        return added

    # Bind

    def bound_tools(self, state: Mapping[str, Any]) -> list[BaseTool]:
        """The active skills' tools. Of two with one name, the first skill's."""
        tools: dict[str, BaseTool] = {}
        for skill in active_skills(self.library, state):
            for tool in skill.tools:
                tools.setdefault(tool.name, tool)
        return [tool for tool in tools.values() if tool.name not in state.get("withheld_tools", ())]

    def edit(self, request: Request) -> Request:
        active, limit = active_skills(self.library, request.state), instruction_limit(request.model)
        taken = {tool.name for tool in request.tools if isinstance(tool, BaseTool)}
        tools = [*request.tools]
        tools += [tool for tool in self.bound_tools(request.state) if tool.name not in taken]
        if readable := [skill for skill in active if has_more_to_read(skill, limit)]:
            tools.append(file_reader(readable))
        if loadable := self._loadable(request.state):
            tools.append(load_skill_schema([self.library[name] for name in loadable]))
        request = request.override(tools=tools)
        if text := guidance(active, limit):
            request = with_instructions(request, text)
        if self._advise and (self._insist or is_small(request.model)):
            step = planned_step(request.state, active, calls_this_turn(request.messages))
            return reminded(request, active, step, self._insist)
        return HintMiddleware(self.library).edit(request) if self._advise else request

    def _loadable(self, state: Mapping[str, Any]) -> list[str]:
        active = state.get("active_skills", ())
        # Where it should write a program, a small model would rather load any skill at all.
        suits = active and self.library.owner(RUN_CODE) not in active
        if self._offer_loading == "in_doubt":
            suits = suits and state.get("skills_in_doubt")
        if self._offer_loading == "never" or not (suits or self._offer_loading == "always"):
            return []
        names = [skill.name for skill in self.enabled() if skill.name not in active]
        if len(names) > _LOADABLE_NAMED:
            return sorted(set(names).intersection(state.get("skill_ranking", ())))
        return names

    # Refuse

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        if not is_covered(request):
            handler = partial(ApprovalMiddleware().wrap_tool_call, handler=handler)
        return super().wrap_tool_call(request, handler)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        if not is_covered(request):
            handler = partial(ApprovalMiddleware().awrap_tool_call, handler=handler)
        return await super().awrap_tool_call(request, handler)

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolReply:
        """The request with its tool, or the answer when no tool is to run."""
        name, state = request.tool_call["name"], request.state
        if request.tool is not None:
            return request
        if tool := next((tool for tool in self.bound_tools(state) if tool.name == name), None):
            return request.override(tool=tool)
        if name == READ_SKILL_FILE:
            return request.override(tool=file_reader(active_skills(self.library, state)))
        if name == LOAD_SKILL and self._offer_loading != "never":
            return self._load(request)
        owner = self.library.owner(name)
        if owner is None:
            return request  # Perhaps another middleware's. If nobody's, the tool node says so.
        if owner in current_context().disabled:
            return refusal(request, f"The user has switched off the {owner} skill.")
        if reason := self.library[owner].unavailable():
            return refusal(request, f"The {owner} skill cannot be used. {reason}")
        advice = f' Call load_skill("{owner}") first.' if self._offer_loading != "never" else ""
        return refusal(request, f"{name} was not run: its skill is not active.{advice}")

    def _load(self, request: ToolCallRequest) -> ToolReply:
        asked = str(request.tool_call["args"].get("name", ""))
        enabled = [skill.name for skill in self.enabled()]
        names = [asked] if asked in enabled else names_in_reply(asked, enabled)
        if not names:
            choices = ", ".join(self._loadable(request.state)) or "none"
            return refusal(request, f"No skill {asked!r} can be loaded. Others: {choices}.")
        before = request.state.get("skill_reasons", {})
        added = self.activate(dict.fromkeys(names, "loaded by the agent"), before)
        tools = ", ".join(tool.name for name in added for tool in self.library[name].tools)
        text = f"Loaded {', '.join(added)}." + (f" Now you can call: {tools}." if tools else "")
        answer = ToolMessage(text, name=LOAD_SKILL, tool_call_id=request.tool_call["id"])
        update = {"active_skills": {"add": list(added)}, "skill_reasons": {"add": added}}
        return Command(update={**update, "messages": [answer]})


def _choice(skill: Skill, reason: str) -> SkillChoice:
    return SkillChoice(skill.name, reason, tuple(skill.tool_names), skill.unavailable() or "")


def _attachments() -> list[str]:
    files = ThreadFiles.current()
    return list(files.digests(attached_only=True)) if files else []
