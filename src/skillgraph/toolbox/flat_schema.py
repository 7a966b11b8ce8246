"""Turn a nested JSON schema into a flat one, and flat arguments back into nested ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from skillgraph.toolbox.flags import ToolboxError
from skillgraph.toolbox.schemas import Location, Schema, alternatives, referent, resolved

MAX_FIELDS = 200
_ABSENT: Any = object()


@dataclass
class _Field:
    """One property. An object has `children`; a list of objects has `items`."""

    flat_name: str
    schema: Schema
    required: bool
    nullable: bool
    children: dict[str, "_Field"] = field(default_factory=dict)
    items: "FlatSchema | None" = None


class _TooManyFields(Exception):
    pass


class FlatSchema:
    """`trip.hotel.name` becomes `trip_hotel_name`. A list stays a list, of flat objects.

    `schema` is what the model is shown. An object's own flat name (`trip_hotel`) is accepted too,
    with the whole object: that is how nested arguments, `{}` and null get through unchanged.
    """

    def __init__(self, nested: Schema, _within: "FlatSchema | None" = None) -> None:
        self._root: Schema = _within._root if _within else nested
        self._all_fields: list[_Field] = _within._all_fields if _within else []
        top = resolved(nested, self._root)
        self._open = bool(top.get("additionalProperties") or top.get("patternProperties"))
        # Top-level names are taken first, so they never change.
        self._names = set(top.get("properties", {}))
        try:
            self._fields = self._read(top, prefix=None)
        except _TooManyFields:
            if _within:
                raise
            self._fields = {}
        self.is_nested: bool = any(
            each.children or (each.items and each.items.is_nested) for each in self._fields.values()
        )
        self.schema = self._flat_schema(with_definitions=not _within) if self._fields else nested

    def flatten(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return dict(_flatten(self._fields, arguments))

    def rebuild(self, flat: dict[str, Any]) -> dict[str, Any]:
        if not self._fields:
            return flat
        unknown = {name: value for name, value in flat.items() if name not in self._names}
        if unknown and not self._open:
            raise ToolboxError(
                f"There is no argument {', '.join(unknown)}. "
                f"Use: {', '.join(self.schema['properties'])}"
            )
        return {**unknown, **_rebuild(self._fields, flat)}

    def flat_location(self, location: Location) -> Location:
        """Where a problem is, in the names that the model knows."""
        fields, found = self._fields, None
        for depth, part in enumerate(location):
            if found and found.items and isinstance(part, int):
                return (found.flat_name, part, *found.items.flat_location(location[depth + 1 :]))
            if isinstance(part, str) and part in fields:  # other parts name a union's member
                found = fields[part]
                fields = found.children
        if found and found.children:
            needed = [name for name, _, required in _leaves(found.children, True) if required]
            return (", ".join(needed) or f"{found.flat_name}_*",)
        return (found.flat_name,) if found else location

    def _read(self, parent: Schema, prefix: str | None) -> dict[str, _Field]:
        fields = {}
        for key, declared in parent.get("properties", {}).items():
            schema = resolved(declared, self._root)
            members = alternatives(schema, self._root)
            solid = [member for member in members if member.get("type") != "null"]
            name = key if prefix is None else self._unused(f"{prefix}_{key}")
            nullable = len(solid) < len(members) or any(_is_untyped(member) for member in members)
            fields[key] = new = _Field(name, schema, key in parent.get("required", ()), nullable)
            self._all_fields.append(new)
            if len(self._all_fields) > MAX_FIELDS:
                raise _TooManyFields
            if merged := self._as_object(declared):
                new.children = self._read(merged, name)
            elif len(solid) == 1 and (merged := self._as_object(solid[0].get("items"))):
                new.items = FlatSchema(merged, self)
        return fields

    def _unused(self, wanted: str) -> str:
        name, count = wanted, 1
        while name in self._names:
            count += 1
            name = f"{wanted}_{count}"
        self._names.add(name)
        return name

    def _as_object(self, declared: Any) -> Schema | None:
        """The one object that has the fields of every member of a union, if they are objects."""
        if _is_recursive(declared, self._root):
            return None
        schema = resolved(declared, self._root)
        members = [m for m in alternatives(schema, self._root) if m.get("type") != "null"]
        if "properties" in schema and ("anyOf" in schema or "oneOf" in schema):
            return None  # the members are extra rules about these properties
        if not members or not all(map(_has_fixed_fields, members)):
            return None
        choices: dict[str, list[Any]] = {}
        for member in members:
            for key, value in member["properties"].items():
                if value not in choices.setdefault(key, []):
                    choices[key].append(value)
        return {
            "properties": {key: self._either(values) for key, values in choices.items()},
            "required": [k for k in choices if all(k in m.get("required", ()) for m in members)],
        }

    def _either(self, choices: list[Any]) -> Any:
        if len(choices) == 1:
            return choices[0]
        members = [m for c in choices for m in alternatives(resolved(c, self._root), self._root)]
        if all(isinstance(member.get("const"), str) for member in members):
            return {"type": "string", "enum": [member["const"] for member in members]}
        return {"anyOf": members}

    def _flat_schema(self, with_definitions: bool) -> Schema:
        leaves = list(_leaves(self._fields, True))
        schema = {
            "type": "object",
            "properties": {name: schema for name, schema, _ in leaves},
            "required": [name for name, _, required in leaves if required],
        }
        if with_definitions and any(_references(schema)):
            schema |= {
                key: self._root[key] for key in ("$defs", "definitions") if key in self._root
            }
        return schema


def _is_untyped(schema: Schema) -> bool:
    return "type" not in schema and "properties" not in schema


def _has_fixed_fields(schema: Schema) -> bool:
    open_ended = any(schema.get(k) for k in ("additionalProperties", "patternProperties", "allOf"))
    return bool(schema.get("properties")) and not open_ended


def _references(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("$ref"), str):
        yield schema["$ref"]
    if isinstance(schema, dict | list):
        for value in schema.values() if isinstance(schema, dict) else schema:
            yield from _references(value)


def _is_recursive(declared: Any, root: Schema) -> bool:
    """Whether this schema, or a member of this union, contains itself."""
    if not isinstance(declared, dict):
        return False
    members = [m for key in ("anyOf", "oneOf", "allOf") for m in declared.get(key, ())]
    if any(_is_recursive(member, root) for member in members):
        return True
    seen: set[str] = set()
    waiting = [declared["$ref"]] if isinstance(declared.get("$ref"), str) else []
    while waiting:
        new = set(_references(referent(waiting.pop(), root))) - seen
        seen |= new
        waiting += new
    return declared.get("$ref") in seen


def _leaves(
    fields: dict[str, _Field], certain: bool, parent: _Field | None = None
) -> Iterator[tuple[str, Schema, bool]]:
    """Each flat argument's name and schema, and whether it is required."""
    for each in fields.values():
        if each.children:
            yield from _leaves(each.children, certain and each.required and not each.nullable, each)
            continue
        schema = dict(each.schema)
        if each.items:
            kept = {k: v for k, v in schema.items() if k not in ("anyOf", "oneOf", "default")}
            kind = ["array", "null"] if each.nullable else "array"
            schema = {**kept, "type": kind, "items": each.items.schema}
        notes = [schema.get("description")]
        if parent:
            notes = [notes[0] or parent.schema.get("description")]
            if each.required and not certain:
                notes.append(f"Needed with any {parent.flat_name}_ argument.")
        if any(notes):
            schema["description"] = " ".join(filter(None, notes))
        yield each.flat_name, schema, certain and each.required


def _flatten(fields: dict[str, _Field], values: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        each = fields.get(key)
        if each is None:
            yield key, value
        elif each.children and isinstance(value, dict) and _can_spread(each, value):
            yield from _flatten(each.children, value)
        elif each.items and isinstance(value, list):
            yield each.flat_name, [each.items.flatten(item) for item in value]
        else:
            yield each.flat_name, value


def _can_spread(parent: _Field, value: dict[str, Any]) -> bool:
    return value.keys() <= parent.children.keys() and any(v is not None for v in value.values())


def _rebuild(fields: dict[str, _Field], flat: dict[str, Any]) -> dict[str, Any]:
    built = {key: _value(each, flat) for key, each in fields.items()}
    return {key: value for key, value in built.items() if value is not _ABSENT}


def _value(each: _Field, flat: dict[str, Any]) -> Any:
    value = flat.get(each.flat_name, _ABSENT)
    if value is None and not each.nullable:
        value = _ABSENT  # models write null for "not given"
    if each.items and isinstance(value, list):
        return [each.items.rebuild(item) if isinstance(item, dict) else item for item in value]
    if not each.children:
        return value
    if _is_mentioned(each, flat):
        parts = _rebuild(each.children, flat)
        if value is not _ABSENT and value is not None:
            raise ToolboxError(
                f"Give {each.flat_name} or the {each.flat_name}_ arguments, not both"
            )
        return parts
    if value is not _ABSENT or not each.required:
        return value
    return None if each.nullable else _rebuild(each.children, flat)


def _is_mentioned(parent: _Field, flat: dict[str, Any]) -> bool:
    return any(
        flat.get(child.flat_name) is not None or _is_mentioned(child, flat)
        for child in parent.children.values()
    )
