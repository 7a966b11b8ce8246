"""Describe a tool to the model as a typed Python function."""

import builtins
import json
import keyword
import re
from typing import Any

from langchain_core.tools import BaseTool

from skillgraph.toolbox.schemas import (
    Schema,
    alternatives,
    input_schema,
    output_schema,
    per_tool,
    resolved,
)

_MAX_DEPTH = 5  # also where a recursive type is cut off
_SIMPLE = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def identifier(name: str) -> str:
    """`get-weather` and `from` are fine in JSON, but not in Python."""
    name = re.sub(r"\W|^(?=\d)", "_", name)
    return f"{name}_" if keyword.iskeyword(name) else name


def function_name(tool: BaseTool) -> str:
    """A tool called `sum` would be hidden by Python's own."""
    name = identifier(tool.name)
    return f"{name}_" if hasattr(builtins, name) else name


@per_tool
def parameters(tool: BaseTool) -> dict[str, str]:
    """Each parameter's Python name and real name, required ones first."""
    schema = resolved(input_schema(tool), input_schema(tool))
    required = schema.get("required", ())
    names: dict[str, str] = {}
    for name in sorted(schema.get("properties", {}), key=lambda name: name not in required):
        spelled = identifier(name)
        while spelled in names:
            spelled += "_"
        names[spelled] = name
    return names


@per_tool
def header(tool: BaseTool) -> str:
    root = input_schema(tool)
    schema = resolved(root, root)
    listed = []
    for spelled, name in parameters(tool).items():
        declared = resolved(schema["properties"][name], root)
        text = f"{spelled}: {type_name(declared, root)}"
        if name not in schema.get("required", ()):
            text += f" = {declared['default']!r}" if "default" in declared else " = ..."
        listed.append(text)
    returned = type_name(output_schema(tool), output_schema(tool))
    return f"{function_name(tool)}({', '.join(listed)}) -> {returned}"


@per_tool
def signature(tool: BaseTool) -> str:
    """For example: def weather(city: str) -> {"celsius": float}, and the description."""
    root = input_schema(tool)
    properties = resolved(root, root).get("properties", {})
    notes = [tool.description]
    for spelled, name in parameters(tool).items():
        if description := resolved(properties[name], root).get("description"):
            notes.append(f"{spelled}: {description}")
    docstring = "\n    ".join(" ".join(note.split()) for note in notes)
    return f'def {header(tool)}:\n    """{docstring}"""'


def type_name(declared: Any, root: Schema, depth: int = 0) -> str:
    if depth > _MAX_DEPTH:
        return "Any"
    members = alternatives(resolved(declared, root), root)
    return " | ".join(dict.fromkeys(_member(member, root, depth + 1) for member in members))


def _member(schema: Schema, root: Schema, depth: int) -> str:
    if "const" in schema or "enum" in schema:
        return f"Literal[{', '.join(map(repr, schema.get('enum') or [schema.get('const')]))}]"
    if schema.get("properties"):
        # Written as a dict and not as a class, so that models subscript it.
        fields = []
        for name, declared in schema["properties"].items():
            kind = type_name(declared, root, depth)
            kind = kind if name in schema.get("required", ()) else f"NotRequired[{kind}]"
            fields.append(f"{json.dumps(name, ensure_ascii=False)}: {kind}")
        return f"{{{', '.join(fields)}}}"
    if schema.get("type") == "array":
        return f"list[{type_name(schema.get('items'), root, depth)}]"
    if schema.get("type") == "object":
        return f"dict[str, {type_name(schema.get('additionalProperties'), root, depth)}]"
    return _SIMPLE.get(str(schema.get("type")), "Any")
