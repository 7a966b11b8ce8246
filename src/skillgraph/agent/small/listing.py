"""A tool as one line of a small model's prompt, where its JSON schema would be several."""

import json
from typing import Any

from langchain_core.tools import BaseTool

from skillgraph.middleware.schemas import input_schema
from skillgraph.toolbox.code.signatures import parameters

Tool = BaseTool | dict[str, Any]


def spec_of(tool: Tool) -> dict[str, Any]:
    if not isinstance(tool, BaseTool):
        return dict(tool.get("function", tool))
    return {"name": tool.name, "description": tool.description, "parameters": input_schema(tool)}


def line(tool: Tool) -> str:
    """Such as `- forecast(city, days: int=3): Get the weather.` Text is the usual type."""
    spec = spec_of(tool)
    listed, notes = [], [spec.get("description", "")]
    for each in parameters(spec.get("parameters", {})):
        kind = each.type.replace("Literal[", "[")
        typed = each.name if kind == "str" else f"{each.name}: {kind}"
        default = json.dumps(each.schema.get("default"), ensure_ascii=False)
        listed.append(typed if each.required else f"{typed}={default}")
        if description := each.schema.get("description"):
            notes.append(f"{each.name}: {description}")
    return f"- {spec['name']}({', '.join(listed)}): {' '.join(' '.join(notes).split())}"
