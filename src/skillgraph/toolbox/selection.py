"""Choose which tools the model has: by the run's context, or by discovery from the question."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware import AgentState, ToolCallRequest
from langchain.agents.middleware.types import OmitFromInput
from langchain.tools import ToolRuntime
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.runtime import Runtime
from langgraph.types import Command

from skillgraph.context import context_value
from skillgraph.middleware.base import CallGuard, Request, RequestEditor, last_turn, refusal
from skillgraph.middleware.flags import OWN_TOOL, ToolboxError, has_flag, require_tool
from skillgraph.middleware.notes import ADDS_TOOLS, START, arrivals, marked
from skillgraph.models.aside import ASIDE
from skillgraph.models.replies import whole_text
from skillgraph.retrieval import Index
from skillgraph.retrieval.names import names_in_reply
from skillgraph.retrieval.vectors import Encoder

logger = logging.getLogger(__name__)

_DISCOVERED = "discovered_tools"  # In the state, and on the message that brought them.
# The question comes last. Given the message last, a small model answers the message instead.
_CHOOSE = """Tools:
{menu}

Message: {message}

Which of the tools does this message need? Reply with their names only, or "none"."""


class ToolGate(RequestEditor, CallGuard):
    """One rule both hides a tool and refuses calls to it, so the two cannot disagree."""

    def objection(self, tool: BaseTool, state: Any, context: Any) -> str | None:
        """Why the tool may not be used now, or None if it may."""
        raise NotImplementedError

    def edit(self, request: Request) -> Request:
        state, context = request.state, request.runtime.context
        return request.override(
            tools=[
                tool
                for tool in request.tools
                if isinstance(tool, dict) or not self.objection(tool, state, context)
            ]
        )

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolMessage:
        if request.tool is None:
            return request
        reason = self.objection(request.tool, request.state, request.runtime.context)
        return refusal(request, reason) if reason else request


class ContextToolsMiddleware(ToolGate):
    """Allows the tools that the context names in `field`: all if that is None or absent."""

    def __init__(self, field: str = "tools") -> None:
        self.field = field

    def allows(self, tool: BaseTool, context: Any) -> bool:
        names = context_value(context, self.field)
        if names is None or has_flag(tool, "toolbox"):
            return True
        if isinstance(names, str) or not all(isinstance(name, str) for name in names):
            raise ToolboxError(
                f"The context's {self.field} is {names!r}. Give a list of names, like ['weather']."
            )
        return tool.name in names

    def objection(self, tool: BaseTool, state: Any, context: Any) -> str | None:
        return None if self.allows(tool, context) else f"{tool.name} is not allowed in this run."


def _union(first: Iterable[str], second: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*first, *second]))


class DiscoveryState(AgentState[Any]):
    discovered_tools: NotRequired[Annotated[list[str], OmitFromInput, _union]]


class DiscoveryMiddleware(ToolGate):
    """Hides the discoverable ones among `tools` until a message or `search_tools` finds them.

    A tool that was found stays for the rest of the thread, so each request extends the one before.
    LangChain's `ToolSearchMiddleware` does not choose from the question, lets a hidden tool run,
    and keeps private the list of tools found.

    Args:
        tools: The catalogue. A `Toolbox` fills it in. Tools outside it are left alone.
        model: Chooses from the tools' descriptions. Without one, or if it fails, embeddings do.
        k: How many tools a message or a search brings into view.
        min_similarity: The cosine below which a tool counts as unrelated.
    """

    state_schema = DiscoveryState

    def __init__(
        self,
        tools: Sequence[BaseTool] = (),
        *,
        model: BaseChatModel | None = None,
        k: int = 3,
        min_similarity: float = 0.2,
        encoder: Encoder | None = None,
    ) -> None:
        if k < 1:
            raise ToolboxError(f"k is {k}. Use 1 or more.")
        for tool in tools:
            require_tool(tool)
        self.model, self.k = model, k
        self.min_similarity, self.encoder = min_similarity, encoder
        self._catalogue = {tool.name: tool for tool in tools if has_flag(tool, "discoverable")}
        self._usable: Callable[[BaseTool, Any], bool] = lambda tool, context: True
        self.tools = [
            StructuredTool.from_function(
                self._search_tools,
                name="search_tools",
                description="Find more tools, when none of yours can do the job.",
                metadata=OWN_TOOL,
            )
        ]

    def over(
        self, tools: Sequence[BaseTool], usable: Callable[[BaseTool, Any], bool]
    ) -> "DiscoveryMiddleware":
        """A copy that also covers `tools`, and finds only those usable in the run's context."""
        copy = DiscoveryMiddleware(
            [*self._catalogue.values(), *tools],
            model=self.model,
            k=self.k,
            min_similarity=self.min_similarity,
            encoder=self.encoder,
        )
        copy._usable = usable
        return copy

    def objection(self, tool: BaseTool, state: Any, context: Any) -> str | None:
        if tool.name in self._catalogue and tool.name not in state.get(_DISCOVERED, ()):
            return f"{tool.name} is not loaded. Find it with search_tools first."
        return None

    def edit(self, request: Request) -> Request:
        """List the tools in the order of their arrival, with those that skills have added."""
        request = super().edit(request)
        state: Any = request.state
        messages, added = [], arrivals(request.messages)
        for place, message in enumerate(request.messages):
            marks = message.additional_kwargs
            names = [name for name in marks.get(_DISCOVERED, ()) if name not in added]
            added |= dict.fromkeys(names, place)
            adds = {ADDS_TOOLS: [*marks.get(ADDS_TOOLS, ()), *names]}
            messages.append(marked(message, **adds) if names else message)
        ranks = {name: rank for rank, name in enumerate(state.get(_DISCOVERED, ()))}

        def arrival(tool: object) -> tuple[int, int]:
            name = getattr(tool, "name", "")
            return added.get(name, START), ranks.get(name, -1)

        return request.override(messages=messages, tools=sorted(request.tools, key=arrival))

    def before_agent(self, state: DiscoveryState, runtime: Runtime[Any]) -> dict[str, Any] | None:
        if not (turn := last_turn(state["messages"])):
            return None
        chosen = self._choose(turn[0].text, runtime.context)
        if not (new := [name for name in chosen if name not in state.get("discovered_tools", ())]):
            return None
        return {_DISCOVERED: new, "messages": [marked(turn[0], **{_DISCOVERED: new})]}

    async def abefore_agent(
        self, state: DiscoveryState, runtime: Runtime[Any]
    ) -> dict[str, Any] | None:
        return await asyncio.to_thread(self.before_agent, state, runtime)

    def _choose(self, message: str, context: Any) -> list[str]:
        candidates = self._candidates(context)
        if self.model is None or not candidates:
            return self._nearest(message, candidates)
        menu = "\n".join(f"{name}: {_summary(tool)}" for name, tool in candidates.items())
        prompt = _CHOOSE.format(menu=menu, message=message)
        try:
            reply = whole_text(self.model.invoke(prompt, ASIDE))
        except Exception as error:
            logger.warning("The discovery model failed, so embeddings chose the tools: %s", error)
            return self._nearest(message, candidates)
        return names_in_reply(reply, list(candidates))[: self.k]

    def _candidates(self, context: Any) -> dict[str, BaseTool]:
        return {
            name: tool
            for name, tool in self._catalogue.items()
            if (has_flag(tool, "native") or has_flag(tool, "from_code"))
            and self._usable(tool, context)
        }

    @cached_property
    def _index(self) -> Index:
        texts = {
            name: f"{re.sub('[_-]', ' ', name)}: {tool.description}"
            for name, tool in self._catalogue.items()
        }
        return Index(texts, self.encoder)

    def _nearest(self, query: str, candidates: dict[str, BaseTool]) -> list[str]:
        if not candidates:
            return []
        hits = self._index.search(query, k=len(self._catalogue))
        related = [hit.name for hit in hits if hit.similarity >= self.min_similarity]
        return [name for name in _union([query.strip()], related) if name in candidates][: self.k]

    def _search_tools(self, query: str, runtime: ToolRuntime[Any, Any]) -> Command[Any]:
        found = self._nearest(query, self._candidates(runtime.context))
        lines = [f"{name}: {_summary(self._catalogue[name])}" for name in found]
        text = "\n".join(["You can now use:", *lines]) if found else "No tool fits those words."
        new = [name for name in found if name not in runtime.state.get(_DISCOVERED, ())]
        message = marked(ToolMessage(text, tool_call_id=runtime.tool_call_id), **{_DISCOVERED: new})
        return Command(update={_DISCOVERED: new, "messages": [message]})


def _summary(tool: BaseTool) -> str:
    return " ".join(tool.description.split("\n\n")[0].split())
