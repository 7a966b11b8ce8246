"""Follow the references and unions of a JSON schema.

LangChain's `dereference_refs` expands a whole schema at once. That takes exponential time where
many schemas refer to each other, and fails on a reference that leads nowhere.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable

Schema = dict[str, Any]

_MAX_REFERENCE_CHAIN = 20
MAX_CHARACTERS = 60_000  # roughly
MAX_REFERENCE_DEPTH = 8

# The keywords whose values are schemas by name, and those that hold a schema or a list of them.
NAMED_SCHEMAS = {"properties", "patternProperties", "dependentSchemas"}
INNER_SCHEMAS = {
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "items", "prefixItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "unevaluatedItems"),
    *("propertyNames", "contentSchema"),
}


def referent(reference: object, root: Schema) -> Any:
    """What a `$ref` points to within `root`, or None. Nothing outside `root` is ever fetched."""
    if isinstance(reference, str) and (reference == "#" or reference.startswith("#/")):
        with suppress(Unresolvable, TypeError, ValueError):
            return Registry().resolver_with_root(Resource.opaque(root)).lookup(reference).contents
    return None


def resolved(schema: Any, root: Schema) -> Schema:
    """`schema` with its own `$ref`, or an `allOf` of one member, followed.

    Keys beside the reference win. A reference that cannot be followed stays in the result.
    """
    if not isinstance(schema, dict):  # `true` is a schema too.
        return {}
    for _ in range(_MAX_REFERENCE_CHAIN):
        if len(schema.get("allOf", ())) == 1 and "properties" not in schema:
            key, target = "allOf", schema["allOf"][0]
        else:
            key, target = "$ref", referent(schema.get("$ref"), root)
        if not isinstance(target, dict):
            break
        schema = {**target, **{name: value for name, value in schema.items() if name != key}}
    return dict(schema)


def alternatives(schema: Any, root: Schema) -> list[Schema]:
    """The members of a union, however it is spelled. Anything else is a union of one."""
    schema = resolved(schema, root)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return [resolved(member, root) for member in members]
    if isinstance(schema.get("type"), list):
        return [{**schema, "type": kind} for kind in schema["type"]]
    return [schema]


class _TooLarge(Exception):
    pass


def written_out(schema: Any, root: Schema, adapt: Callable[[Schema], Schema] = dict) -> Schema:
    """`schema` with every reference replaced by what it points to.

    Where a schema holds itself, or the whole grows too large, any value of its type is allowed.
    `adapt` may rewrite each part first.
    """
    depth, room = MAX_REFERENCE_DEPTH, MAX_CHARACTERS

    def expand(part: Any, inside: tuple[str, ...]) -> Any:
        nonlocal room
        if isinstance(part, list):
            return [expand(item, inside) for item in part]
        if not isinstance(part, dict):
            return part
        room -= 40 + len(f"{part.get('description')}{part.get('enum')}")  # about what it takes
        if room < 0 and depth > 1:
            raise _TooLarge
        part, new = adapt(part), {}
        if isinstance(target := referent(reference := part.get("$ref"), root), dict):
            if reference in inside or len(inside) >= depth:
                new = _outline(adapt(target), str(reference), repeats=reference in inside)
                room -= len(str(new))
            else:
                new = expand(target, (*inside, str(reference)))
        for keyword, value in part.items():
            if keyword in NAMED_SCHEMAS and isinstance(value, dict):
                # `true` means the same as {}, but LangChain takes `"title": true` for a title.
                own: Schema = {n: {} if f is True else expand(f, inside) for n, f in value.items()}
                new[keyword] = new.get(keyword, {}) | own
            elif keyword in INNER_SCHEMAS:
                new[keyword] = expand(value, inside)
            elif keyword not in ("$ref", "$defs", "definitions") and not _has_reference(value):
                new[keyword] = value
        if "$ref" in (new.get("properties") or ()):  # an argument of that name
            new.setdefault("patternProperties", {})[r"^\$ref$"] = new["properties"].pop("$ref")
        return new

    while True:
        try:
            return dict(expand(schema, ())) if isinstance(schema, dict) else {}
        except _TooLarge:
            depth, room = depth - 1, MAX_CHARACTERS


def _outline(target: Schema, reference: str, repeats: bool) -> Schema:
    outline = {key: target[key] for key in ("type", "enum", "description") if key in target}
    if isinstance(fields := target.get("properties"), dict):
        name = reference.rpartition("/")[2]
        about = f"Another {name}" if repeats and name != "#" else "An object"
        outline = {"type": "object", **outline, "description": f"{about}: {', '.join(fields)}"}
    return outline | ({"items": {}} if outline.get("type") == "array" else {})


def _has_reference(value: object) -> bool:
    """LangChain would follow one even inside an example."""
    return isinstance(value, dict | list) and '"$ref":' in json.dumps(value, default=str)
