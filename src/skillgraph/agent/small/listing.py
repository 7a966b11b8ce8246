"""A tool as one line of a small model's prompt, where its JSON schema would be several."""

import json
from typing import Any

from langchain_core.tools import BaseTool

from skillgraph.toolbox.code.signatures import type_name
from skillgraph.toolbox.schemas import input_schema, resolved

Tool = BaseTool | dict[str, Any]


def spec_of(tool: Tool) -> dict[str, Any]:
    if not isinstance(tool, BaseTool):
        return dict(tool.get("function", tool))
    return {"name": tool.name, "description": tool.description, "parameters": input_schema(tool)}


def line(tool: Tool) -> str:
    """Such as `- forecast(city, days: int=3): Get the weather.` Text is the usual type."""
    spec = spec_of(tool)
    root = spec.get("parameters", {})
    schema = resolved(root, root)
    properties, required = schema.get("properties", {}), schema.get("required", ())
    listed, notes = [], [spec.get("description", "")]
    for name in sorted(properties, key=lambda name: name not in required):
        declared = resolved(properties[name], root)
        kind = type_name(declared, root).replace("Literal[", "[")
        typed = name if kind == "str" else f"{name}: {kind}"
        default = json.dumps(declared.get("default"), ensure_ascii=False)
        listed.append(typed if name in required else f"{typed}={default}")
        notes += [f"{name}: {declared['description']}"] if declared.get("description") else []
    return f"- {spec['name']}({', '.join(listed)}): {' '.join(' '.join(notes).split())}"


def unknown_arguments(tool: BaseTool, arguments: dict[str, Any]) -> list[str]:
    schema = resolved(input_schema(tool), input_schema(tool))
    if schema.get("additionalProperties", "properties" not in schema):
        return []
    return [name for name in arguments if name not in schema.get("properties", {})]
