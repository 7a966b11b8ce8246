"""A model as a tool, for questions that need no lookup."""

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

import skillgraph
from skillgraph.models.aside import ASIDE
from skillgraph.tools.base import read_only_tool


def make_llm_tool(model: BaseChatModel | None = None) -> BaseTool:
    """An `llm_tool` that asks `model`, or else the configured one."""

    @read_only_tool
    def llm_tool(question: str) -> str:
        """Answer a general-knowledge question that needs no lookup."""
        from skillgraph.models.replies import whole_text  # it loads the OpenAI client

        messages = [("system", "Answer in one sentence."), ("user", question)]
        # The tag keeps this side answer out of the stream that the user reads.
        return whole_text((model or skillgraph.chat_model()).invoke(messages, ASIDE))

    return llm_tool


llm_tool = make_llm_tool()
