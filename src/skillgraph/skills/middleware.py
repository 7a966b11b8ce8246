"""Choose skills for each message, and add their instructions and tools to the conversation."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args

from langchain.agents.middleware import ToolCallRequest
from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import AnyMessage, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.runtime import Runtime
from langgraph.types import Command

from skillgraph.context import current_context
from skillgraph.models.profile import SMALL_CONTEXT_TOKENS
from skillgraph.skills import attached, prompt
from skillgraph.skills.active import activate, chosen, passed_over
from skillgraph.skills.errors import SkillError
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.own_tools import LOAD_SKILL_SCHEMA, file_reader
from skillgraph.skills.review import LOAD_SKILL
from skillgraph.skills.selectors import PastTurn, Selection, Selector, make_selector
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import SkillState, added_skills, latest_message, past_turns, turn_state
from skillgraph.toolbox.approval import ToolProvider
from skillgraph.toolbox.hooks import (
    Request,
    Retrier,
    ToolReply,
    Tries,
    last_turn,
    refusal,
    reply_of,
)
from skillgraph.toolbox.notes import ADDS_TOOLS, Note, marked, news, noted, with_notes
from skillgraph.toolbox.whole_calls import with_whole_calls

Offer = Literal["with_skills", "always", "never"]


class SkillMiddleware(Retrier, ToolProvider):
    """Put it before any middleware that looks at the request's tools.

    A skill stays loaded for the rest of the thread, so each request extends the one before.
    `offer_loading` says when the model gets `load_skill`, to fetch a skill that it lacks.
    `context_tokens` is the model's, from which the room for instructions follows.
    """

    state_schema = SkillState
    blocks = True  # a lazy skill connects, and `required_keys` reads .env

    def __init__(
        self,
        library: SkillLibrary | None = None,
        selector: Selector | None = None,
        *,
        offer_loading: Offer = "with_skills",
        context_tokens: int = 4 * SMALL_CONTEXT_TOKENS,
    ) -> None:
        if offer_loading not in get_args(Offer):
            raise SkillError(
                f"offer_loading is {offer_loading!r}. Use with_skills, always or never."
            )
        self.library = SkillLibrary() if library is None else library
        self.selector = selector or make_selector()
        self._offer_loading, self.context_tokens = offer_loading, context_tokens

    def enabled(self) -> list[Skill]:
        skills = (*self.library, *attached.skills_for(attached.names()))
        return [skill for skill in skills if skill.name not in current_context().disabled]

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

    def _begin(
        self, state: SkillState, history: Sequence[PastTurn], selection: Selection
    ) -> dict[str, Any]:
        message, context = latest_message(state), current_context()
        selection = attached.leading(message, selection)
        picked = chosen(self.library, selection)
        pinned = {self.library[name].name: "pinned" for name in context.pinned}
        reasons = activate(self.library, picked | pinned, {}, passed_over(self.library, selection))
        update = turn_state(reasons, [*history, PastTurn(message, list(picked))])
        if turn := last_turn(state["messages"]):
            note = self.note([self.library[name] for name in reasons], state["messages"])
            earlier = state["messages"][: -len(turn)]
            update["messages"] = [noted(turn[0], prompt.AUTHOR, news(note, earlier, prompt.AUTHOR))]
        return update

    def note(self, active: Sequence[Skill], messages: Sequence[AnyMessage]) -> Note:
        """All that the model should know at the start of a turn. Only what is new gets sent."""
        loaded = [self.library[name] for name in prompt.loaded(messages) if name in self.library]
        offers_loading = self.offers_loading([*loaded, *active])
        return {
            **(self.menu() if offers_loading else {}),
            **prompt.today(),
            **prompt.guidance([*loaded, *active], self.context_tokens),
            **prompt.hints(active, last_turn(messages)[0].text),
        }

    def menu(self) -> Note:
        return prompt.menu(self.enabled(), self.context_tokens)

    def offers_loading(self, loaded: Sequence[Skill]) -> bool:
        if self._offer_loading == "with_skills":
            return bool(loaded)
        return self._offer_loading == "always" and len(self.library) > 0

    # Bind

    def loaded(self, state: Mapping[str, Any]) -> list[Skill]:
        """In the order of loading. A thread that waits since before notes were saved has none."""
        names = dict.fromkeys([*prompt.loaded(state["messages"]), *state.get("active_skills", ())])
        return [self.library[name] for name in names if name in self.library]

    def usable(self, state: Mapping[str, Any]) -> list[Skill]:
        """The skills whose tools may run, the active ones first."""
        active, disabled = state.get("active_skills", ()), current_context().disabled
        skills = (skill for skill in self.loaded(state) if skill.name not in disabled)
        return sorted(skills, key=lambda skill: skill.name not in active)

    def bound_tools(self, state: Mapping[str, Any]) -> list[BaseTool]:
        return self._tools(self.usable(state))

    def _tools(self, skills: Sequence[Skill]) -> list[BaseTool]:
        """Of two with one name, the first skill's."""
        tools: dict[str, BaseTool] = {}
        for skill in skills:
            reads = prompt.has_more_to_read(skill, self.context_tokens)
            for tool in [*skill.tools, *([file_reader(skills)] if reads else [])]:
                tools.setdefault(tool.name, tool)
        return list(tools.values())

    def edit(self, request: Request) -> Request:
        loaded = self.loaded(request.state)
        taken = {tool.name for tool in request.tools if isinstance(tool, BaseTool)}
        # Where two skills have a tool of one name, the model is shown the one that would run.
        running = {tool.name: tool for tool in self.bound_tools(request.state)}
        added = [running.get(t.name, t) for t in self._tools(loaded) if t.name not in taken]
        messages = []
        for message in request.messages:
            skills = [self.library[n] for n in prompt.loaded([message]) if n in self.library]
            names = [tool.name for tool in self._tools(skills) if tool.name not in taken]
            messages.append(marked(message, **{ADDS_TOOLS: names}) if names else message)
            taken.update(names)
        own = [LOAD_SKILL_SCHEMA] if self.offers_loading(loaded) else []
        return request.override(
            tools=[*request.tools, *own, *added], messages=with_notes(messages, prompt.AUTHOR)
        )

    def tries(self, request: Request) -> Tries:
        """A skill becomes active when the model calls one of its tools."""
        response = with_whole_calls(request, (yield self.edit(request)))
        state: Any = request.state
        owners = (self._owner(call["name"], state) for call in reply_of(response).tool_calls)
        before = state.get("skill_reasons", {})
        used = {skill.name: "used by the agent" for skill in owners if skill}
        if not (used := {name: why for name, why in used.items() if name not in before}):
            return response
        update = added_skills(activate(self.library, used, before))
        return ExtendedModelResponse(response, Command(update=update))

    def _owner(self, tool: str, state: Mapping[str, Any]) -> Skill | None:
        return next((skill for skill in self.usable(state) if tool in skill.tool_names), None)

    # Run, load or refuse

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolReply:
        """The request with its tool, or the answer when no tool is to run."""
        name, state = request.tool_call["name"], request.state
        if request.tool is not None:
            return request
        if tool := next((tool for tool in self.bound_tools(state) if tool.name == name), None):
            return request.override(tool=tool)
        may_load = self._offer_loading != "never"
        if name == LOAD_SKILL and may_load:
            return self._load(request)
        owner = self.library.owner(name)
        if owner is None:
            return request  # Perhaps another middleware's. If nobody's, the tool node says so.
        if owner in current_context().disabled:
            return refusal(request, f"The user has switched off the {owner} skill.")
        if reason := self.library[owner].unavailable():
            return refusal(request, f"The {owner} skill cannot be used. {reason}")
        advice = f' Call load_skill("{owner}") first.' if may_load else ""
        return refusal(request, f"{name} was not run: its skill is not loaded.{advice}")

    def _load(self, request: ToolCallRequest) -> ToolReply:
        arguments, state = request.tool_call["args"], request.state
        # It has one argument, so a model that misnames it is still understood.
        asked = str(arguments.get("name", next(iter(arguments.values()), "")))
        if asked in current_context().disabled:
            return refusal(request, f"The user has switched off the {asked} skill.")
        enabled = self.enabled()
        names = [skill.name for skill in enabled if skill.name.casefold() == asked.casefold()]
        if not (names := names or self.selector.select(asked, enabled).skills):
            return refusal(request, f"There is no skill for {asked!r}.")
        wanted = dict.fromkeys(names, "loaded by the agent")
        added = activate(self.library, wanted, state.get("skill_reasons", {}))
        skills = [self.library[name] for name in added]
        note = {
            **prompt.guidance(skills, self.context_tokens),
            **prompt.hints(skills, latest_message(state)),
        }
        tools = ", ".join(name for skill in skills for name in skill.tool_names)
        text = f"Loaded {', '.join(added)}." + (f" Now you can call: {tools}." if tools else "")
        answer = ToolMessage(text, name=LOAD_SKILL, tool_call_id=request.tool_call["id"])
        answer = noted(answer, prompt.AUTHOR, news(note, state["messages"], prompt.AUTHOR))
        return Command(update={**added_skills(added), "messages": [answer]})
