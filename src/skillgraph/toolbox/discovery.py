"""Show the model the few tools that fit the question, and let it search for more."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware import AgentState
from langchain.agents.middleware.types import OmitFromInput
from langchain.tools import ToolRuntime
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.runtime import Runtime
from langgraph.types import Command, Overwrite

from skillgraph.models.aside import ASIDE
from skillgraph.models.replies import whole_text
from skillgraph.retrieval import Index
from skillgraph.retrieval.names import names_in_reply
from skillgraph.retrieval.vectors import Encoder
from skillgraph.toolbox.code.call_log import program_calls
from skillgraph.toolbox.flags import OWN_TOOL, ToolboxError, has_flag, require_tool
from skillgraph.toolbox.hooks import ToolGate, last_turn

logger = logging.getLogger(__name__)

# The question comes last. Given the message last, a small model answers the message instead.
_CHOOSE = """Tools:
{menu}

Message: {message}

Which of the tools does this message need? Reply with their names only, or "none"."""


def _union(first: Iterable[str], second: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*first, *second]))


class DiscoveryState(AgentState[Any]):
    discovered_tools: NotRequired[Annotated[list[str], OmitFromInput, _union]]


class DiscoveryMiddleware(ToolGate):
    """Hides the discoverable ones among `tools` until a message or `search_tools` finds them.

    Args:
        tools: The catalogue. A `Toolbox` fills it in. Tools outside it are left alone.
        model: Chooses from the tools' descriptions. Without one, or if it fails, embeddings do.
        k: How many tools a message or a search brings into view.
        keep: How many tools of earlier turns stay in view, for follow-ups.
        min_similarity: The cosine below which a tool counts as unrelated.
    """

    state_schema = DiscoveryState

    def __init__(
        self,
        tools: Sequence[BaseTool] = (),
        *,
        model: BaseChatModel | None = None,
        k: int = 3,
        keep: int = 4,
        min_similarity: float = 0.2,
        encoder: Encoder | None = None,
    ) -> None:
        if k < 1 or keep < 0:
            raise ToolboxError(
                f"k is {k} and keep is {keep}. Use k of 1 or more, keep of 0 or more."
            )
        for tool in tools:
            require_tool(tool)
        self.model, self.k, self.keep = model, k, keep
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
            keep=self.keep,
            min_similarity=self.min_similarity,
            encoder=self.encoder,
        )
        copy._usable = usable
        return copy

    def objection(self, tool: BaseTool, state: Any, context: Any) -> str | None:
        if tool.name in self._catalogue and tool.name not in state.get("discovered_tools", ()):
            return f"{tool.name} is not loaded. Find it with search_tools first."
        return None

    def before_agent(self, state: DiscoveryState, runtime: Runtime[Any]) -> dict[str, Any] | None:
        if not (turn := last_turn(state["messages"])):
            return None
        chosen = self._choose(turn[0].text, runtime.context)
        earlier = state.get("discovered_tools", [])
        used = _tools_used(last_turn(state["messages"][: -len(turn)]))
        by_use = sorted(earlier, key=lambda name: name not in used)
        kept = [name for name in by_use if name not in chosen][: self.keep]
        return {"discovered_tools": Overwrite([*chosen, *kept])}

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
        message = ToolMessage(text, tool_call_id=runtime.tool_call_id)
        return Command(update={"discovered_tools": found, "messages": [message]})


def _summary(tool: BaseTool) -> str:
    return " ".join(tool.description.split("\n\n")[0].split())


def _tools_used(turn: Sequence[AnyMessage]) -> set[str]:
    used: set[str] = set()
    for message in turn:
        if isinstance(message, AIMessage):
            used.update(call["name"] for call in message.tool_calls)
        elif isinstance(message, ToolMessage):
            used.update(call["tool"] for call in program_calls(message))
    return used
