"""A tool's input and output as JSON schemas, and values checked against them."""

import typing
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.types import Command
from pydantic import BaseModel, PydanticUserError, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from referencing import Registry
from referencing.exceptions import Unresolvable

from skillgraph.support.json_schema import Schema, resolved

Location = tuple[str | int, ...]
T = TypeVar("T")


@dataclass(frozen=True)
class Mismatch:
    location: Location
    message: str

    def __str__(self) -> str:
        where = ".".join(map(str, self.location))
        return f"{where}: {self.message}" if where else self.message


def per_tool(compute: Callable[[BaseTool], T]) -> Callable[[BaseTool], T]:
    """Cache a value for as long as its tool lives. Tools are not hashable."""
    known: dict[int, T] = {}

    def cached(tool: BaseTool) -> T:
        if id(tool) not in known:
            known[id(tool)] = compute(tool)
            weakref.finalize(tool, known.pop, id(tool), None)
        return known[id(tool)]

    return cached


@per_tool
def input_schema(tool: BaseTool) -> Schema:
    schema = tool.tool_call_schema
    if isinstance(schema, dict):
        return schema
    if issubclass(schema, BaseModel):
        return schema.model_json_schema()
    return dict(convert_to_openai_tool(tool)["function"]["parameters"])


@per_tool
def output_schema(tool: BaseTool) -> Schema:
    """The declared schema, else that of the return annotation, else one that allows anything."""
    if (declared := (tool.metadata or {}).get("output_schema")) is not None:
        return dict(declared)
    if tool.response_format != "content":
        return {}
    try:
        return TypeAdapter(_return_type(tool)).json_schema(mode="serialization")
    except PydanticUserError:
        return {}


@per_tool
def updates_state(tool: BaseTool) -> bool:
    returned = _return_type(tool)
    options = (returned, *typing.get_args(returned))
    return any((typing.get_origin(option) or option) is Command for option in options)


def _return_type(tool: BaseTool) -> Any:
    function = getattr(tool, "func", None) or getattr(tool, "coroutine", None)
    try:
        return typing.get_type_hints(function).get("return", Any)
    except (NameError, TypeError):
        return Any


def unknown_arguments(tool: BaseTool, names: Iterable[str]) -> list[str]:
    """The names that the tool does not take. Pydantic would ignore them without a word."""
    schema = resolved(input_schema(tool), input_schema(tool))
    if schema.get("additionalProperties", "properties" not in schema):
        return []
    return [name for name in names if name not in schema.get("properties", {})]


def argument_problems(tool: BaseTool, arguments: dict[str, Any]) -> list[Mismatch]:
    schema = tool.tool_call_schema
    if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
        return value_problems(input_schema(tool), arguments)
    try:
        schema.model_validate(arguments)
    except ValidationError as error:
        return [Mismatch(problem["loc"], problem["msg"]) for problem in _relevant(error.errors())]
    return []


def _relevant(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """Pydantic reports on every member of a union. Drop those whose tag shows they were not meant.

    In a location, a member is the name of its class.
    """
    members = {
        e["loc"][:-1] for e in errors if len(e["loc"]) > 2 and str(e["loc"][-2])[:1].isupper()
    }
    unmeant = members & {e["loc"][:-1] for e in errors if e["type"] == "literal_error"}
    decided = {member[:-1] for member in members - unmeant}
    return [e for e in errors if e["loc"][:-1] not in unmeant or e["loc"][:-2] not in decided]


def value_problems(schema: Schema, value: Any) -> list[Mismatch]:
    # Beside Jupyter, jsonschema takes over a second to import, and most turns never need it.
    from jsonschema.validators import Draft202012Validator, validator_for

    # An empty registry keeps jsonschema from fetching a reference to a web address.
    validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())
    problems = []
    try:
        for error in validator.iter_errors(value):
            problems.append(Mismatch(tuple(error.absolute_path), error.message[-200:]))
    except Unresolvable as error:
        problems.append(Mismatch((), f"its schema refers to {error.ref}, which is not in it"))
    return problems
