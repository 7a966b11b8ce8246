"""Write values into a request, in the styles that OpenAPI defines."""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, unquote, urlencode

import httpx
from langchain_core.tools import ToolException

from skillgraph.tools.openapi.arguments import NO_BODY, Arguments
from skillgraph.tools.openapi.document import Json, Operation

_DELIMITERS = {"spaceDelimited": " ", "pipeDelimited": "|"}
_IN_COOKIE = "!#$%&'()*+-./:<=>?@[]^_`{|}~,"


def build_request(
    operation: Operation,
    server: str,
    arguments: Arguments,
    given: list[tuple[Json, Any]],
    body: Any,
) -> httpx.Request:
    base, _, base_query = server.partition("?")
    path, _, own_query = operation.path.partition("#")[0].partition("?")
    query: list[tuple[str, str]] = []
    cookies: list[tuple[str, str]] = []
    headers = httpx.Headers(encoding="utf-8")
    for parameter, value in given:
        name, place = parameter["name"], parameter["in"]
        if value is not None and any("json" in kind for kind in parameter.get("content", ())):
            value = json.dumps(value, ensure_ascii=False)
        if place == "path":
            path = path.replace(f"{{{name}}}", _in_path(parameter, value))
        elif value is None:
            continue  # only a body can say null
        elif place == "header":
            headers[name] = _in_header(parameter, value)
        elif place == "cookie":
            cookies += _pairs(name, value, parameter)
        else:
            query += _pairs(name, value, parameter)
    if cookies:
        headers["Cookie"] = "; ".join(f"{quote(n)}={quote(v, _IN_COOKIE)}" for n, v in cookies)
    search = "&".join(filter(None, [base_query, own_query, urlencode(query, quote_via=quote)]))
    url = f"{base.rstrip('/')}/{path.lstrip('/')}" + (f"?{search}" if search else "")
    content = {} if body is NO_BODY else _content(body, arguments, headers)
    return httpx.Request(operation.method, url, headers=headers, **content)


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():  # some providers send 7 as 7.0
        value = int(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _items(value: Any, explode: bool) -> list[str]:
    if isinstance(value, dict):
        pairs = [(name, _text(item)) for name, item in value.items()]
        return [*map("=".join, pairs)] if explode else [text for pair in pairs for text in pair]
    return [*map(_text, value if isinstance(value, list) else [value])]


def _in_path(parameter: Json, value: Any) -> str:
    name, explode = parameter["name"], parameter.get("explode", False)
    items = _items(value, explode)
    steps = re.split(r"[/\\]", unquote(",".join(items)))
    if value is None or steps == [""] or {".", ".."} & set(steps):
        raise ToolException(f"Invalid arguments. {name}={value!r} cannot be part of an address.")
    items = [quote(item, safe="=" * isinstance(value, dict)) for item in items]
    start = {"label": ".", "matrix": f";{name}="}.get(parameter.get("style", ""), "")
    if explode and isinstance(value, dict):
        start = start[:1]
    return start + (start if explode and start else ",").join(items)


def _in_header(parameter: Json, value: Any) -> str:
    text = ",".join(_items(value, parameter.get("explode", False))).strip()
    if re.search(r"[\0-\x08\n-\x1f\x7f]", text):
        raise ToolException(f"Invalid arguments. {parameter['name']} must be one line of text.")
    return text


def _pairs(name: str, value: Any, how: Json) -> Iterator[tuple[str, str]]:
    style = how.get("style", "form")
    if style == "deepObject":
        yield from _bracketed(name, value)
    elif not how.get("explode", style == "form"):
        yield name, _DELIMITERS.get(style, ",").join(_items(value, explode=False))
    elif isinstance(value, dict):
        yield from ((key, text) for key, item in value.items() for text in _items(item, False))
    else:
        yield from ((name, text) for text in _items(value, explode=False))


def _bracketed(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _bracketed(f"{name}[{key}]", item)
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from _bracketed(f"{name}[{place if isinstance(item, dict) else ''}]", item)
    else:
        yield name, "" if value is None else _text(value)


def _content(body: Any, arguments: Arguments, headers: httpx.Headers) -> Json:
    """The body, as httpx takes it."""
    kind = arguments.media_type
    if "*" in kind:
        kind = "text/plain" if isinstance(body, str) else "application/json"
    if isinstance(body, dict) and kind.startswith("multipart/"):
        headers.pop("Content-Type", None)  # httpx's has the boundary
        return {"files": list(_parts(body, arguments))}
    headers.setdefault("Content-Type", kind)
    if isinstance(body, dict) and "form-urlencoded" in kind:
        return {"content": urlencode(list(_form(body, arguments)))}
    if re.search(r"[/+]json\b(?!-seq)", kind):
        return {"json": body} if body is not None else {"content": "null"}
    if isinstance(body, dict | list):
        raise ToolException(f"Invalid arguments. The body is {kind}, so give it as one text.")
    return {"content": _text(body)}


def _form(body: Json, arguments: Arguments) -> Iterator[tuple[str, str]]:
    for name, value in body.items():
        how = arguments.encoding.get(name, {})
        if isinstance(value, dict) and not {"style", "explode"} & how.keys():
            value = _text(value)
        yield from _pairs(name, "" if value is None else value, how)


def _parts(body: Json, arguments: Arguments) -> Iterator[tuple[str, Any]]:
    for name, value in body.items():
        field = arguments.fields.get(name) or {}
        field = field.get("items") or field
        is_file = field.get("format") == "binary" or "contentMediaType" in field
        for item in value if isinstance(value, list) else [value]:
            kind = "application/json" if isinstance(item, dict) else None
            yield name, (name if is_file else None, "" if item is None else _text(item), kind)
