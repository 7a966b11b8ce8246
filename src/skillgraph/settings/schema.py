"""The table of settings. To add one, add a line to `Settings` and a row to docs/settings.md.

pydantic-settings would skip a bad line of `.env`, read `32.000` as 32, and slow every command.
"""

# ruff: noqa: RUF009 (`_setting` returns a dataclass field)

import difflib
import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

from skillgraph.settings import parsers
from skillgraph.settings.parsers import count, flag, number, one_of, path, text, web_address
from skillgraph.settings.providers import PROVIDERS
from skillgraph.settings.variables import environment, saved_variables

logger = logging.getLogger(__name__)

TRACING_PREFIXES = ("LANGSMITH_", "LANGCHAIN_", "OTEL_")


def _setting(
    parse: Callable[[str, str], Any], default: Any = None, *, name: str = "", secret: bool = False
) -> Any:
    """A field read from the variable `name`, or else from SKILLGRAPH_ and the field's name."""
    return field(repr=not secret, metadata={"parse": parse, "default": default, "name": name})


def _data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("skillgraph", appauthor=False)


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("skillgraph", appauthor=False)


@dataclass(frozen=True)
class Settings:
    """docs/settings.md describes each of these. Secrets are kept out of the repr."""

    # Which model answers. `_with_provider` completes the first three.
    keys: Mapping[str, str] = field(repr=False)
    provider: str = _setting(one_of("auto", "embedded", *PROVIDERS), "auto")
    base_url: str | None = _setting(web_address, secret=True)
    model: str | None = _setting(text)
    timeout: float | None = _setting(number)
    context_tokens: int | None = _setting(count)
    profile: str = _setting(one_of("auto", "small", "large"), "auto")
    replies: str = _setting(one_of("auto", "live", "recorded"), "auto")
    record_to: Path | None = _setting(path)

    # The local models.
    gguf: Path | None = _setting(path)
    engine: Path | None = _setting(parsers.engine)
    idle_minutes: float = _setting(number, 15)
    threads: int | None = _setting(count)
    warm_up: bool = _setting(flag, True)
    embedding_model: str = _setting(text, "Xenova/all-MiniLM-L6-v2")

    # Folders and storage.
    home: Path = _setting(path, _data_folder)
    cache_dir: Path = _setting(path, _cache_folder, name="SKILLGRAPH_CACHE")
    workspace: Path = _setting(path, Path.cwd)
    database_url: str | None = _setting(text, name="DATABASE_URL", secret=True)
    sql_url: str | None = _setting(text, secret=True)  # the Postgres that the database skill reads
    database_file: Path | None = _setting(parsers.database_file, name="DATABASE_URL")

    # Skills and services.
    services: str = _setting(one_of("auto", "live", "sample"), "auto")
    selector: str = _setting(one_of("auto", "local", "model"), "auto")
    tool_seconds: float = _setting(number, 300)
    script_seconds: float = _setting(number, 60)
    amap_key: str | None = _setting(text, name="AMAP_KEY", secret=True)
    position: tuple[float, float] | None = _setting(parsers.position)
    ip_lookup: bool = _setting(flag, False)

    # The code sandbox.
    code_seconds: float = _setting(number, 5)
    code_memory_mb: int = _setting(count, 100)
    code_recursion: int = _setting(count, 200)
    code_tool_calls: int = _setting(count, 100)
    code_tool_seconds: float = _setting(number, 60)
    code_output_chars: int = _setting(count, 4000)

    # The web chat.
    accounts: bool = _setting(flag, False)
    hosts: tuple[str, ...] = _setting(parsers.words, ())
    daily_messages: int | None = _setting(count)


class _Reader:
    """Parses variables, and notes their names so that a misspelt one can be pointed out."""

    def __init__(self) -> None:
        self._values = environment()
        self.names: set[str] = set()

    def __call__(self, name: str, parse: Callable[[str, str], Any], default: Any = None) -> Any:
        self.names.add(name)
        # cmd's `set` and Docker's --env-file leave the quotes on.
        value = re.sub(r"""^(["'])(.*)\1$""", r"\2", self._values.get(name, "").strip()).strip()
        if value:
            return parse(name, value)
        return default() if callable(default) else default


def settings() -> Settings:
    """Read the settings afresh, so that an edit to `.env` needs no restart."""
    read, values = _Reader(), {}
    for each in fields(Settings):
        if rule := each.metadata:
            name = rule["name"] or f"SKILLGRAPH_{each.name.upper()}"
            values[each.name] = read(name, rule["parse"], rule["default"])
    config = Settings(**_with_provider(values, read))
    _warn_of_misspelt(frozenset(saved_variables()), frozenset(read.names))
    return config


def _with_provider(values: dict[str, Any], read: _Reader) -> dict[str, Any]:
    """Add the keys that are set, and let them decide who answers unless a provider is named."""
    owners = {each.key_name: name for name, each in PROVIDERS.items() if each.key_name}
    keys = {name: key for name in (*owners, "SKILLGRAPH_API_KEY") if (key := read(name, text))}
    if key := read("GOOGLE_API_KEY", text):  # LangChain's name for it
        keys.setdefault("GEMINI_API_KEY", key)
    provider, url = values["provider"], values["base_url"]
    if provider == "auto":
        with_key = (name for key_name, name in owners.items() if key_name in keys)
        provider = "custom" if url else next(with_key, "embedded")
    if provider in PROVIDERS and (url_name := PROVIDERS[provider].url_name):
        url = url or read(url_name, web_address)
    return values | {"keys": keys, "provider": provider, "base_url": url}


@lru_cache(maxsize=4)  # once for a file
def _warn_of_misspelt(saved: frozenset[str], known: frozenset[str]) -> None:
    for name in sorted(saved - known):
        for meant in difflib.get_close_matches(name.upper().replace("-", "_"), known, 1, 0.9):
            if meant not in saved:
                logger.warning("%s in .env is no setting. Did you mean %s?", name, meant)


def without_user_settings(values: Mapping[str, str]) -> dict[str, str]:
    """`values` as tests and recordings need them: no keys, recorded replies, sample data."""
    theirs = [name for p in PROVIDERS.values() for name in (p.key_name, p.url_name) if name]
    theirs += [f"{name.upper()}_" for name, each in PROVIDERS.items() if each.key_name]
    personal = (
        "SKILLGRAPH_",
        "AMAP_",
        "DATABASE_URL",
        "GOOGLE_API_KEY",
        *theirs,
        *TRACING_PREFIXES,
    )
    kept = ("SKILLGRAPH_CACHE", "SKILLGRAPH_THREADS", "SKILLGRAPH_TEST_")
    return {n: v for n, v in values.items() if n.startswith(kept) or not n.startswith(personal)} | {
        "SKILLGRAPH_CACHE": str(settings().cache_dir),
        "SKILLGRAPH_ENV_FILE": "none",
        "SKILLGRAPH_REPLIES": "recorded",
        "SKILLGRAPH_SERVICES": "sample",
        "SKILLGRAPH_WARM_UP": "off",
        "LANGSMITH_TRACING": "false",
    }
