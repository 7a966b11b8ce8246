"""Describe a tool to the model as a typed Python function."""

import builtins
import json
import keyword
import re
from dataclasses import dataclass
from typing import Any

from langchain_core.tools import BaseTool

from skillgraph.middleware.schemas import input_schema, output_schema, per_tool
from skillgraph.support.json_schema import Schema, alternatives, resolved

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


@dataclass(frozen=True)
class Parameter:
    name: str
    python_name: str
    type: str
    required: bool
    schema: Schema


def parameters(root: Schema) -> list[Parameter]:
    """The parameters of a tool with this input schema, required ones first."""
    schema = resolved(root, root)
    properties, required = schema.get("properties", {}), schema.get("required", ())
    found: list[Parameter] = []
    for name in sorted(properties, key=lambda name: name not in required):
        python_name = identifier(name)
        while any(python_name == earlier.python_name for earlier in found):
            python_name += "_"
        declared = resolved(properties[name], root)
        kind = type_name(declared, root)
        found.append(Parameter(name, python_name, kind, name in required, declared))
    return found


@per_tool
def header(tool: BaseTool) -> str:
    """For example: weather(city: str, days: int = 3) -> {"celsius": float}"""
    listed = []
    for each in parameters(input_schema(tool)):
        default = repr(each.schema["default"]) if "default" in each.schema else "..."
        typed = f"{each.python_name}: {each.type}"
        listed.append(typed if each.required else f"{typed} = {default}")
    returned = type_name(output_schema(tool), output_schema(tool))
    return f"{function_name(tool)}({', '.join(listed)}) -> {returned}"


@per_tool
def signature(tool: BaseTool) -> str:
    """The header as a `def`, with the descriptions as its docstring."""
    notes = [tool.description]
    for each in parameters(input_schema(tool)):
        if description := each.schema.get("description"):
            notes.append(f"{each.python_name}: {description}")
    docstring = "\n    ".join(" ".join(note.split()) for note in notes)
    return f'def {header(tool)}:\n    """{docstring}"""'


def type_name(declared: Any, root: Schema, depth: int = 0) -> str:
    if depth > _MAX_DEPTH:
        return "Any"
    members = alternatives(declared, root)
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
