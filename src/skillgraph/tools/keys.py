"""Keep keys out of what the model reads and a thread stores.

A service may repeat the key that it was given, in a link or an error. The model gets `[key]`.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote

from skillgraph.errors import SkillgraphError
from skillgraph.settings import env_file, environment

T = TypeVar("T")

MASK = "[key]"
MIN_CHARACTERS = 8  # a shorter value is likely to occur in a result by chance

_NAMES_A_KEY = re.compile(r"(?i)(keys?|token|secrets?|pass(word)?|auth(orization)?|cookies?)$")
_SETTING = re.compile(r"([\w.-]{1,64})(?:=|: ?)((?:Bearer |Basic )?[^\s&;]+)")
_PLACE = re.compile(r"[/~.]|[A-Za-z]:[\\/]|[\w+]+://")
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/\s]+)@")

_declared: set[str] = set()


def declare_keys(names: Iterable[str]) -> None:
    """These variables hold keys, whatever they are called. Any tool's result might repeat one."""
    _declared.update(names)


def known_keys(*given: Mapping[str, Any] | None) -> "Mask":
    """Those of the environment and `.env`, and those `given` to a run, as in its config."""
    file, changed = env_file(), None
    with suppress(OSError):
        changed = file and (file.stat().st_mtime_ns, file.stat().st_size)
    state = (file, changed, frozenset(os.environ.items()))
    named = (pair for values in given for pair in (values or {}).items())
    return Mask([*_environment_keys(frozenset(_declared), state), *_named_keys(named)])


@lru_cache(maxsize=1)
def _environment_keys(declared: frozenset[str], state: object) -> list[str]:
    """`state` is there for the cache, so that `.env` is read again only when it has changed."""
    values = dict(os.environ)
    with suppress(SkillgraphError):  # a damaged .env is reported elsewhere, and gave no key
        values = environment()
    return [*_named_keys(values.items()), *given_as_keys(values.get(n, "") for n in declared)]


def _named_keys(values: Iterable[tuple[object, object]]) -> Iterator[str]:
    """Nobody said that these are keys, so a short word such as "postgres" stays readable."""
    for name, value in values:
        if isinstance(value, str):
            for key in _by_name(str(name), value):
                if len(key) >= MIN_CHARACTERS * (2 if key.isalpha() else 1):
                    yield key


def _by_name(name: str, value: str) -> list[str]:
    found = [*map(unquote, _URL_PASSWORD.findall(value))]
    if _NAMES_A_KEY.search(name):
        found += [value.strip(), value.strip().rpartition(" ")[2]]  # with and without "Bearer"
    return found


def keys_in(settings: Iterable[tuple[str, str]]) -> Iterator[str]:
    """The keys among a server's settings: by name, by looking random, or by place in a URL.

    The others, such as a folder or a time zone, have to stay readable in results.
    """
    for name, value in settings:
        found = []
        for label, text in [(name, value), *_SETTING.findall(value.rpartition("?")[2])]:
            found += _by_name(label, text)
        if "://" in value:
            found += filter(_looks_random, re.findall(r"[\w-]+", value.split("/", 3)[-1]))
        elif _looks_random(word := value.rpartition(" ")[2]) and not name.lower().endswith("id"):
            found.append(word)
        yield from (key for key in {*found, *map(unquote, found)} if len(key) >= MIN_CHARACTERS)


def given_as_keys(values: Iterable[str]) -> Iterator[str]:
    """Values that their author calls keys, less the addresses and existing paths among them."""
    for text in map(str.strip, values):
        is_place = False
        with suppress(OSError, RuntimeError):  # too long for a path, or nobody's home
            is_place = bool(_PLACE.match(text)) and (
                "://" in text or Path(text).expanduser().exists()
            )
        yield from keys_in([("" if is_place else "key", text)])


def _looks_random(word: str) -> bool:
    """Unlike `sales-report-2026.db`, it has a long run that mixes letters with digits."""
    runs = re.findall(r"[A-Za-z0-9]{8,}", word)
    is_mixed = any(not (run.isalpha() or run.isdigit()) for run in runs)
    return is_mixed and len(word) >= 16 and not _PLACE.match(word)


class Mask:
    """Finds these keys as they are, and as a URL, JSON or HTML would escape them."""

    def __init__(self, keys: Iterable[str]) -> None:
        longest_first = sorted(filter(None, set(keys)), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_spellings, longest_first)) or "(?!)")

    def __call__(self, value: T) -> T:
        """A text, a JSON value or a tool's reply, without the keys."""
        from langchain_core.messages import ToolMessage
        from langgraph.types import Command

        result: Any = value
        if isinstance(value, str):
            result = self._pattern.sub(MASK, value)
        elif isinstance(value, ToolMessage):
            parts = {"content": value.content, "artifact": value.artifact}
            result = value.model_copy(update=self(parts))
        elif isinstance(value, Command):
            result = replace(value, update=self(value.update))
        elif type(value) is dict:
            result = {self(name): self(item) for name, item in result.items()}
        elif type(value) in (list, tuple):
            result = type(result)(self(item) for item in result)
        return result  # type: ignore[no-any-return]

    def finds(self, text: str) -> bool:
        return bool(self._pattern.search(text))


def _spellings(key: str) -> str:
    def spelt(sign: str) -> str:
        if sign.isascii() and sign.isalnum():
            return sign
        in_url = "".join(f"%(?:25)?{byte:02x}" for byte in sign.encode(errors="replace"))
        plain = r"[ +]" if sign == " " else re.escape(sign)
        return rf"(?:(?i:{in_url}|\\u{ord(sign):04x})|&#?\w{{1,8}};|\\?{plain})"

    pattern = "".join(map(spelt, key))
    return pattern if len(key) >= MIN_CHARACTERS else rf"(?<![A-Za-z0-9]){pattern}(?![A-Za-z0-9])"
