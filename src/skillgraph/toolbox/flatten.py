"""Show nested arguments to the model flat; rebuild and validate them before the call."""

from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.prebuilt.tool_node import ToolCallRequest

from skillgraph.toolbox.flags import ToolboxError
from skillgraph.toolbox.flat_schema import FlatSchema
from skillgraph.toolbox.hooks import CallEditor, Request, refusal
from skillgraph.toolbox.schemas import Mismatch, argument_problems, input_schema, per_tool


@per_tool
def _flat(tool: BaseTool) -> FlatSchema:
    return FlatSchema(input_schema(tool))


@per_tool
def _stand_in(tool: BaseTool) -> BaseTool:
    """What the model is shown. Calls still go to the real tool, which has the same name."""
    return StructuredTool(
        name=tool.name,
        description=tool.description,
        args_schema=_flat(tool).schema,
        metadata=tool.metadata,
        extras=tool.extras,
    )


def _is_nested(tool: BaseTool | dict[str, Any] | None) -> bool:
    return isinstance(tool, BaseTool) and _flat(tool).is_nested


class FlattenMiddleware(CallEditor):
    """Flattens every bound tool that has nested arguments. The tools themselves do not change."""

    def edit(self, request: Request) -> Request:
        return request.override(
            tools=[
                _stand_in(tool) if isinstance(tool, BaseTool) and _is_nested(tool) else tool
                for tool in request.tools
            ]
        )

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolMessage:
        if request.tool is None or not _is_nested(request.tool):
            return request
        flat = _flat(request.tool)
        try:
            arguments = flat.rebuild(request.tool_call["args"])
        except ToolboxError as error:
            return refusal(request, f"Invalid arguments. {error}.")
        if problems := argument_problems(request.tool, arguments):
            named = (str(Mismatch(flat.flat_location(p.location), p.message)) for p in problems)
            return refusal(request, f"Invalid arguments. {'; '.join(dict.fromkeys(named))}.")
        return request.override(tool_call={**request.tool_call, "args": arguments})
