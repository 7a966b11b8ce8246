"""The tool calls that a program made. They are saved in its result's artifact."""

import json
from collections.abc import Sequence
from typing import Any, TypedDict

from langchain_core.messages import ToolMessage

from skillgraph.toolbox.code.fences import RUN_CODE

LOGGED_CHARS = 500
_MAX_LISTED = 10


class LoggedCall(TypedDict):
    id: str
    tool: str
    args: dict[str, Any]
    result: str
    error: bool
    sample: bool
    seconds: float


def program_calls(result: ToolMessage) -> list[dict[str, Any]]:
    """Each is a `LoggedCall`. Any other tool's result has none."""
    if result.name != RUN_CODE or not isinstance(result.artifact, dict):
        return []
    return list(result.artifact.get("calls", ()))


def do_not_repeat(calls: Sequence[LoggedCall]) -> str:
    """A warning for a model that is about to send its program again."""
    listed = [f"{call['tool']} {json.dumps(call['args'])[:100]}" for call in calls[:_MAX_LISTED]]
    if len(calls) > _MAX_LISTED:
        listed.append(f"and {len(calls) - _MAX_LISTED} more")
    return f"These calls were made already, so do not repeat their effects: {'; '.join(listed)}"
