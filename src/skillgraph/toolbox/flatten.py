"""Show nested arguments to the model flat, and rebuild and validate them before the call."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.prebuilt.tool_node import ToolCallRequest

from skillgraph.middleware.base import CallGuard, Request, RequestEditor, refusal
from skillgraph.middleware.flags import ToolboxError
from skillgraph.middleware.schemas import Location, Mismatch, argument_problems, per_tool
from skillgraph.support.json_schema import Schema, alternatives


class FlattenMiddleware(RequestEditor, CallGuard):
    """Flattens every bound tool that has nested arguments. The tools themselves do not change."""

    def edit(self, request: Request) -> Request:
        return request.override(
            tools=[
                _flat_tool(tool) if isinstance(tool, BaseTool) and _flat(tool).is_nested else tool
                for tool in request.tools
            ]
        )

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest | ToolMessage:
        if request.tool is None or not (flat := _flat(request.tool)).is_nested:
            return request
        try:
            arguments = flat.rebuild(request.tool_call["args"])
        except ToolboxError as error:
            return refusal(request, f"Invalid arguments. {error}.")
        if problems := argument_problems(request.tool, arguments):
            named = (str(Mismatch(flat.flat_location(p.location), p.message)) for p in problems)
            return refusal(request, f"Invalid arguments. {'; '.join(dict.fromkeys(named))}.")
        return request.override(tool_call={**request.tool_call, "args": arguments})


@per_tool
def _flat(tool: BaseTool) -> "FlatSchema":
    # This is the schema that the model would be sent, in which LangChain has expanded each `$ref`.
    return FlatSchema(convert_to_openai_tool(tool)["function"].get("parameters", {}))


@per_tool
def _flat_tool(tool: BaseTool) -> BaseTool:
    """What the model is shown. Calls still go to the real tool, which has the same name."""
    return StructuredTool(
        name=tool.name,
        description=tool.description,
        args_schema=_flat(tool).schema,
        metadata=tool.metadata,
        extras=tool.extras,
    )


@dataclass
class _Field:
    flat_name: str
    schema: Schema
    required: bool
    nullable: bool
    children: dict[str, "_Field"]


class FlatSchema:
    """`trip.hotel.name` becomes `trip_hotel_name`. `schema` is what the model is shown.

    An object is also accepted whole, under its own name. That is how programs pass one.
    """

    def __init__(self, nested: Schema) -> None:
        self._is_open = bool(nested.get("additionalProperties") or nested.get("patternProperties"))
        self._names = set(nested.get("properties", {}))  # Top-level names never change.
        self._fields = self._read(nested, prefix="")
        self.is_nested = any(field.children for field in self._fields.values())
        leaves = list(_leaves(self._fields))
        self.schema: Schema = {
            "type": "object",
            "properties": {leaf.flat_name: leaf.schema for leaf, _ in leaves},
            "required": [leaf.flat_name for leaf, required in leaves if required],
        }

    def rebuild(self, flat: dict[str, Any]) -> dict[str, Any]:
        unknown = {name: value for name, value in flat.items() if name not in self._names}
        if unknown and not self._is_open:
            known = ", ".join(self.schema["properties"])
            raise ToolboxError(f"There is no argument {', '.join(unknown)}. Use: {known}")
        return unknown | _rebuild(self._fields, flat)

    def flat_location(self, location: Location) -> Location:
        """Where a problem is, in the names that the model knows."""
        fields, found = self._fields, location
        for depth, part in enumerate(location):
            if isinstance(part, str) and part in fields:  # Other parts name a union's member.
                field = fields[part]
                if not (fields := field.children):
                    return (field.flat_name, *location[depth + 1 :])
                found = (f"{field.flat_name}_*",)
        return found

    def _read(self, parent: Schema, prefix: str) -> dict[str, _Field]:
        fields = {}
        for key, declared in parent.get("properties", {}).items():
            schema = dict(declared) if isinstance(declared, dict) else {}
            if prefix and "description" in parent:
                schema.setdefault("description", parent["description"])
            name = self._unused_name(prefix + key) if prefix else key
            members = alternatives(schema, {})
            nullable = any(
                m.get("type", "null") == "null" and "properties" not in m for m in members
            )
            children = self._read(_as_object(schema), f"{name}_")
            required = key in parent.get("required", ())
            fields[key] = _Field(name, schema, required, nullable, children)
        return fields

    def _unused_name(self, wanted: str) -> str:
        name, count = wanted, 1
        while name in self._names:
            count += 1
            name = f"{wanted}_{count}"
        self._names.add(name)
        return name


def _as_object(schema: Schema) -> Schema:
    """One object with the fields of all of a union's members, or {} unless all have fixed ones."""
    members = [member for member in alternatives(schema, {}) if member.get("type") != "null"]
    choices: dict[str, list[Any]] = {}
    for member in members:
        is_open = any(member.get(k) for k in ("additionalProperties", "patternProperties", "allOf"))
        if is_open or not member.get("properties"):
            return {}
        for key, field in member["properties"].items():
            if field not in choices.setdefault(key, []):
                choices[key].append(field)
    if "properties" in schema and schema["properties"].keys() != choices.keys():
        return {}  # The members are only extra rules about these properties.
    return {
        **schema,
        "properties": {key: _either(fields) for key, fields in choices.items()},
        "required": [key for key in choices if all(key in m.get("required", ()) for m in members)],
    }


def _either(fields: list[Any]) -> Any:
    if len(fields) == 1:
        return fields[0]
    members = [member for field in fields for member in alternatives(field, {})]
    if all(isinstance(member.get("const"), str) for member in members):  # It is the union's tag.
        return {"type": "string", "enum": [member["const"] for member in members]}
    return {"anyOf": members}


def _leaves(fields: dict[str, _Field], required: bool = True) -> Iterator[tuple[_Field, bool]]:
    """Each flat argument, and whether every call needs it."""
    for field in fields.values():
        if field.children:
            yield from _leaves(field.children, required and field.required and not field.nullable)
        else:
            yield field, required and field.required


def _rebuild(fields: dict[str, _Field], flat: dict[str, Any]) -> dict[str, Any]:
    built: dict[str, Any] = {}
    for key, field in fields.items():
        name = field.flat_name
        if _any_given(field.children, flat):
            if flat.get(name) is not None:
                raise ToolboxError(f"Give {name} or the {name}_ arguments, not both")
            built[key] = _rebuild(field.children, flat)
        elif flat.get(name) is not None or (name in flat and field.nullable):
            built[key] = flat[name]  # Any other null is how models write "not given".
        elif field.children and field.required:
            built[key] = None if field.nullable else _rebuild(field.children, flat)
    return built


def _any_given(fields: dict[str, _Field], flat: dict[str, Any]) -> bool:
    return any(
        flat.get(field.flat_name) is not None or _any_given(field.children, flat)
        for field in fields.values()
    )
