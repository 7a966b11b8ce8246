"""Choose skills for each message, and add their instructions and tools to the conversation.

A turn passes through the three parts of `SkillMiddleware` from top to bottom:

1. Once a turn, the selector chooses skills. What the model should know about them is saved as a
   note on the user's message.
2. Before each call to the model, the notes become text and the skills' tools are added.
3. Each call to a tool gets its skill's tool, or loads another skill, or is refused.

A skill is *active* for the turn in which it was chosen, loaded or used. It stays *loaded* for the
rest of the thread, so that each request extends the one before and a prompt cache stays valid.
"""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, get_args

from langchain.agents.middleware import ToolCallRequest
from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import AnyMessage, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.runtime import Runtime
from langgraph.types import Command

from skillgraph.context import current_context
from skillgraph.middleware.approval import ToolProvider
from skillgraph.middleware.base import (
    M,
    ModelCalls,
    ModelWrapper,
    Request,
    ToolReply,
    last_turn,
    refusal,
    reply_of,
)
from skillgraph.middleware.mending import with_mended_calls
from skillgraph.middleware.notes import ADDS_TOOLS, Note, marked, news, note_on, noted, with_notes
from skillgraph.models.profile import SMALL_CONTEXT_TOKENS
from skillgraph.skills import attached, prompt
from skillgraph.skills.active import activate, announce, chosen
from skillgraph.skills.errors import SkillError
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import PastTurn, Selection, Selector, make_selector
from skillgraph.skills.skill import LOAD_SKILL, Skill
from skillgraph.skills.state import SkillState, added_skills, latest_message, past_turns, turn_state

Offer = Literal["with_skills", "always", "never"]


class SkillMiddleware(ModelWrapper, ToolProvider):
    """Put it before any middleware that looks at the request's tools.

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
        """The skills that may be chosen in this turn."""
        skills = [*self.library]
        skills += attached.offered(skills, with_folder=self._offer_loading == "always")
        return [skill for skill in skills if skill.name not in current_context().disabled]

    def _named(self, names: Iterable[str]) -> list[Skill]:
        """A thread may name a skill whose files have gone since, which is left out."""
        return [self.library[name] for name in names if name in self.library]

    # 1. Choose the turn's skills.

    def before_agent(self, state: SkillState, runtime: Runtime[Any]) -> dict[str, Any]:
        message, skills, history = self._selector_input(state)
        return self.start_turn(state, history, self.selector.select(message, skills, history))

    async def abefore_agent(self, state: SkillState, runtime: Runtime[Any]) -> dict[str, Any]:
        message, skills, history = await asyncio.to_thread(self._selector_input, state)
        selection = await self.selector.aselect(message, skills, history)
        return await asyncio.to_thread(self.start_turn, state, history, selection)

    def _selector_input(self, state: SkillState) -> tuple[str, list[Skill], list[PastTurn]]:
        self.library.refresh()
        return latest_message(state), self.enabled(), past_turns(state, self.library)

    def start_turn(
        self, state: SkillState, history: Sequence[PastTurn], selection: Selection
    ) -> dict[str, Any]:
        message, context = latest_message(state), current_context()
        selection = attached.leading(message, selection)
        picked = chosen(self.library, selection)
        pinned = dict.fromkeys(context.pinned, "pinned")
        reasons = activate(self.library, picked | pinned, selection=selection)
        update = turn_state(reasons, [*history, PastTurn(message, list(picked))])
        if turn := last_turn(state["messages"]):
            note = self.note(self._named(reasons), state["messages"])
            earlier = state["messages"][: -len(turn)]
            update["messages"] = [noted(turn[0], prompt.AUTHOR, news(note, earlier, prompt.AUTHOR))]
        return update

    def note(self, active: Sequence[Skill], messages: Sequence[AnyMessage]) -> Note:
        """All that the model should know at the start of a turn. Only what is new gets sent."""
        skills = [*self._named(prompt.loaded(messages)), *active]
        offered = self.enabled() if self.offers_loading(skills) else []
        return {
            **prompt.menu(offered, self.context_tokens),
            **prompt.today(),
            **prompt.guidance(skills, self.context_tokens),
            **prompt.hints(active, last_turn(messages)[0].text),
        }

    def offers_loading(self, loaded: Sequence[Skill]) -> bool:
        """Whether the model gets the menu and `load_skill`."""
        if self._offer_loading == "with_skills":
            return bool(loaded)
        return self._offer_loading == "always" and len(self.library) > 0

    # 2. Show the model the loaded skills.

    def wrap_model(self, request: Request) -> ModelCalls:
        """Call the model. A skill of an earlier turn is active again once its tool is called."""
        # A graph may have this middleware without the guards, and approval needs unique ids.
        response = with_mended_calls(request, (yield self.edit(request)))
        state: Any = request.state
        active = state.get("skill_reasons", {})
        calls = reply_of(response).tool_calls
        owners = (self._owner(call["name"], state) for call in calls)
        used = {s.name: "used by the agent" for s in owners if s and s.name not in active}
        if not used:
            if calls and any(skill.connects for skill in self._named(active)):
                announce(self.library, active)  # Its server may have listed new tools.
            return response
        update = added_skills(activate(self.library, used, already=active))
        return ExtendedModelResponse(response, Command(update=update))

    def edit(self, request: Request) -> Request:
        """Write the notes out, and add the skills' tools after those that the request has."""
        loaded = self.loaded(request.state)
        taken = {tool.name for tool in request.tools if isinstance(tool, BaseTool)}
        # Where two skills have a tool of one name, the model is shown the one that would run.
        running = {tool.name: tool for tool in self.bound_tools(request.state)}
        added = [running.get(t.name, t) for t in self._tools(loaded) if t.name not in taken]
        loader = [prompt.LOAD_SKILL_SCHEMA] if self.offers_loading(loaded) else []
        messages = with_notes(self._mark_new_tools(request.messages, taken), prompt.AUTHOR)
        return request.override(tools=[*request.tools, *loader, *added], messages=messages)

    def _mark_new_tools(self, messages: Sequence[AnyMessage], taken: set[str]) -> list[AnyMessage]:
        """Some models can be shown a tool at the message that loaded it, which spares the cache."""
        result = []
        for message in messages:
            tools = self._tools(self._named(prompt.loaded([message])))
            names = [tool.name for tool in tools if tool.name not in taken]
            result.append(marked(message, **{ADDS_TOOLS: names}) if names else message)
            taken = taken.union(names)
        return result

    def loaded(self, state: Mapping[str, Any]) -> list[Skill]:
        """The thread's skills, in the order of loading."""
        # A thread that an earlier release saved has active skills, but no notes.
        names = [*prompt.loaded(state["messages"]), *state.get("active_skills", ())]
        return self._named(dict.fromkeys(names))

    def usable(self, state: Mapping[str, Any]) -> list[Skill]:
        """The loaded skills that are not switched off, the active ones first."""
        active, disabled = state.get("active_skills", ()), current_context().disabled
        skills = (skill for skill in self.loaded(state) if skill.name not in disabled)
        return sorted(skills, key=lambda skill: skill.name not in active)

    def bound_tools(self, state: Mapping[str, Any]) -> list[BaseTool]:
        """The skills' tools that may run now."""
        return self._tools(self.usable(state))

    def _tools(self, skills: Sequence[Skill]) -> list[BaseTool]:
        """Of two tools with one name, the first skill's is kept."""
        tools: dict[str, BaseTool] = {}
        for skill in skills:
            reads = prompt.has_more_to_read(skill, self.context_tokens)
            for tool in [*skill.tools, *([prompt.file_reader(skills)] if reads else [])]:
                tools.setdefault(tool.name, tool)
        return list(tools.values())

    def _owner(self, tool: str, state: Mapping[str, Any]) -> Skill | None:
        return next((skill for skill in self.usable(state) if tool in skill.tool_names), None)

    # 3. Run a skill's tool, load a skill, or refuse.

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolReply:
        """The request with its tool, or the answer when no tool is to run."""
        name, state = request.tool_call["name"], request.state
        if request.tool is not None:
            return request
        if tool := next((tool for tool in self.bound_tools(state) if tool.name == name), None):
            return request.override(tool=tool)
        if name == LOAD_SKILL and self._offer_loading != "never":
            return self._load_skill(request)
        owner = self.library.owner(name)
        if owner is None:
            return request  # It may be another middleware's.
        if owner in current_context().disabled:
            return refusal(request, f"The user has switched off the {owner} skill.")
        if reason := self.library[owner].unavailable():
            return refusal(request, f"The {owner} skill cannot be used. {reason}")
        advice = f' Call load_skill("{owner}") first.' if self._offer_loading != "never" else ""
        return refusal(request, f"{name} was not run: its skill is not loaded.{advice}")

    def no_such_tool(self, request: ToolCallRequest) -> ToolMessage:
        """The answer to a call that no middleware has a tool for."""
        names = [tool.name for tool in [*self.bound_tools(request.state), *request.runtime.tools]]
        if self.offers_loading(self.loaded(request.state)):
            names.append(LOAD_SKILL)
        name, listed = request.tool_call["name"], ", ".join(names) or "none"
        return refusal(request, f"There is no tool {name}. You have: {listed}.")

    def _load_skill(self, request: ToolCallRequest) -> ToolReply:
        """Answer `load_skill`. The model gives a skill's name, or says what it needs."""
        arguments = request.tool_call["args"]
        # It has one argument, so a model that misnames it is still understood.
        asked = str(arguments.get("name", next(iter(arguments.values()), "")))
        if asked in current_context().disabled:
            return refusal(request, f"The user has switched off the {asked} skill.")
        enabled = self.enabled()
        names = [skill.name for skill in enabled if skill.name.casefold() == asked.casefold()]
        if not (names := names or self.selector.select(asked, enabled).skills):
            return refusal(request, f"There is no skill for {asked!r}.")
        answer = ToolMessage("", name=LOAD_SKILL, tool_call_id=request.tool_call["id"])
        added, answer = self.load(names, request.state, answer)
        answer.content = f"Loaded {', '.join(added)}."
        if tools := [name for skill in self._named(added) for name in skill.tool_names]:
            answer.content += f" Now you can call: {', '.join(tools)}."
        return Command(update={**added_skills(added), "messages": [answer]})

    def load(
        self, names: Sequence[str], state: Mapping[str, Any], message: M
    ) -> tuple[dict[str, str], M]:
        """Add skills in mid-turn. Gives their reasons, and `message` with a note about them."""
        wanted = dict.fromkeys(names, "loaded by the agent")
        added = activate(self.library, wanted, already=state.get("skill_reasons", {}))
        skills = self._named(added)
        note = {
            **prompt.guidance(skills, self.context_tokens),
            **prompt.hints(skills, latest_message(state)),
        }
        note = {**note_on(message, prompt.AUTHOR), **news(note, state["messages"], prompt.AUTHOR)}
        return added, noted(message, prompt.AUTHOR, note)
