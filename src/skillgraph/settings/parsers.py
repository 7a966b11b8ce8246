"""Each parser takes a variable's name and text, and returns its value or raises BadSetting."""

import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from skillgraph.settings.envfile import BadSetting
from skillgraph.settings.variables import env_file, real_environment

_YES, _NO = ("on", "true", "yes", "1"), ("off", "false", "no", "0")


def text(name: str, value: str) -> str:
    return value


def words(name: str, value: str) -> tuple[str, ...]:
    return tuple(value.lower().replace(",", " ").split())


def one_of(*choices: str) -> Callable[[str, str], str]:
    def choice(name: str, value: str) -> str:
        if value.lower() not in choices:
            raise BadSetting(f"{name} is {value!r}. Use one of: {', '.join(choices)}.")
        return value.lower()

    return choice


def flag(name: str, value: str) -> bool:
    return one_of(*_NO, *_YES)(name, value) in _YES


def number(name: str, value: str) -> float:
    if re.fullmatch(r"\+?[1-9]\d{0,2}([.,'’\s]\d{3})+", value):
        digits = re.sub(r"\D", "", value)
        raise BadSetting(
            f"{name} is {value!r}, which countries read differently. "
            f"Write thousands with no separator, like {digits}."
        )
    try:
        amount = float(value)
    except ValueError:
        amount = math.nan
    if not 0 < amount < math.inf:
        raise BadSetting(
            f"{name} is {value!r}. Use a number above zero, like 30 or 2.5, with no unit."
        )
    return amount


def count(name: str, value: str) -> int:
    if not (amount := number(name, value)).is_integer():
        raise BadSetting(f"{name} is {value!r}. Use a whole number.")
    return int(amount)


def path(name: str, value: str) -> Path:
    if any(character < " " for character in value):
        raise BadSetting(
            f"{name} has a control character: {value!r}. In double quotes, a backslash "
            "makes one. Use single quotes, or none."
        )
    expanded = os.path.expandvars(value)
    if unset := re.search(r"^\$[\w:]+|\$\{\w+\}|^%\w+%", expanded):
        raise BadSetting(f"{name} is {value!r}, but {unset[0]} is not set. Write the path out.")
    try:
        located = Path(expanded).expanduser()
    except RuntimeError:
        raise BadSetting(f"{name} is {value!r}. For your home, start with ~/.") from None
    # A relative path in .env must mean the same from every chapter's folder.
    if name not in real_environment() and (source := env_file()):
        located = source.parent / located
    return located.absolute()


def engine(name: str, value: str) -> Path | None:
    return None if value.lower() == "wheel" else path(name, value)


def database_file(name: str, value: str) -> Path | None:
    return path(name, file) if (file := sqlite_file(value)) else None


def sqlite_file(url: str) -> str | None:
    """The file that a database URL, or a bare path, names. None for any other database."""
    scheme, separator, rest = url.partition("://")
    if not separator:
        return None if url in ("", ":memory:") or "password=" in url.lower() else url
    # SQLAlchemy's URLs add a driver: sqlite+aiosqlite
    if scheme.lower().partition("+")[0] != "sqlite" or rest.strip("/") in ("", ":memory:"):
        return None
    return rest.removeprefix("/")


def web_address(name: str, value: str) -> str:
    try:
        parts = urlsplit(value)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BadSetting(f"{name} is not a web address. Write it like http://host:8080/v1.")
    return value.rstrip("/")


def position(name: str, value: str) -> tuple[float, float]:
    """Latitude and longitude, in WGS-84."""
    try:
        latitude, longitude = map(float, value.replace(",", " ").split())
    except ValueError:
        latitude = longitude = math.nan
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise BadSetting(f"{name} is {value!r}. Use latitude,longitude, like 31.23,121.47.")
    return latitude, longitude
