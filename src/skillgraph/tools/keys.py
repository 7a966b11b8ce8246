"""A server may repeat the key that it was given, in a link or an error. The model gets a mask."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import unquote

MASK = "[key]"
MIN_CHARACTERS = 8  # a shorter value is likely to occur in a result by chance

_NAMES_A_KEY = re.compile(r"(?i)(key|token|secret|pass(word)?|auth(orization)?|cookie)s?$")
_SETTING = re.compile(r"([\w.-]{1,64})(?:=|: ?)((?:Bearer |Basic )?[^\s&;]+)")
_PLACE = re.compile(r"[/~.]|[A-Za-z]:[\\/]|[\w+]+://")
URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/\s]+)@")


def keys_in(settings: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Of named values, the keys: by their name, by looking random, or by their place in a URL.

    The others, such as a folder or a time zone, have to stay readable in results.
    """
    for name, value in settings:
        found = URL_PASSWORD.findall(value)
        for label, text in [(name, value), *_SETTING.findall(value.rpartition("?")[2])]:
            if _NAMES_A_KEY.search(label):
                found += [text, text.rpartition(" ")[2]]  # with and without "Bearer"
        if "://" in value:
            found += filter(_looks_random, re.findall(r"[\w-]+", value.split("/", 3)[-1]))
        elif _looks_random(word := value.rpartition(" ")[2]) and not name.lower().endswith("id"):
            found.append(word)
        yield from (key for key in {*found, *map(unquote, found)} if len(key) >= MIN_CHARACTERS)


def given_as_keys(values: Iterable[str]) -> Iterator[str]:
    """Values that their author calls keys, less the folders and addresses among them."""
    return keys_in(("" if _PLACE.match(text) else "key", text.strip()) for text in values)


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

    def __call__(self, value: Any) -> Any:
        """A text or a JSON value, without the keys."""
        if isinstance(value, dict):
            return {self(name): self(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self(item) for item in value]
        return self._pattern.sub(MASK, value) if isinstance(value, str) else value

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
