"""A small model uses `load_skill` badly. It asks for a skill by calling a tool that it lacks."""

from collections.abc import Mapping
from typing import Any

from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import AIMessage
from langgraph.types import Command

from skillgraph.middleware.base import ModelCalls, ModelWrapper, Request, reply_of
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.skills.state import added_skills

LACKS_TOOL = "lacks_tool"
"""In the metadata of a reply whose call names none of the request's tools."""
_MAX_LOADS_A_STEP = 2


class MissingToolsMiddleware(ModelWrapper):
    """Loads the skill, and has the model take the step again. It goes before the skill middleware.

    The first try is dropped, since the model wrote it without seeing the tool or its instructions.
    """

    blocks = True

    def __init__(self, skills: SkillMiddleware) -> None:
        self._skills = skills

    def wrap_model(self, request: Request) -> ModelCalls:
        response = yield request
        loaded: dict[str, str] = {}
        for _ in range(_MAX_LOADS_A_STEP):
            state: Any = request.state
            if not (names := self.wanted(reply_of(response), state)):
                break
            *earlier, last = request.messages
            added, last = self._skills.load(names, state, last)
            loaded |= added
            messages, reasons = [*earlier, last], state.get("skill_reasons", {}) | added
            state = {**state, "messages": messages, "skill_reasons": reasons}
            request = request.override(messages=messages, state=state)
            response = yield request
        if not loaded:
            return response
        update = {**added_skills(loaded), "messages": request.messages[-1:]}
        return ExtendedModelResponse(response, Command(update=update))

    def wanted(self, reply: AIMessage, state: Mapping[str, Any]) -> list[str]:
        """The skill that has the tool, or else the one most like it, unless that is loaded."""
        if not reply.response_metadata.get(LACKS_TOOL):
            return []
        call, skills = reply.tool_calls[0], self._skills.enabled()
        if owner := self._skills.library.owner(call["name"]):
            best = [owner]
        else:
            # The thought restates the need in English, so it may match where the message did not.
            thought = reply.additional_kwargs.get("reasoning_content", "")
            words = " ".join([call["name"], *map(str, call["args"].values())]).replace("_", " ")
            best = self._skills.selector.select(f"{thought} {words}", skills).skills[:1]
        loaded = self._skills.loaded(state)
        return [skill.name for skill in skills if skill.name in best and skill not in loaded]
