"""Learn from each turn in the background, and bring what was learned to later ones."""

import asyncio
import json
import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from langchain.agents.middleware import AgentState
from langchain.tools import ToolRuntime
from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langgraph.runtime import Runtime
from typing_extensions import TypedDict

from skillgraph.context import DEFAULT_USER, context_value
from skillgraph.errors import SkillgraphError
from skillgraph.middleware.base import (
    Request,
    RequestEditor,
    last_turn,
)
from skillgraph.middleware.flags import OWN_TOOL, ToolboxError, flagged
from skillgraph.middleware.notes import news, noted, with_notes
from skillgraph.toolbox.workflows.learning import Episode, Stages, episode_of, learn
from skillgraph.toolbox.workflows.store import Workflows

logger = logging.getLogger(__name__)

MAX_WAITING_TURNS = 100
_MAX_FOUND = 10
_AUTHOR = "workflows"
_HEADING = "Your notes from a similar job. Follow the steps if they fit this one."


class _Found(TypedDict):
    id: str
    objective: str


class WorkflowMiddleware(RequestEditor):
    """Keeps guides in the agent's store, for the user that the run's context names.

    Args:
        model: The model of each stage that has none of its own. By default, the agent's.
        classify: Says whether a turn was a reusable procedure.
        extract: Names its objective, and says whether it succeeded.
        create: Writes a new guide.
        merge: Adds to the guide of a similar workflow.
        learn: If False, the guides are used but never changed.
        inject: How many of the nearest guides are sent with the message. 0 for none.
        min_similarity: The cosine below which a guide counts as unrelated.
        offer_tools: Whether the agent has `find_workflows` and `get_workflow_guide`.
        user_field: The field of the context that names the user.
    """

    def __init__(
        self,
        model: BaseChatModel | None = None,
        *,
        classify: BaseChatModel | None = None,
        extract: BaseChatModel | None = None,
        create: BaseChatModel | None = None,
        merge: BaseChatModel | None = None,
        learn: bool = True,
        inject: int = 1,
        min_similarity: float = 0.35,
        offer_tools: bool = True,
        user_field: str = "user",
    ) -> None:
        self.inject, self.min_similarity, self.user_field = inject, min_similarity, user_field
        self.learn = learn
        self.tools = self._tools() if offer_tools else []
        self._stage_models = [stage or model for stage in (classify, extract, create, merge)]
        self._agent_model: BaseChatModel | None = None
        # One thread, so that two similar turns merge and do not race to create two guides.
        self._learner = ThreadPoolExecutor(1, thread_name_prefix="workflows")
        self._waiting: list[Future[None]] = []
        self._lock = threading.Lock()

    def wait(self, timeout: float | None = None) -> bool:
        """Block until the turns so far are learned from. False if the time ran out."""
        return not wait(list(self._waiting), timeout).not_done

    def before_agent(self, state: AgentState[Any], runtime: Runtime[Any]) -> dict[str, Any]:
        turn = last_turn(state["messages"])
        workflows = self._workflows(runtime)  # a missing store is a fault in the program: raise
        try:
            near = workflows.search(turn[0].text if turn else "", self.inject, self.min_similarity)
        except Exception as error:
            logger.warning("No workflow guide was looked up: %s", error)
            near = []
        if not turn:
            return {}
        guides = {w.id: f"{_HEADING}\n{w.guide}" for w in near if w.successes >= w.failures}
        note = news(guides, state["messages"][: -len(turn)], _AUTHOR)
        return {"messages": [noted(turn[0], _AUTHOR, note)]}

    async def abefore_agent(self, state: AgentState[Any], runtime: Runtime[Any]) -> dict[str, Any]:
        return await asyncio.to_thread(self.before_agent, state, runtime)

    def edit(self, request: Request) -> Request:
        self._agent_model = request.model
        return request.override(messages=with_notes(request.messages, _AUTHOR))

    def after_agent(self, state: AgentState[Any], runtime: Runtime[Any]) -> None:
        try:
            if self.learn and (episode := episode_of(last_turn(state["messages"]))):
                self._queue(episode, self._workflows(runtime))
        except Exception as error:
            logger.warning("Nothing was learned from this turn: %s", error)

    async def aafter_agent(self, state: AgentState[Any], runtime: Runtime[Any]) -> None:
        self.after_agent(state, runtime)

    def _queue(self, episode: Episode, workflows: Workflows) -> None:
        if self._agent_model is None:  # other middleware answered in the model's place
            return
        stages = Stages(*(model or self._agent_model for model in self._stage_models))
        with self._lock:
            self._waiting = [future for future in self._waiting if not future.done()]
            if len(self._waiting) >= MAX_WAITING_TURNS:
                raise ToolboxError(f"{MAX_WAITING_TURNS} turns are waiting already.")
            self._waiting.append(self._learner.submit(_learn_quietly, episode, workflows, stages))

    def _workflows(self, runtime: Runtime[Any] | ToolRuntime[Any, Any]) -> Workflows:
        if runtime.store is None:
            raise ToolboxError(
                "Workflows need a store. Pass store=open_memory().store to create_agent."
            )
        user = context_value(runtime.context, self.user_field)
        return Workflows(runtime.store, DEFAULT_USER if user is None else str(user))

    def _tools(self) -> list[BaseTool]:
        def find_workflows(query: str, runtime: ToolRuntime[Any, Any], k: int = 3) -> str:
            """Find guides from earlier jobs. Gives each one's id and objective."""
            try:
                near = self._workflows(runtime).search(
                    query, min(k, _MAX_FOUND), self.min_similarity
                )
            except SkillgraphError as error:
                raise ToolException(str(error)) from error
            # As text: LangChain would send an empty list as no content, which providers refuse.
            found = [_Found(id=workflow.id, objective=workflow.objective) for workflow in near]
            return json.dumps(found, ensure_ascii=False)

        def get_workflow_guide(id: str, runtime: ToolRuntime[Any, Any]) -> str:
            """Read a guide's steps."""
            try:
                return self._workflows(runtime).get(id).guide
            except SkillgraphError as error:
                raise ToolException(str(error)) from error

        metadata = {**OWN_TOOL, "from_code": True, "read_only": True}
        find, get = (
            StructuredTool.from_function(function, metadata=metadata, handle_tool_error=True)
            for function in (find_workflows, get_workflow_guide)
        )
        return [flagged(find, output_schema=list[_Found]), get]


def _learn_quietly(episode: Episode, workflows: Workflows, stages: Stages) -> None:
    try:
        learn(episode, workflows, stages)
    except Exception as error:
        logger.warning("Nothing was learned from this turn: %s", error)
