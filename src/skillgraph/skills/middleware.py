"""Chooses skills once a turn, and gives the model their instructions and tools, and no others."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Literal, get_args

from langchain.agents.middleware.types import (
    AgentMiddleware,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
)
from langchain_core.messages import SystemMessage, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.runtime import Runtime
from langgraph.types import Command

from skillgraph.context import current_context
from skillgraph.events import SkillChoice, SkillsChosen
from skillgraph.retrieval.names import names_in_reply
from skillgraph.skills.errors import SkillError
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.own_tools import file_reader, load_skill_schema
from skillgraph.skills.prompt import NO_TOOLS, guidance, has_more_to_read, instruction_limit
from skillgraph.skills.reminders import reminded
from skillgraph.skills.review import LOAD_SKILL, READ_SKILL_FILE
from skillgraph.skills.selectors import PastTurn, Selection, Selector, make_selector
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import SkillState, latest_message, tools_called_last_turn
from skillgraph.toolbox.code.fences import RUN_CODE

Offer = Literal["with_skills", "in_doubt", "always", "never"]
ToolAnswer = ToolMessage | Command[Any]

_TURNS_KEPT = 3
_MESSAGE_CHARACTERS_KEPT = 500
_LOADABLE_NAMED = 20


class SkillMiddleware(AgentMiddleware[SkillState, Any]):
    """Put it before any middleware that looks at the request's tools.

    `offer_loading` says when the model gets `load_skill`, to fetch a skill that the selector
    missed. A small model calls any tool that it sees, even for small talk, so by default a turn
    without skills has no tools at all. It also stops halfway through a request: `insist` requires
    another call while a skill that is plainly needed has not been tried.
    """

    state_schema = SkillState

    def __init__(
        self,
        library: SkillLibrary | None = None,
        selector: Selector | None = None,
        *,
        offer_loading: Offer = "with_skills",
        insist: bool = False,
    ) -> None:
        if offer_loading not in get_args(Offer):
            raise SkillError(
                f"offer_loading is {offer_loading!r}. Use with_skills, in_doubt, always or never."
            )
        self.library = SkillLibrary() if library is None else library
        self.selector = selector or make_selector()
        self._offer_loading = offer_loading
        self._insist = insist

    def bound_tools(self, state: Mapping[str, Any]) -> list[BaseTool]:
        """The active skills' tools, in a fixed order so that the prompt's prefix stays cached."""
        tools: dict[str, BaseTool] = {}
        for skill in self._active(state):
            for tool in skill.tools:
                tools.setdefault(tool.name, tool)
        return list(tools.values())

    def before_agent(self, state: SkillState, runtime: Runtime[Any]) -> dict[str, Any]:
        message, skills, history = self._question(state)
        return self._begin(
            message, history, self.selector.select(message, skills, history), runtime
        )

    async def abefore_agent(self, state: SkillState, runtime: Runtime[Any]) -> dict[str, Any]:
        message, skills, history = await asyncio.to_thread(self._question, state)
        selection = await self.selector.aselect(message, skills, history)
        return await asyncio.to_thread(self._begin, message, history, selection, runtime)

    def wrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], ModelResponse[Any]],
    ) -> ModelResponse[Any]:
        return handler(self._equipped(request))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        # A lazy skill may have to connect again, and a hint may read a file.
        if any(skill.lazy or _has_hints(skill) for skill in self._active(request.state)):
            return await handler(await asyncio.to_thread(self._equipped, request))
        return await handler(self._equipped(request))

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolAnswer]
    ) -> ToolAnswer:
        routed = self._route(request)
        return handler(routed) if isinstance(routed, ToolCallRequest) else routed

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolAnswer]]
    ) -> ToolAnswer:
        await self._prepared(request.state)
        if request.tool_call["name"] == LOAD_SKILL:
            routed = await asyncio.to_thread(self._route, request)
        else:
            routed = self._route(request)
        return await handler(routed) if isinstance(routed, ToolCallRequest) else routed

    def _enabled(self) -> list[Skill]:
        disabled = current_context().disabled
        return [skill for skill in self.library if skill.name not in disabled]

    def _active(self, state: Mapping[str, Any]) -> list[Skill]:
        names = set(state.get("active_skills", ())).difference(current_context().disabled)
        return [self.library[name] for name in sorted(names) if name in self.library]

    async def _prepared(self, state: Mapping[str, Any]) -> None:
        """After a restart a lazy skill must connect again, which would block the event loop."""
        if any(skill.lazy for skill in self._active(state)):
            await asyncio.to_thread(self.bound_tools, state)

    def _question(self, state: SkillState) -> tuple[str, list[Skill], list[PastTurn]]:
        self.library.refresh()
        history = [PastTurn(**turn) for turn in state.get("skill_turns", ())]
        # What the model used says more about the last turn than what was chosen for it.
        owners = map(self.library.owner, tools_called_last_turn(state["messages"]))
        if history and (used := list(dict.fromkeys(filter(None, owners)))):
            history[-1] = PastTurn(history[-1].message, used)
        return latest_message(state), self._enabled(), history

    def _begin(
        self, message: str, history: Sequence[PastTurn], selection: Selection, runtime: Runtime[Any]
    ) -> dict[str, Any]:
        context = current_context()
        pinned = {self.library[name].name: "pinned" for name in context.pinned}
        replaced = self.library.replaced_by(selection.parts)
        chosen = {name: why for name, why in selection.reasons.items() if name not in replaced}
        reasons = self._activate({**chosen, **pinned})
        self._announce(reasons, runtime.stream_writer)
        turns = [*history, PastTurn(message[:_MESSAGE_CHARACTERS_KEPT], list(chosen))]
        return {
            "active_skills": list(reasons),
            "skill_reasons": reasons,
            "skill_ranking": list(selection.ranking),
            "skill_parts": [list(pair) for pair in selection.parts.items()],
            "skills_in_doubt": selection.doubt is not None,
            "skill_turns": [
                {"message": turn.message, "skills": list(turn.skills)}
                for turn in turns[-_TURNS_KEPT:]
            ],
        }

    def _activate(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """The chosen skills and those they need, each with its reason and its tools ready."""
        disabled = current_context().disabled
        reasons = {
            name: reason
            for name, reason in chosen.items()
            if name in self.library and name not in disabled
        }
        for need, name in self.library.with_needs(reasons, disabled).items():
            reasons[need] = f"needed by {name}"
        for name in reasons:
            self.library[name].prepare()
        return reasons

    def _announce(self, reasons: Mapping[str, str], write: Callable[[Any], None]) -> None:
        choices = (
            SkillChoice(name, reason, tuple(self.library[name].tool_names))
            for name, reason in reasons.items()
            if name in self.library
        )
        write(SkillsChosen(tuple(choices)))

    def _equipped(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        active = self._active(request.state)
        limit = instruction_limit((request.model.profile or {}).get("max_input_tokens"))
        taken = {tool.name for tool in request.tools if isinstance(tool, BaseTool)}
        tools = [*request.tools]
        tools += [tool for tool in self.bound_tools(request.state) if tool.name not in taken]
        if readable := [skill for skill in active if has_more_to_read(skill, limit)]:
            tools.append(file_reader(readable))
        if loadable := self._loadable(request.state):
            tools.append(load_skill_schema(loadable))
        if text := guidance(active, limit) if active or tools else NO_TOOLS:
            request = request.override(system_message=_extended(request.system_message, text))
        return reminded(request.override(tools=tools), active, self._insist)

    def _loadable(self, state: Mapping[str, Any]) -> list[str]:
        active = state.get("active_skills", ())
        # Where it should write a program, a small model would rather load any skill at all.
        suits = active and self.library.owner(RUN_CODE) not in active
        if self._offer_loading == "in_doubt":
            suits = suits and state.get("skills_in_doubt")
        if self._offer_loading == "never" or not (suits or self._offer_loading == "always"):
            return []
        names = [skill.name for skill in self._enabled() if skill.name not in active]
        if len(names) > _LOADABLE_NAMED:
            return sorted(set(names).intersection(state.get("skill_ranking", ())))
        return names

    def _route(self, request: ToolCallRequest) -> ToolCallRequest | ToolAnswer:
        """The request with its tool, or the answer when no tool is to run."""
        name, state = request.tool_call["name"], request.state
        if request.tool is not None:
            return request
        if tool := next((tool for tool in self.bound_tools(state) if tool.name == name), None):
            return request.override(tool=tool)
        if name == READ_SKILL_FILE:
            return request.override(tool=file_reader(self._active(state)))
        if name == LOAD_SKILL and self._offer_loading != "never":
            return self._load(request)
        owner = self.library.owner(name)
        if owner is None:
            return request  # Perhaps another middleware's. If nobody's, the tool node says so.
        if owner in current_context().disabled:
            return _answer(request, f"The user has switched off the {owner} skill.", "error")
        if reason := self.library[owner].unavailable():
            return _answer(request, f"The {owner} skill cannot be used. {reason}", "error")
        advice = f' Call load_skill("{owner}") first.' if self._offer_loading != "never" else ""
        return _answer(request, f"{name} was not run: its skill is not active.{advice}", "error")

    def _load(self, request: ToolCallRequest) -> ToolAnswer:
        asked = str(request.tool_call["args"].get("name", ""))
        enabled = [skill.name for skill in self._enabled()]
        names = [asked] if asked in enabled else names_in_reply(asked, enabled)
        if not names:
            choices = ", ".join(self._loadable(request.state)) or "none"
            return _answer(
                request, f"No skill {asked!r} can be loaded. Others: {choices}.", "error"
            )
        added = self._activate(dict.fromkeys(names, "loaded by the agent"))
        before = request.state.get("skill_reasons", {})
        self._announce({**before, **added, **before}, request.runtime.stream_writer)
        tools = ", ".join(tool.name for name in added for tool in self.library[name].tools)
        text = f"Loaded {', '.join(added)}." + (f" Now you can call: {tools}." if tools else "")
        return Command(
            update={
                "active_skills": {"add": list(added)},
                "skill_reasons": {"add": added},
                "messages": [_answer(request, text)],
            }
        )


def _has_hints(skill: Skill) -> bool:
    return type(skill).hint is not Skill.hint


def _answer(
    request: ToolCallRequest, text: str, status: Literal["success", "error"] = "success"
) -> ToolMessage:
    call = request.tool_call
    return ToolMessage(text, name=call["name"], tool_call_id=call["id"], status=status)


def _extended(system: SystemMessage | None, text: str) -> SystemMessage:
    if system is None:
        return SystemMessage(text)
    if isinstance(system.content, str):
        return system.model_copy(update={"content": f"{system.content}\n\n{text}"})
    return system.model_copy(update={"content": [*system.content, {"type": "text", "text": text}]})
