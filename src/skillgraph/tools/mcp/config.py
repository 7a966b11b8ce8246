"""Read `mcpserver.json`, in the layout that Claude Desktop and mcp-use share.

`fastmcp.MCPConfig` refuses a number among `args`, and takes seconds to import, which merely
listing a skill would then cost.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from skillgraph.settings import environment
from skillgraph.support.textfiles import read_text
from skillgraph.support.untrusted import TooDeep, load_json
from skillgraph.tools.keys import given_as_keys, keys_in
from skillgraph.tools.mcp.errors import McpConfigError
from skillgraph.tools.mcp.server import McpServer

MAX_CONFIG_BYTES = 1_000_000
EXAMPLE = '{"mcpServers": {"weather": {"command": "python", "args": ["server.py"]}}}'
USER_KEY = "${SKILLGRAPH_USER_KEY}"
"""It is not filled in here, since it stands for the credential of whoever calls the server."""
_USER_KEY_NAME = USER_KEY.strip("${}")

_VARIABLE = re.compile(r"(\$?)(\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^{}]*))?\})")

# In JSON, "C:\tools\run.py" is valid, and holds a tab and a return. An argument may also be a
# program or a key of several lines, so this looks for what only a path would have.
_ESCAPED = "\b\f\n\r\t"
_PATH_WITH_ESCAPES = re.compile(
    r"^([\w-]+=)?([A-Za-z]:|\.\.?|~|%\w+%|\$\{[\w:]+\})[\\/\n\r\t]|^\\|[\b\f]|\r[^\n]"
    r"|^[^ ]*\w\t\w[^ ]*$|\.(py|[cm]?js|ts|jar|exe|bat|cmd|ps1|json|toml|ya?ml|txt|db)\Z"
)
_INTERPRETER = re.compile(r"((ba|z|da|pw)?sh|powershell|node|bun|python[\d.]*)(\.exe)?")
_BEFORE_A_PROGRAM = re.compile(r"-[a-z]?c|-e|--eval|-command")


class _Entry(BaseModel, coerce_numbers_to_str=True):
    command: str | None = None
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str = "."
    url: str | None = None
    headers: dict[str, str] = {}
    disabled: bool = False
    needs_approval: dict[str, bool] | bool = Field(
        {}, validation_alias=AliasChoices("needs_approval", "needsApproval")
    )

    def is_program(self, place: int) -> bool:
        """Whether an argument is code, as after `sh -c`, where `${name}` has its own meaning."""
        runs_code = _INTERPRETER.fullmatch(PureWindowsPath(self.command or "").name.lower())
        flag = self.args[place - 1].lower() if place else ""
        return bool(runs_code and _BEFORE_A_PROGRAM.fullmatch(flag))


class _Config(BaseModel):
    servers: dict[str, _Entry] = Field(alias="mcpServers")


def load_servers(path: str | Path) -> dict[str, McpServer]:
    """The servers in a configuration file, by name. None is started yet.

    The command `python` means this Python, and servers run in the file's folder. `${NAME}` is
    filled in from the environment or `.env`.
    """
    path = Path(path)
    entries = _read(path).servers.items()
    return {name: _server(name, entry, path) for name, entry in entries if not entry.disabled}


def required_variables(path: Path) -> list[str]:
    """The variables that `load_servers` cannot do without."""
    entries = (entry for entry in _read(path).servers.values() if not entry.disabled)
    return list(dict.fromkeys(name for entry in entries for name in _variables(entry)))


def variables_in(*texts: str) -> list[str]:
    """The names in `${NAME}` that have no default."""
    found = (match for text in texts for match in _VARIABLE.finditer(text))
    return [match[3] for match in found if not match[1] and match[4] is None]


def expand(text: str, values: Mapping[str, str]) -> str:
    """Fill in `${NAME}` and `${NAME:-default}`. `$${NAME}` stays as text."""

    def value(match: re.Match[str]) -> str:
        escaped, written, name, default = match.groups("")
        return written if escaped else values.get(name, "").strip() or default

    return _VARIABLE.sub(value, text)


def _variables(entry: _Entry) -> list[str]:
    args = (text for place, text in enumerate(entry.args) if not entry.is_program(place))
    rest = (entry.command or "", entry.url or "", entry.cwd, *args, *entry.headers.values())
    names = variables_in(*entry.env.values())
    names += [name for name in variables_in(*rest) if name not in entry.env]
    return [name for name in names if name != _USER_KEY_NAME]


def _server(name: str, entry: _Entry, path: Path) -> McpServer:
    values = environment() | {_USER_KEY_NAME: USER_KEY}
    for key in _variables(entry):
        if not values.get(key, "").strip():
            raise McpConfigError(
                f"{path}: server {name!r} needs {key}, which is not set. Set it in .env or the "
                f"environment, or give a default: ${{{key}:-value}}."
            )

    def filled(text: str, field: str) -> str:
        is_path = field in ("command", "cwd") or _PATH_WITH_ESCAPES.search(text[:1_000])
        if is_path and any(character in text.rstrip() for character in _ESCAPED):
            raise McpConfigError(
                f"{path}: server {name!r} has a path in {field} where a backslash made a tab or a "
                r"line break. Double each backslash, as in C:\\tools\\run.py, or use /."
            )
        return expand(text, values)

    env = {key: filled(text, f"env.{key}") for key, text in entry.env.items()}
    values = values | env  # as in mcp-remote's "--header", "Authorization:${AUTH}"
    command = filled(entry.command or "", "command").strip()
    url = filled(entry.url or "", "url").strip()
    if bool(command) == bool(url):
        raise McpConfigError(f'{path}: server {name!r} needs either "command" or "url".')
    asks = entry.needs_approval
    return McpServer(
        name,
        command=sys.executable if command.lower() in ("python", "python3") else command,
        args=[
            text if entry.is_program(place) else filled(text, f"args[{place}]")
            for place, text in enumerate(entry.args)
        ],
        env=env,
        cwd=(path.parent / Path(filled(entry.cwd, "cwd")).expanduser()).resolve(),
        url=url,
        headers={key: filled(text, f"headers.{key}") for key, text in entry.headers.items()},
        needs_approval={"*": asks} if isinstance(asks, bool) else asks,
        keys=[
            *keys_in((key, values[key].strip()) for key in _variables(entry)),
            *given_as_keys(values[key] for key in variables_in(*entry.headers.values())),
        ],
    )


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
        load_json(text, str(path))
        return _Config.model_validate(json.loads(text, object_pairs_hook=no_repeats))
    except TooDeep as error:
        raise McpConfigError(str(error)) from None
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
    except ValueError:
        raise McpConfigError(f"{path} has a number with too many digits. Quote it.") from None
