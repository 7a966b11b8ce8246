"""Read an OpenAPI file, and find its operations."""

import difflib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer

from skillgraph.errors import SkillgraphError
from skillgraph.support.json_schema import referent
from skillgraph.support.textfiles import read_text

Json = dict[str, Any]

MAX_FILE_BYTES = 20_000_000
_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "query")
_YAML_1_2 = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}


class OpenApiError(SkillgraphError):
    """An OpenAPI file cannot be used."""


@dataclass(frozen=True)
class Operation:
    name: str
    """Its tool's."""
    method: str
    path: str
    about: Json
    """What the file says of it, with the parameters and servers of its path."""

    @property
    def id(self) -> str:
        return str(self.about.get("operationId", self.name))


class _Yaml(Composer, yaml.CSafeLoader):
    """YAML 1.2. PyYAML reads 1.1, in which NO is false, 12:30 is 750 and 2026-01-01 is no text."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [(f"tag:yaml.org,2002:{tag}", re.compile(f"({p})$")) for tag, p in _YAML_1_2.items()]
    }

    def __init__(self, text: str) -> None:
        yaml.CSafeLoader.__init__(self, text)
        Composer.__init__(self)  # the one in C would crash on deep nesting

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep) for key, value in node.value}

    def construct_integer(self, node: Any) -> int:
        return int(node.value, 0 if node.value[:2] in ("0o", "0x") else 10)


_Yaml.add_constructor("tag:yaml.org,2002:int", _Yaml.construct_integer)


def read_spec(path: Path) -> Json:
    text = read_text(path, MAX_FILE_BYTES)
    try:
        spec = json.loads(text) if path.suffix == ".json" else yaml.load(text, _Yaml)
    except (ValueError, TypeError, RecursionError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise OpenApiError(f"{path.name} cannot be read. Mend it: {cause}") from error
    if not (isinstance(spec, dict) and str(spec.get("openapi")).startswith("3")):
        raise OpenApiError(f"{path.name} has no `openapi: 3...`. Convert a Swagger 2 file first.")
    return spec


def followed(part: Json, spec: Json) -> Json:
    """`part`, or what it refers to."""
    seen = set()
    while (reference := part.get("$ref")) is not None:
        if reference in seen or not isinstance(target := referent(reference, spec), dict):
            raise OpenApiError(
                f"The OpenAPI file refers to {reference!r}, which is not in it. "
                "Correct that, or bundle the API into one file."
            )
        seen.add(reference)
        part = target | {key: value for key, value in part.items() if key != "$ref"}
    return part


def operations_in(spec: Json) -> Iterator[Operation]:
    taken = set()
    for path, item in (spec.get("paths") or {}).items():
        item = followed(item or {}, spec) if not path.startswith("x-") else {}
        for method in (method for method in _METHODS if method in item):
            about = {"servers": item.get("servers"), **item[method]}
            about["parameters"] = (item.get("parameters") or []) + (about.get("parameters") or [])
            given = str(about.get("operationId") or "").split("__")[0] or about.get("summary")
            name = _tool_name(str(given or "")) or _tool_name(f"{method.upper()}_{path}")
            if name in taken:
                name = next(new for n in count(2) if (new := f"{name}_{n}") not in taken)
            taken.add(name)
            yield Operation(name, method.upper(), path, about)


def _tool_name(text: str) -> str:
    """Waiting approvals and skills' instructions hold these names, so the rule must not change."""
    plain = re.sub(r"\W", "", re.sub(r"[\s.-]", "_", text), flags=re.ASCII)
    return re.sub(r"_+", "_", plain).strip("_")[:56]


def named(operations: Sequence[Operation], names: Sequence[str], file: str) -> list[Operation]:
    """Each name is an `operationId`, a tool's name, `GET /path`, or several with spaces between."""
    known: dict[str, Operation] = {each.name: each for each in operations}
    known |= {f"{each.method} {each.path}": each for each in operations}
    known |= {each.id: each for each in operations}
    words = [word for name in names for word in ([name] if name in known else name.split())]
    if unknown := [word for word in words if word not in known]:
        ids = [each.id for each in operations]
        nearest = difflib.get_close_matches(unknown[0], ids, n=10, cutoff=0)
        raise OpenApiError(f"{file} has no {unknown[0]!r}. Use: {', '.join(nearest)}")
    wanted = {known[word].name for word in words}
    return [each for each in operations if each.name in wanted]
