"""What a run's stream does not show: what the model was told and offered, and what it cost."""

from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import LLMResult
from langgraph.config import get_stream_writer

from skillgraph.events import Retract, Turn, Usage
from skillgraph.models.aside import CHOOSING


class Observer(BaseCallbackHandler):
    """A callback, so that it also counts the model calls that middleware makes."""

    run_inline = True
    ignore_chain = True

    def __init__(self, turn: Turn) -> None:
        self.usage, self.recorded = turn.usage, turn.recorded
        self.instructions: list[str] = []
        self.offered: set[str] = set()

    def on_chat_model_start(
        self, serialized: dict[str, Any], messages: list[list[BaseMessage]], **run: Any
    ) -> None:
        if (run.get("metadata") or {}).get("langgraph_node") != "model":
            return
        if run.get("name") == CHOOSING["run_name"]:
            return
        get_stream_writer()(Retract())  # if this is a second try, the first was a draft
        told = (message.text for message in messages[0] if message.type == "system")
        self.instructions += [text for text in told if text not in self.instructions]
        for tool in (run.get("invocation_params") or {}).get("tools") or ():
            if isinstance(tool, dict):
                self.offered.add(tool.get("function", tool).get("name"))

    def on_llm_end(self, response: LLMResult, **_: Any) -> None:
        message = getattr(response.generations[0][0], "message", AIMessage(""))
        tokens, before = message.usage_metadata or {}, self.usage
        self.usage = Usage(
            before.input_tokens + tokens.get("input_tokens", 0),
            before.output_tokens + tokens.get("output_tokens", 0),
            before.model_calls + 1,
            before.cached_tokens + (tokens.get("input_token_details", {}).get("cache_read") or 0),
        )
        is_recorded = bool(message.response_metadata.get("recorded"))
        self.recorded = is_recorded and (self.recorded or before.model_calls == 0)
