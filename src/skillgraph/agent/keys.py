"""Keep keys out of what the model reads and a thread stores. An error often quotes its request."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus, unquote

from langchain_core.messages import ToolMessage
from langgraph.types import Command

from skillgraph.errors import SkillgraphError
from skillgraph.settings import environment

T = TypeVar("T")

MASK = "[key]"
_KEY_NAME = re.compile(r"(key|token|secret|password|authorization)$", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/@\s]+)@")


def known_keys(configurable: Mapping[str, Any] | None = None) -> list[str]:
    """Those of the environment, `.env` and a run's config, in each spelling, the longest first."""
    keys, variables = set[str](), dict(os.environ)
    with suppress(SkillgraphError):  # a damaged .env is reported elsewhere, and gave no key
        variables = environment()
    for name, value in [*variables.items(), *(configurable or {}).items()]:
        if isinstance(value, str):
            keys.update(map(unquote, _URL_PASSWORD.findall(value)))
            if _KEY_NAME.search(name):
                keys.add(value.removeprefix("Bearer ").strip())
    spellings = {
        spelling
        for key in keys
        if len(key) >= (16 if key.isalpha() else 8)  # masking "postgres" would spoil honest text
        for spelling in (key, json.dumps(key)[1:-1], *_in_urls(key.encode(errors="replace")))
    }
    return sorted(spellings, key=len, reverse=True)


def _in_urls(key: bytes) -> tuple[str, ...]:
    return quote(key), quote(key, safe=""), quote_plus(key)


def masked(value: T, keys: Sequence[str]) -> T:
    """A text, or a tool's result, with `MASK` in the place of each key."""
    result: Any = value
    if isinstance(value, str):
        for key in keys:
            result = result.replace(key, MASK) if key in result else result
    elif isinstance(value, ToolMessage):
        parts = {"content": value.content, "artifact": value.artifact}
        result = value.model_copy(update=masked(parts, keys))
    elif isinstance(value, Command):
        result = replace(value, update=masked(value.update, keys))
    elif type(value) is dict:
        result = {name: masked(item, keys) for name, item in result.items()}
    elif type(value) in (list, tuple):
        result = type(result)(masked(item, keys) for item in result)
    return result  # type: ignore[no-any-return]
