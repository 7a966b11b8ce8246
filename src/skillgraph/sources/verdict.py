"""Both checks of a reply, and which of their findings the user is warned of."""

from collections.abc import Sequence
from dataclasses import replace

from langchain_core.messages import BaseMessage
from langchain_core.tools import BaseTool

from skillgraph.events import Source
from skillgraph.sources.deeds import false_claims
from skillgraph.sources.tracing import trace


def sources_of(
    reply: str,
    messages: Sequence[BaseMessage],
    tools: Sequence[BaseTool] = (),
    *,
    had_tools: bool = True,
) -> list[Source]:
    """Without tools a figure can only be general knowledge, so then it is listed but not marked."""
    figures = [
        replace(source, marked=had_tools and source.origin == "nowhere")
        for source in trace(reply, messages)
    ]
    claims = false_claims(reply, messages, tools)
    return figures + [Source(claim, "deed", "nowhere", marked=True) for claim in claims]
