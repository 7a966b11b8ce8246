"""Follow the references and unions of a JSON schema, one level at a time.

LangChain's `dereference_refs` expands a whole schema at once. That takes exponential time where
many schemas refer to each other, and fails on a reference that leads nowhere.
"""

from contextlib import suppress
from typing import Any

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable

Schema = dict[str, Any]

_MAX_REFERENCE_CHAIN = 20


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
