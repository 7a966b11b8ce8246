"""A tool's schema in a form that every provider accepts. One that they refuse fails the request.

They want JSON Schema 2020-12 with a plain object at the top, while MCP and OpenAPI allow any draft
and any shape. A rule that cannot stay is quoted in the description, so the model still reads it.
"""

import json
from functools import lru_cache
from typing import Any

from skillgraph.support.json_schema import INNER_SCHEMAS, NAMED_SCHEMAS, Schema

_BY_NAME = {*NAMED_SCHEMAS, "$defs", "definitions"}
_NOT_AT_THE_TOP = ("allOf", "anyOf", "oneOf", "not", "enum", "const")


def portable_schema(schema: Schema) -> Schema:
    """A copy that allows whatever `schema` allows."""
    portable: Schema = json.loads(_portable(json.dumps(schema)))
    return portable


def remarked(schema: Any, remark: str) -> Schema:
    schema = schema if isinstance(schema, dict) else {}
    return {**schema, "description": f"{schema.get('description', '')} {remark}".strip()}


@lru_cache(maxsize=1024)  # every request sends its tools again
def _portable(text: str) -> str:
    return json.dumps(_as_object(_mended(json.loads(text))))


def _mended(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_mended(member) for member in schema]
    if not isinstance(schema, dict):
        return schema
    kept: Schema = {}
    refused: Schema = {}
    for keyword, value in _in_latest_draft(schema).items():
        if keyword in INNER_SCHEMAS:
            value = _mended(value)
        elif keyword in _BY_NAME and isinstance(value, dict):
            value = {name: _mended(_spelled_out(member)) for name, member in value.items()}
        (kept if _is_valid(keyword, value) else refused)[keyword] = value
    if "array" in kept.get("type", ()):
        kept.setdefault("items", {})  # OpenAI insists
    return _quoting(kept, refused)


def _spelled_out(schema: Any) -> Any:
    """`true` and `false` are schemas too, but Ollama cannot read one as a property's."""
    return {} if schema is True else {"not": {}} if schema is False else schema


def _in_latest_draft(schema: Schema) -> Schema:
    new = {k: v for k, v in schema.items() if k not in ("$schema", "$id", "nullable")}
    if schema.get("nullable") is True and isinstance(new.get("type"), str):
        new["type"] = list(dict.fromkeys([new["type"], "null"]))
    if isinstance(new.get("items"), list):
        new["prefixItems"], new["items"] = new["items"], new.pop("additionalItems", {})
    for bound in ("minimum", "maximum"):
        flag = f"exclusive{bound.title()}"
        if isinstance(new.get(flag), bool) and new.pop(flag) and bound in new:
            new[flag] = new.pop(bound)
    return new


def _is_valid(keyword: str, value: Any) -> bool:
    def hollow(member: Any) -> Any:  # the schemas inside were checked already
        return {} if isinstance(member, dict) else member

    if keyword in ("enum", "const"):  # Gemini, behind a gateway, takes only strings there
        choices = value if keyword == "enum" else [value]
        return isinstance(choices, list) and all(isinstance(each, str) for each in choices)
    if keyword in INNER_SCHEMAS:
        value = [*map(hollow, value)] if isinstance(value, list) else hollow(value)
    elif keyword in _BY_NAME and isinstance(value, dict):
        value = {name: hollow(member) for name, member in value.items()}
    return _fits_metaschema(json.dumps({keyword: value}))


@lru_cache(maxsize=1024)
def _fits_metaschema(text: str) -> bool:
    from jsonschema import Draft202012Validator, FormatChecker  # slow to import

    # OpenAI compiles each pattern with Python's `re`, as this checker does.
    checker = FormatChecker(["regex"])
    validator = Draft202012Validator(Draft202012Validator.META_SCHEMA, format_checker=checker)
    return validator.is_valid(json.loads(text))


def _as_object(schema: Schema) -> Schema:
    """One object, with the properties of all the parts and alternatives that it is made of."""
    top = {k: v for k, v in schema.items() if k not in _NOT_AT_THE_TOP}
    properties, required = dict(top.get("properties", {})), list(top.get("required", ()))
    for keyword in ("allOf", "anyOf", "oneOf"):
        members = [_as_object(m) for m in schema.get(keyword, ()) if isinstance(m, dict)]
        for name in dict.fromkeys(name for member in members for name in member["properties"]):
            forms = [m["properties"][name] for m in members if name in m["properties"]]
            form = _joined("allOf" if keyword == "allOf" else "anyOf", forms)
            properties[name] = _joined("allOf", [properties.get(name, form), form])
        needs = [member.get("required", ()) for member in members]
        required += [
            name
            for need in needs
            for name in need
            if keyword == "allOf" or all(name in other for other in needs)
        ]
    for name in required:
        properties.setdefault(name, {})  # Gemini refuses to require what is not there
    top |= {"type": "object", "properties": properties}
    if required:
        top["required"] = list(dict.fromkeys(required))
    return _quoting(top, {k: _outline(k, schema[k]) for k in _NOT_AT_THE_TOP if k in schema})


def _joined(keyword: str, forms: list[Any]) -> Any:
    distinct = [form for place, form in enumerate(forms) if form not in forms[:place]]
    return distinct[0] if len(distinct) == 1 else {keyword: distinct}


def _outline(keyword: str, rule: Any) -> Any:
    """Which properties go together, without the details that are now at the top."""
    if not keyword.endswith("Of"):
        return rule

    def brief(field: Any) -> Any:
        return {k: field[k] for k in ("const", "enum") if isinstance(field, dict) and k in field}

    return [
        {**member, "properties": {name: brief(f) for name, f in member["properties"].items()}}
        if isinstance(member, dict) and "properties" in member
        else member
        for member in rule
    ]


def _quoting(schema: Schema, rules: Schema) -> Schema:
    if not rules:
        return schema
    return remarked(schema, f"It must also fit: {json.dumps(rules, ensure_ascii=False)}")
