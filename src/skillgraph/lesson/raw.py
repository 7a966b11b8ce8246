"""The local model without `chat_model()`, for the lessons that look underneath."""

import json
from collections.abc import Sequence
from importlib.resources import files

import httpx2
from langchain_core.messages import BaseMessage, convert_to_openai_messages
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph.models.transport import LocalTransport


def embedded_client() -> httpx2.Client:
    """Takes a request, whatever its address, to a recording or to the local model."""
    return httpx2.Client(transport=LocalTransport())


def raw_prompt(messages: Sequence[BaseMessage], tools: Sequence[BaseTool] = ()) -> str:
    """The one text that the local model's chat template makes of a request."""
    from jinja2 import Environment

    jinja = Environment()
    jinja.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)  # as llama.cpp's
    template = files("skillgraph.models.embedded").joinpath("smollm3.jinja").read_text("utf-8")
    return jinja.from_string(template).render(
        messages=convert_to_openai_messages(list(messages)),
        tools=[convert_to_openai_tool(tool) for tool in tools],
        add_generation_prompt=True,
    )
