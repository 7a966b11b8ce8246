"""Configs for model calls that are not the reply, and so must stay out of the user's stream."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from langchain_core.runnables import RunnableConfig

# LangGraph's message stream reads the tag, and AG-UI's adapter the metadata.
ASIDE: "RunnableConfig" = {
    "tags": ["nostream"],
    "metadata": {"emit-messages": False, "emit-tool-calls": False},
}
CHOOSING: "RunnableConfig" = {**ASIDE, "run_name": "select_skills"}
