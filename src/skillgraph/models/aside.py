"""Marks for the model calls and messages that are the agent's own, and no part of the chat."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage
    from langchain_core.runnables import RunnableConfig

# LangGraph's message stream reads the tag, and AG-UI's adapter the metadata.
ASIDE: "RunnableConfig" = {
    "tags": ["nostream"],
    "metadata": {"emit-messages": False, "emit-tool-calls": False},
}
CHOOSING: "RunnableConfig" = {**ASIDE, "run_name": "select_skills"}

IS_NOTE = "is_note"
"""Marks a message in the user's role that the agent wrote, such as a skill's instructions."""


def is_summary(message: "BaseMessage") -> bool:
    """LangChain's middleware saves a summary in the user's role."""
    return message.additional_kwargs.get("lc_source") == "summarization"
