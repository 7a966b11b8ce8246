"""Structured output for a small model: it answers as usual, and then writes that as JSON."""

import json
from typing import Any

from langchain.agents.structured_output import ProviderStrategy
from langchain_core.messages import HumanMessage

from skillgraph.middleware.base import ModelCalls, ModelWrapper, Request, reply_of

FILL_IN = "Give that answer as JSON that follows this schema:\n{schema}"


class StructuredOutputMiddleware(ModelWrapper):
    """Offered the schema beside its tools, a small model fills it in at once, with guesses."""

    def wrap_model(self, request: Request) -> ModelCalls:
        response = yield request.override(response_format=None)
        reply = reply_of(response)
        if reply.tool_calls or request.response_format is None:
            return response
        schema: Any = request.response_format.schema
        form = ProviderStrategy(schema)
        # llama.cpp holds the model to the schema, but does not show it.
        order = HumanMessage(FILL_IN.format(schema=json.dumps(form.schema_spec.json_schema)))
        return (
            yield request.override(
                messages=[*request.messages, reply, order],
                tools=[],
                tool_choice=None,
                response_format=form,
            )
        )
