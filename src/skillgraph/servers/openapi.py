"""An HTTP API as MCP tools, made by FastMCP from the API's OpenAPI file.

python -m skillgraph.servers.openapi FILE [OPERATION ...]

OPENAPI_URL replaces the file's address, and OPENAPI_KEY is sent as the file says.
"""

import base64
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import httpx
import yaml

from skillgraph.errors import SkillgraphError
from skillgraph.textfiles import read_text

if TYPE_CHECKING:
    from fastmcp import FastMCP

MAX_FILE_BYTES = 20_000_000
MAX_OPERATIONS = 100  # OpenAI takes 128 tools in a request
TIMEOUT_SECONDS = 30


class OpenApiError(SkillgraphError):
    """An OpenAPI file cannot be used."""


def api_server(path: Path, operations: Sequence[str], url: str, key: str) -> "FastMCP[Any]":
    spec = _read(path)
    client = httpx.AsyncClient(
        base_url=_address(url or _first_server(spec), path),
        auth=_signer(spec, key) if key else None,
        timeout=TIMEOUT_SECONDS,
    )
    os.environ.setdefault("FASTMCP_ENV_FILE", "")  # see running.py
    from fastmcp import FastMCP
    from mcp.types import ToolAnnotations

    names: list[str] = []

    def mark(route: Any, tool: Any) -> None:
        tool.annotations = ToolAnnotations(readOnlyHint=route.method in ("GET", "HEAD"))
        tool.output_schema = None
        names.append(tool.name)

    try:
        server: FastMCP[Any] = FastMCP.from_openapi(spec, client, mcp_component_fn=mark)
    except ValueError as error:
        raise OpenApiError(f"{path.name} is not valid OpenAPI. Mend it: {error}") from error
    if unknown := sorted(set(operations) - set(names)):
        raise OpenApiError(f"{path.name} has no {unknown[0]!r}. Use: {', '.join(names)}")
    if not 0 < len(operations or names) <= MAX_OPERATIONS:
        raise OpenApiError(
            f"{path.name} has {len(names)} operations. Name 1 to {MAX_OPERATIONS} of them in "
            "`api-operations`, in SKILL.md."
        )
    if operations:
        server.enable(names=set(operations), only=True)
    return server


def _read(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_FILE_BYTES)
    try:
        # Through JSON, since YAML reads `200:` as a number and 2026-01-01 as a date.
        spec = json.loads(
            text if path.suffix == ".json" else json.dumps(yaml.safe_load(text), default=str)
        )
    except (ValueError, TypeError, RecursionError, yaml.YAMLError) as error:
        raise OpenApiError(f"{path.name} cannot be read. Mend it: {error}") from error
    if not (isinstance(spec, dict) and str(spec.get("openapi")).startswith("3")):
        raise OpenApiError(f"{path.name} has no `openapi: 3...`. Convert a Swagger 2 file first.")
    version = str(spec["openapi"])
    return {**spec, "openapi": version if version.count(".") > 1 else f"{version}.0"}


def _first_server(spec: dict[str, Any]) -> str:
    server = (spec.get("servers") or [{}])[0]
    defaults = {
        name: about.get("default", "") for name, about in server.get("variables", {}).items()
    }
    return re.sub(
        r"\{(.+?)\}", lambda found: str(defaults.get(found[1], "")), server.get("url", "")
    )


def _address(url: str, path: Path) -> str:
    if not re.match(r"https?://[^/]", url):
        raise OpenApiError(f"{path.name} names no server. Add `api-url: https://...` to SKILL.md.")
    return url


def _signer(spec: dict[str, Any], key: str) -> Callable[[httpx.Request], httpx.Request]:
    """By the scheme that the file requires, or its first, or as a bearer token."""
    schemes = spec.get("components", {}).get("securitySchemes", {})
    required = [name for option in spec.get("security") or () for name in option]
    scheme: dict[str, str] = next((schemes[n] for n in [*required, *schemes] if n in schemes), {})

    def sign(request: httpx.Request) -> httpx.Request:
        match scheme:
            case {"type": "apiKey", "in": "query", "name": name}:
                request.url = request.url.copy_set_param(name, key)
            case {"type": "apiKey", "in": "cookie", "name": name}:
                request.headers["Cookie"] = f"{name}={key}"
            case {"type": "apiKey", "name": name}:
                request.headers[name] = key
            case {"scheme": "basic" | "Basic"}:
                request.headers["Authorization"] = (
                    f"Basic {base64.b64encode(key.encode()).decode()}"
                )
            case _:
                request.headers["Authorization"] = f"Bearer {key}"
        return request

    return sign


def main() -> None:
    file, *operations = sys.argv[1:]
    url, key = (os.environ.get(name, "").strip() for name in ("OPENAPI_URL", "OPENAPI_KEY"))
    try:
        server = api_server(Path(file), operations, url, key)
    except SkillgraphError as error:
        sys.exit(" ".join(str(error).split()))  # the client reports the last line
    server.run(show_banner=False)


if __name__ == "__main__":
    main()
