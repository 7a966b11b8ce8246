"""Keep keys out of what the model reads and a thread stores. An error often quotes its request."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from urllib.parse import unquote

from langchain_core.messages import ToolMessage
from langgraph.types import Command

from skillgraph.errors import SkillgraphError
from skillgraph.settings import environment
from skillgraph.tools.keys import MIN_CHARACTERS, URL_PASSWORD, Mask

T = TypeVar("T")

_KEY_NAME = re.compile(r"(key|token|secret|password|authorization)$", re.IGNORECASE)


def known_keys(configurable: Mapping[str, Any] | None = None) -> Mask:
    """Those of the environment, `.env` and a run's config."""
    keys, variables = set[str](), dict(os.environ)
    with suppress(SkillgraphError):  # a damaged .env is reported elsewhere, and gave no key
        variables = environment()
    for name, value in [*variables.items(), *(configurable or {}).items()]:
        if isinstance(value, str):
            keys.update(map(unquote, URL_PASSWORD.findall(value)))
            if _KEY_NAME.search(name):
                keys.add(value.removeprefix("Bearer ").strip())
    # Masking "postgres" would spoil honest text.
    return Mask(key for key in keys if len(key) >= MIN_CHARACTERS * (2 if key.isalpha() else 1))


def masked(value: T, keys: Mask) -> T:
    """A text, or a tool's result, without the keys."""
    result: Any = value
    if isinstance(value, str):
        result = keys(value)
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
