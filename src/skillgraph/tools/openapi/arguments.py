"""An operation's parameters and body as one flat set of arguments for the model."""

import re
from collections import Counter
from collections.abc import Collection
from functools import partial
from typing import Any

from langchain_core.tools import ToolException

from skillgraph.support.json_schema import Schema, referent, written_out
from skillgraph.tools.openapi.document import Json, Operation, followed

NO_BODY: Any = object()  # None is a body too

_NOT_JSON_SCHEMA = ("nullable", "example", "discriminator", "xml", "externalDocs")


class Arguments:
    """An object's fields are arguments of their own. Any other body is one argument."""

    def __init__(self, operation: Operation, spec: Json, hidden: Collection[tuple[str, str]]):
        """`hidden` has the place and the lower-case name of each parameter that a key fills."""
        body = followed(operation.about.get("requestBody") or {}, spec)
        content = body.get("content") or {}
        self.media_type: str = min(content, key=_preference, default="")
        media = content.get(self.media_type) or {}
        self.encoding: Json = media.get("encoding") or {}
        self._needs_body = bool(content and body.get("required"))
        self.body = _json_schema(media.get("schema"), spec)
        fields, required = _fields(self.body)
        self._whole = "" if fields or not content else _body_name(self.body)
        if self._whole:
            fields, required = {self._whole: _described(self.body, body)}, [self._whole]
        self.fields = fields

        listed = [p for p in _parameters(operation, spec) if _place(p) not in hidden]
        times = Counter([*fields, *(each["name"] for each in listed)])
        self.parameters: dict[str, Json] = {
            each["name"] + (f"__{each['in']}" if times[each["name"]] > 1 else ""): each
            for each in listed
        }
        properties, needed = {}, []
        for name, each in self.parameters.items():
            holder = next(iter((each.get("content") or {}).values()), each)
            properties[name] = _described(_json_schema(holder.get("schema"), spec), each)
            needed += [name] if each.get("required") or each["in"] == "path" else []
        needed += [name for name in required if name in fields and self._needs_body]
        self.schema: Schema = {"properties": properties | fields, "type": "object"}
        if needed:
            self.schema["required"] = list(dict.fromkeys(needed))
        if not self._whole and self.body.get("additionalProperties") not in (None, False):
            self.schema["additionalProperties"] = self.body["additionalProperties"]

    def gathered(self, arguments: Json) -> Json:
        """A model may spread a free-form object's fields among the other arguments."""
        own = {name: value for name, value in arguments.items() if name in self.parameters}
        rest = {name: value for name, value in arguments.items() if name not in own}
        is_object = self._whole and self.body.get("type", "object") == "object"
        return (
            own | {self._whole: rest}
            if is_object and rest and self._whole not in rest
            else arguments
        )

    def split(self, arguments: Json) -> tuple[list[tuple[Json, Any]], Any]:
        """Each parameter with its value, and the body. No argument is dropped in silence."""
        rest = {name: value for name, value in arguments.items() if name not in self.parameters}
        is_open = (
            self.fields
            and not self._whole
            and self.body.get("additionalProperties", 1) is not False
        )
        if not is_open and (unknown := [name for name in rest if name not in self.fields]):
            names = ", ".join(self.schema["properties"]) or "none"
            raise ToolException(f"Invalid arguments. Unknown: {', '.join(unknown)}. Use: {names}.")
        given = [
            (each, arguments[name]) for name, each in self.parameters.items() if name in arguments
        ]
        if self._whole:
            return given, rest.get(self._whole, NO_BODY)
        return given, rest if rest or self._needs_body else NO_BODY


def _parameters(operation: Operation, spec: Json) -> list[Json]:
    """An operation's own parameter replaces its path's, and that one that is only in the path."""
    in_path = re.findall(r"\{(.+?)\}", operation.path)
    implied = [{"name": name, "in": "path", "schema": {"type": "string"}} for name in in_path]
    listed = [followed(each, spec) for each in operation.about["parameters"]]
    found = {(p["in"], str(p["name"])): p | {"name": str(p["name"])} for p in listed}
    return [*found.values(), *(p for p in implied if ("path", p["name"]) not in found)]


def _place(parameter: Json) -> tuple[str, str]:
    return parameter["in"], parameter["name"].lower()


def _preference(media_type: str) -> tuple[bool, bool]:
    return "json" not in media_type, "form" not in media_type


def _body_name(schema: Schema) -> str:
    name = re.sub(r"[^a-z0-9_]", "_", str(schema.get("title") or "body").lower())
    return "body_data" if name[0].isdigit() else name


def _described(schema: Schema, owner: Json) -> Schema:
    return schema | ({"description": owner["description"]} if owner.get("description") else {})


def _fields(schema: Any) -> tuple[Json, list[str]]:
    """An object's properties, with those of the schemas that it combines, and the required ones."""
    if not isinstance(schema, dict):
        return {}, []
    fields, required = dict(schema.get("properties") or {}), list(schema.get("required", ()))
    for more, needed in map(_fields, schema.get("allOf", ())):
        fields |= {
            name: {**f, **fields.get(name, {})} for name, f in more.items() if f is not False
        }
        required += needed
    if fields:  # a body that only has alternatives stays whole
        for more, _ in map(_fields, [*schema.get("oneOf", ()), *schema.get("anyOf", ())]):
            fields |= {name: field for name, field in more.items() if name not in fields}
    return fields, required


def _json_schema(schema: Any, spec: Json) -> Schema:
    return written_out(schema, spec, partial(_as_json_schema, spec=spec))


def _is_read_only(field: Any, spec: Json) -> bool:
    parts = (field, referent(field.get("$ref"), spec)) if isinstance(field, dict) else ()
    return any(isinstance(part, dict) and part.get("readOnly") for part in parts)


def _as_json_schema(part: Schema, spec: Json) -> Schema:
    """OpenAPI 3.0 has a dialect of its own, and both versions describe answers too."""
    if not str(part.get("$ref", "#")).startswith("#"):
        followed(part, spec)  # says that it is in another file
    new = {k: v for k, v in part.items() if k not in _NOT_JSON_SCHEMA and not k.startswith("x-")}
    if not isinstance(new.get("required", []), list):
        del new["required"]
    if "example" in part:
        new.setdefault("examples", [part["example"]])
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(new.get(flag), bool) and new.pop(flag) and bound in new:
            new[flag] = new.pop(bound)
    if fields := new.get("properties"):
        set_by_api = [n for n, f in fields.items() if _is_read_only(f, spec)]
        new["properties"] = {n: f for n, f in fields.items() if n not in set_by_api}
        if "required" in new:
            new["required"] = [name for name in new["required"] if name not in set_by_api]
    if part.get("nullable") is not True:
        return new
    if not isinstance(new.get("type"), str) or "allOf" in new:
        return {"anyOf": [new, {"type": "null"}]}
    if "enum" in new and None not in new["enum"]:
        new["enum"] = [*new["enum"], None]
    return new | {"type": [new["type"], "null"]}
