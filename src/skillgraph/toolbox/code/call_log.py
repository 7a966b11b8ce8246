"""Read back the tool calls that a program made, from its result's artifact."""

from typing import Any

from langchain_core.messages import ToolMessage

from skillgraph.toolbox.code.fences import RUN_CODE


def program_calls(result: ToolMessage) -> list[dict[str, Any]]:
    """The entries of `ToolHost.log`. Any other tool's result has none."""
    if result.name != RUN_CODE or not isinstance(result.artifact, dict):
        return []
    return list(result.artifact.get("calls", ()))
