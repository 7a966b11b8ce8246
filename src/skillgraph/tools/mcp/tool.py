"""An MCP tool as LangChain and the model providers need it. They allow less than MCP does."""

import re
import zlib
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from langchain_core.tools import StructuredTool, ToolException

MAX_NAME_CHARACTERS = 64

_USABLE_NAME = re.compile(rf"[A-Za-z0-9_-]{{1,{MAX_NAME_CHARACTERS}}}")
_PLAIN_KEYWORDS = {"$schema", "type", "title", "description", "properties"}


class McpTool(StructuredTool):
    """Passes on every argument. `StructuredTool` keeps `config`, `run_manager` and `self`."""

    func: Callable[..., Any]
    coroutine: Callable[..., Awaitable[Any]]

    def _run(self, /, **arguments: Any) -> Any:  # type: ignore[override]
        return self.func(**arguments)

    async def _arun(self, /, **arguments: Any) -> Any:  # type: ignore[override]
        return await self.coroutine(**arguments)


def usable_names(names: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """For each name, one that providers accept and no other has. A good name stays as it is."""
    names, used = sorted(set(names)), set(taken)
    usable = {name: name for name in names if _USABLE_NAME.fullmatch(name) and name not in used}
    used |= usable.keys()
    for name in (name for name in names if name not in usable):
        new = re.sub(r"[^A-Za-z0-9_-]", "_", name)
        while new in used or not _USABLE_NAME.fullmatch(new):
            new = f"{new[: MAX_NAME_CHARACTERS - 9]}_{zlib.crc32(f'{name} {new}'.encode()):08x}"
        usable[name] = new
        used.add(new)
    return usable


def shown_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """The input schema for the model. The server still checks calls against its own."""
    shown = {"properties": {}, **_bindable(schema, schema)}
    shown.setdefault("type", "object")
    if shown.get("additionalProperties") is False:
        del shown["additionalProperties"]  # it costs tokens
    return shown


def checked_arguments(
    arguments: dict[str, Any], schema: dict[str, Any], read_only: bool
) -> dict[str, Any]:
    if missing := [field for field in schema.get("required") or () if field not in arguments]:
        raise ToolException(f"Invalid arguments. Missing: {', '.join(missing)}.")
    # A small model makes up arguments for a tool that takes none, and the server would refuse.
    takes_none = schema.get("properties") == {} and all(
        value in (False, []) for keyword, value in schema.items() if keyword not in _PLAIN_KEYWORDS
    )
    return {} if read_only and takes_none else arguments


def _bindable(part: Any, root: dict[str, Any]) -> Any:
    """LangChain follows every "$ref", and one that it cannot follow fails the whole request."""
    if isinstance(part, list):
        return [_bindable(item, root) for item in part]
    if not isinstance(part, dict):
        return part
    new: dict[str, Any] = {}
    for keyword, value in part.items():
        if keyword == "properties" and isinstance(value, dict):
            # `true` means the same as {}, but LangChain takes `"title": true` for a title.
            new[keyword] = {n: {} if f is True else _bindable(f, root) for n, f in value.items()}
        elif keyword != "$ref" or _leads_somewhere(value, root):
            new[keyword] = _bindable(value, root)
    if "$ref" in (new.get("properties") or ()):  # an argument of that name
        new.setdefault("patternProperties", {})[r"^\$ref$"] = new["properties"].pop("$ref")
    return new


def _leads_somewhere(reference: object, root: dict[str, Any]) -> bool:
    from referencing import Registry, Resource
    from referencing.exceptions import Unresolvable

    if not isinstance(reference, str) or not (reference == "#" or reference.startswith("#/")):
        return False
    try:
        Registry().resolver_with_root(Resource.opaque(root)).lookup(reference)
    except (Unresolvable, TypeError, ValueError):
        return False
    return True
