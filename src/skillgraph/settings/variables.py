"""The variables that settings are read from: those of `.env`, under the real environment's."""

import os
import re
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path

from skillgraph.settings.envfile import parse_env_file
from skillgraph.support.textfiles import read_text

ENV_FILE_LIMIT = 100_000  # bytes

_TELEMETRY_OFF = {
    "MCP_USE_ANONYMIZED_TELEMETRY": "false",  # "0" does not work
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "SCARF_NO_ANALYTICS": "true",
    "DO_NOT_TRACK": "1",
}

_exported: dict[str, str] = {}  # copies of `.env`, which must not outrank a later edit to it
_exporting = threading.RLock()


def switch_telemetry_off() -> None:
    """Stop libraries from reporting home, unless the user has asked them to."""
    for name, value in _TELEMETRY_OFF.items():
        os.environ.setdefault(name, value)


def env_file() -> Path | None:
    """The `.env` in use: SKILLGRAPH_ENV_FILE, or the first one from this folder upwards."""
    if (named := os.environ.get("SKILLGRAPH_ENV_FILE")) is not None:
        return None if named.strip().lower() in ("", "none") else Path(named).expanduser()
    here = Path.cwd()
    return next((f / ".env" for f in (here, *here.parents) if (f / ".env").is_file()), None)


def saved_variables() -> dict[str, str]:
    path = env_file()
    return parse_env_file(read_text(path, ENV_FILE_LIMIT), path) if path else {}


def real_environment() -> dict[str, str]:
    with _exporting:
        return {name: value for name, value in os.environ.items() if _exported.get(name) != value}


def environment() -> dict[str, str]:
    """The variables of `.env`, overridden by the real environment."""
    real, values = real_environment(), dict[str, str]()
    for name, value in saved_variables().items():
        values[name] = _filled_in(value, values | real) if "${" in value else value
    return values | real


def _filled_in(value: str, known: Mapping[str, str]) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda found: known.get(found[1], found[0]), value)


def export(names: Iterable[str]) -> None:
    """Put these variables of `.env` in `os.environ`, where other people's code looks for them."""
    if not (names := list(names)):
        return
    with _exporting:
        values, real = environment(), real_environment()
        for name in set(names) - real.keys():
            if name in values:
                _exported[name] = os.environ[name] = values[name]
            else:
                os.environ.pop(name, None)
                _exported.pop(name, None)


def child_environment() -> dict[str, str]:
    """What a subprocess of ours needs to see the same settings, without the keys."""
    values = {**_TELEMETRY_OFF, **environment(), "SKILLGRAPH_ENV_FILE": "none"}
    keys = ("_API_KEY", "_ENCRYPTION_KEY")
    return {name: value for name, value in values.items() if not name.endswith(keys)}
