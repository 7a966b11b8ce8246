"""Every setting, read in one place: the environment first, then the nearest `.env`.

pydantic-settings would skip a bad line of `.env`, read `32.000` as 32, and slow every command.
"""

import difflib
import logging
import math
import os
import re
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

from skillgraph.settings.envfile import BadSetting as BadSetting
from skillgraph.settings.envfile import parse_env_file
from skillgraph.support.textfiles import read_text

ENV_FILE_LIMIT = 100_000  # bytes
_LLAMA_RELEASES = "https://api.github.com/repos/ggml-org/llama.cpp/releases"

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

# In order of precedence: each provider's key, and the variable for its address.
_HOSTED = {
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL"),
    "deepseek": ("DEEPSEEK_API_KEY", None),
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL"),
    "azure": ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_ENDPOINT"),
}
TRACING_PREFIXES = ("LANGSMITH_", "LANGCHAIN_", "OTEL_")

logger = logging.getLogger(__name__)
_exported: dict[str, str] = {}  # copies of `.env`, which must not outrank a later edit to it
_exporting = threading.RLock()


@dataclass(frozen=True)
class Settings:
    """docs/settings.md describes each of these. Secrets are kept out of the repr."""

    provider: str
    model: str | None
    base_url: str | None = field(repr=False)
    keys: Mapping[str, str] = field(repr=False)
    timeout: float | None
    context_tokens: int | None
    profile: str
    replies: str
    record_to: Path | None
    gguf: Path | None
    idle_minutes: float
    threads: int | None
    engine: str | None  # "wheel", or the path of a llama-server
    engine_releases: str
    warm_up: bool
    embedding_model: str
    home: Path
    cache_dir: Path
    workspace: Path
    database_url: str | None = field(repr=False)
    database_file: Path | None  # if `database_url` names a SQLite file
    sql_url: str | None = field(repr=False)  # the Postgres that the database skill reads
    services: str
    selector: str
    amap_key: str | None = field(repr=False)
    nominatim_url: str | None
    position: tuple[float, float] | None  # latitude, longitude in WGS-84
    ip_lookup: bool
    accounts: bool
    hosts: tuple[str, ...]
    daily_messages: int | None
    tool_seconds: float
    script_seconds: float
    code_seconds: float
    code_memory_mb: int
    code_recursion: int
    code_tool_calls: int
    code_tool_seconds: float
    code_output_chars: int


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


def _saved() -> dict[str, str]:
    path = env_file()
    return parse_env_file(read_text(path, ENV_FILE_LIMIT), path) if path else {}


def _real_environment() -> dict[str, str]:
    with _exporting:
        return {name: value for name, value in os.environ.items() if _exported.get(name) != value}


def environment() -> dict[str, str]:
    """The variables of `.env`, overridden by the real environment."""
    real, values = _real_environment(), dict[str, str]()
    for name, value in _saved().items():
        values[name] = _filled_in(value, values | real) if "${" in value else value
    return values | real


def _filled_in(value: str, known: Mapping[str, str]) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda found: known.get(found[1], found[0]), value)


def export(names: Iterable[str]) -> None:
    """Put these variables of `.env` in `os.environ`, where other people's code looks for them."""
    if not (names := list(names)):
        return
    with _exporting:
        values, real = environment(), _real_environment()
        for name in set(names) - real.keys():
            if name in values:
                _exported[name] = os.environ[name] = values[name]
            else:
                os.environ.pop(name, None)
                _exported.pop(name, None)


def child_environment() -> dict[str, str]:
    """What a subprocess of ours needs to see the same settings, without the models' keys."""
    values = {**_TELEMETRY_OFF, **environment(), "SKILLGRAPH_ENV_FILE": "none"}
    return {name: value for name, value in values.items() if not name.endswith("_API_KEY")}


def without_user_settings(values: Mapping[str, str]) -> dict[str, str]:
    """`values` as tests and recordings need them: no keys, recorded replies, sample data."""
    providers = (*(f"{name.upper()}_" for name in _HOSTED), "GOOGLE_API_KEY", "GOOGLE_GEMINI_")
    personal = ("SKILLGRAPH_", "AMAP_", "DATABASE_URL", *providers, *TRACING_PREFIXES)
    kept = ("SKILLGRAPH_CACHE", "SKILLGRAPH_THREADS", "SKILLGRAPH_TEST_")
    return {n: v for n, v in values.items() if n.startswith(kept) or not n.startswith(personal)} | {
        "SKILLGRAPH_CACHE": str(settings().cache_dir),
        "SKILLGRAPH_ENV_FILE": "none",
        "SKILLGRAPH_REPLIES": "recorded",
        "SKILLGRAPH_SERVICES": "sample",
        "SKILLGRAPH_ENGINE": "wheel",
        "SKILLGRAPH_WARM_UP": "off",
        "LANGSMITH_TRACING": "false",
    }


def sqlite_file(url: str) -> str | None:
    """The file that a database URL, or a bare path, names. None for any other database."""
    scheme, separator, rest = url.partition("://")
    if not separator:
        return None if url in ("", ":memory:") or "password=" in url.lower() else url
    # SQLAlchemy's URLs add a driver: sqlite+aiosqlite
    if scheme.lower().partition("+")[0] != "sqlite" or rest.strip("/") in ("", ":memory:"):
        return None
    return rest.removeprefix("/")


class _Reader:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = values
        self.names: set[str] = set()

    def text(self, name: str) -> str | None:
        self.names.add(name)
        value = self.values.get(name, "").strip()
        # cmd's `set` and Docker's --env-file leave the quotes on.
        return re.sub(r"""^(["'])(.*)\1$""", r"\2", value).strip() or None

    def choice(self, name: str, *choices: str) -> str:
        value = self.text(name) or choices[0]
        if value.lower() not in choices:
            raise BadSetting(f"{name} is {value!r}. Use one of: {', '.join(choices)}.")
        return value.lower()

    def flag(self, name: str) -> bool:
        yes = ("on", "true", "yes", "1")
        return self.choice(name, "off", "false", "no", "0", *yes) in yes

    def number(self, name: str) -> float | None:
        if (value := self.text(name)) is None:
            return None
        if re.fullmatch(r"\+?[1-9]\d{0,2}([.,'’\s]\d{3})+", value):
            digits = re.sub(r"\D", "", value)
            raise BadSetting(
                f"{name} is {value!r}, which countries read differently. "
                f"Write thousands with no separator, like {digits}."
            )
        try:
            number = float(value)
        except ValueError:
            number = math.nan
        if not 0 < number < math.inf:
            raise BadSetting(
                f"{name} is {value!r}. Use a number above zero, like 30 or 2.5, with no unit."
            )
        return number

    def count(self, name: str) -> int | None:
        number = self.number(name)
        if number is not None and not number.is_integer():
            raise BadSetting(f"{name} is {self.text(name)!r}. Use a whole number.")
        return None if number is None else int(number)

    def path(self, name: str) -> Path | None:
        return self._located(name, self.text(name))

    def word_or_path(self, name: str, word: str) -> str | None:
        if (value := self.text(name)) is None:
            return None
        return word if value.lower() == word else str(self.path(name))

    def database_file(self, name: str) -> Path | None:
        return self._located(name, sqlite_file(self.text(name) or ""))

    def _located(self, name: str, value: str | None) -> Path | None:
        if value is None:
            return None
        if any(character < " " for character in value):
            raise BadSetting(
                f"{name} has a control character: {value!r}. In double quotes, a backslash "
                "makes one. Use single quotes, or none."
            )
        expanded = os.path.expandvars(value)
        if unset := re.search(r"^\$[\w:]+|\$\{\w+\}|^%\w+%", expanded):
            raise BadSetting(f"{name} is {value!r}, but {unset[0]} is not set. Write the path out.")
        try:
            path = Path(expanded).expanduser()
        except RuntimeError:
            raise BadSetting(f"{name} is {value!r}. For your home, start with ~/.") from None
        # A relative path in .env must mean the same from every chapter's folder.
        if name not in _real_environment() and (source := env_file()):
            path = source.parent / path
        return path.absolute()

    def url(self, name: str) -> str | None:
        if (value := self.text(name)) is None:
            return None
        try:
            parts = urlsplit(value)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise BadSetting(f"{name} is not a web address. Write it like http://host:8080/v1.")
        return value.rstrip("/")

    def position(self, name: str) -> tuple[float, float] | None:
        if (value := self.text(name)) is None:
            return None
        try:
            latitude, longitude = map(float, value.replace(",", " ").split())
        except ValueError:
            latitude = longitude = math.nan
        if not (abs(latitude) <= 90 and abs(longitude) <= 180):
            raise BadSetting(f"{name} is {value!r}. Use latitude,longitude, like 31.23,121.47.")
        return latitude, longitude


@lru_cache(maxsize=4)  # once for a file
def _warn_of_misspelt(saved: frozenset[str], known: frozenset[str]) -> None:
    for name in sorted(saved - known):
        for meant in difflib.get_close_matches(name.upper().replace("-", "_"), known, 1, 0.9):
            if meant not in saved:
                logger.warning("%s in .env is no setting. Did you mean %s?", name, meant)


def _provider(read: _Reader) -> tuple[str, str | None, dict[str, str]]:
    """Who answers, at which address if not their usual one, and the keys that are set."""
    key_names = [*(key for key, _ in _HOSTED.values()), "SKILLGRAPH_API_KEY"]
    keys = {name: key for name in key_names if (key := read.text(name))}
    if key := read.text("GOOGLE_API_KEY"):  # LangChain's name for it
        keys.setdefault("GEMINI_API_KEY", key)
    url = read.url("SKILLGRAPH_BASE_URL")
    provider = read.choice("SKILLGRAPH_PROVIDER", "auto", "embedded", *_HOSTED, "ollama", "custom")
    if provider == "auto":
        with_key = (name for name, (key_name, _) in _HOSTED.items() if key_name in keys)
        provider = "custom" if url else next(with_key, "embedded")
    if provider in _HOSTED and (url_name := _HOSTED[provider][1]):
        url = url or read.url(url_name)
    return provider, url, keys


def settings() -> Settings:
    """Read the settings afresh, so that an edit to `.env` needs no restart."""
    from platformdirs import user_cache_path, user_data_path

    read = _Reader(environment())
    provider, base_url, keys = _provider(read)
    config = Settings(
        provider=provider,
        model=read.text("SKILLGRAPH_MODEL"),
        base_url=base_url,
        keys=keys,
        timeout=read.number("SKILLGRAPH_TIMEOUT"),
        context_tokens=read.count("SKILLGRAPH_CONTEXT_TOKENS"),
        profile=read.choice("SKILLGRAPH_PROFILE", "auto", "small", "large"),
        replies=read.choice("SKILLGRAPH_REPLIES", "auto", "live", "recorded"),
        record_to=read.path("SKILLGRAPH_RECORD_TO"),
        gguf=read.path("SKILLGRAPH_GGUF"),
        idle_minutes=read.number("SKILLGRAPH_IDLE_MINUTES") or 15,
        threads=read.count("SKILLGRAPH_THREADS"),
        engine=read.word_or_path("SKILLGRAPH_ENGINE", "wheel"),
        engine_releases=read.url("SKILLGRAPH_ENGINE_RELEASES") or _LLAMA_RELEASES,
        warm_up=not read.text("SKILLGRAPH_WARM_UP") or read.flag("SKILLGRAPH_WARM_UP"),
        embedding_model=read.text("SKILLGRAPH_EMBEDDING_MODEL") or "Xenova/all-MiniLM-L6-v2",
        home=read.path("SKILLGRAPH_HOME") or user_data_path("skillgraph", appauthor=False),
        cache_dir=read.path("SKILLGRAPH_CACHE") or user_cache_path("skillgraph", appauthor=False),
        workspace=read.path("SKILLGRAPH_WORKSPACE") or Path.cwd(),
        database_url=read.text("DATABASE_URL"),
        database_file=read.database_file("DATABASE_URL"),
        sql_url=read.text("SKILLGRAPH_SQL_URL"),
        services=read.choice("SKILLGRAPH_SERVICES", "auto", "live", "sample"),
        selector=read.choice("SKILLGRAPH_SELECTOR", "auto", "local", "model"),
        amap_key=read.text("AMAP_KEY"),
        nominatim_url=read.url("SKILLGRAPH_NOMINATIM_URL"),
        position=read.position("SKILLGRAPH_POSITION"),
        ip_lookup=read.flag("SKILLGRAPH_IP_LOOKUP"),
        accounts=read.flag("SKILLGRAPH_ACCOUNTS"),
        hosts=tuple((read.text("SKILLGRAPH_HOSTS") or "").lower().replace(",", " ").split()),
        daily_messages=read.count("SKILLGRAPH_DAILY_MESSAGES"),
        tool_seconds=read.number("SKILLGRAPH_TOOL_SECONDS") or 300,
        script_seconds=read.number("SKILLGRAPH_SCRIPT_SECONDS") or 60,
        code_seconds=read.number("SKILLGRAPH_CODE_SECONDS") or 5,
        code_memory_mb=read.count("SKILLGRAPH_CODE_MEMORY_MB") or 100,
        code_recursion=read.count("SKILLGRAPH_CODE_RECURSION") or 200,
        code_tool_calls=read.count("SKILLGRAPH_CODE_TOOL_CALLS") or 100,
        code_tool_seconds=read.number("SKILLGRAPH_CODE_TOOL_SECONDS") or 60,
        code_output_chars=read.count("SKILLGRAPH_CODE_OUTPUT_CHARS") or 4000,
    )
    _warn_of_misspelt(frozenset(_saved()), frozenset(read.names))
    return config
