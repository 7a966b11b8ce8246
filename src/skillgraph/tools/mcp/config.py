"""Read `mcpserver.json`, in the layout that Claude Desktop and mcp-use share."""

import json
import sys
from collections import Counter
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from skillgraph.errors import SkillgraphError
from skillgraph.textfiles import read_text
from skillgraph.tools.mcp.server import McpServer

MAX_CONFIG_BYTES = 1_000_000
EXAMPLE = '{"mcpServers": {"weather": {"command": "python", "args": ["server.py"]}}}'


class McpConfigError(SkillgraphError):
    """A server configuration file is not usable."""


class _Entry(BaseModel, coerce_numbers_to_str=True):
    command: str | None = None
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str = "."
    url: str | None = None
    headers: dict[str, str] = {}
    disabled: bool = False


class _Config(BaseModel):
    servers: dict[str, _Entry] = Field(alias="mcpServers")


def load_servers(path: str | Path) -> dict[str, McpServer]:
    """The servers in a configuration file, by name. None is started yet.

    The command `python` means this Python, and servers run in the file's folder.
    """
    path = Path(path)
    servers = {}
    for name, entry in _read(path).servers.items():
        if entry.disabled:
            continue
        command, url = (entry.command or "").strip(), (entry.url or "").strip()
        if bool(command) == bool(url):
            raise McpConfigError(f'{path}: server {name!r} needs either "command" or "url".')
        servers[name] = McpServer(
            name,
            command=sys.executable if command.lower() in ("python", "python3") else command,
            args=entry.args,
            env=entry.env,
            cwd=(path.parent / Path(entry.cwd).expanduser()).resolve(),
            url=url,
            headers=entry.headers,
        )
    return servers


def _read(path: Path) -> _Config:
    def no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        for name, times in Counter(name for name, _ in pairs).items():
            if times > 1:
                raise McpConfigError(f"{path} has {name!r} twice. Merge or rename them.")
        return dict(pairs)

    text = read_text(path, max_bytes=MAX_CONFIG_BYTES)
    if not text.strip():
        raise McpConfigError(f"{path} is empty. It should look like {EXAMPLE}")
    try:
        return _Config.model_validate(json.loads(text, object_pairs_hook=no_repeats))
    except json.JSONDecodeError as error:
        raise McpConfigError(
            f"{path}, line {error.lineno}, column {error.colno}: {error.msg}. JSON needs straight "
            "double quotes and doubled backslashes, and allows no comments or trailing commas."
        ) from None
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(str(part) for part in problem["loc"]) or "the top level"
        cause = "Input should be an object" if problem["type"] == "model_type" else problem["msg"]
        raise McpConfigError(f"{path}: {where}: {cause}. It should look like {EXAMPLE}") from None
