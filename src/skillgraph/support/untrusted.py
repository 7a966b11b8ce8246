"""Text and JSON from outside, checked before anything copies or saves them.

Parsers accept nesting so deep that it overflows the stack later, and half of an emoji (a lone
surrogate), which no encoder takes.
"""

import json
from typing import Any

from skillgraph.errors import SkillgraphError

MAX_DEPTH = 50


class TooDeep(SkillgraphError, ValueError):
    """A ValueError too, so that what catches bad JSON catches this."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} is nested more than {MAX_DEPTH} levels deep. Flatten it.")


def too_deep(value: object) -> bool:
    """Whether lists and dicts nest past the limit. One that holds itself does."""
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        holders = {id(each): each for each in level if isinstance(each, dict | list | tuple)}
        if not holders:
            return False
        level = [
            item
            for holder in holders.values()
            for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    return True


def check_depth(value: object, what: str) -> None:
    """`what` names the value, as the subject of the error's sentence."""
    if too_deep(value):
        raise TooDeep(what)


def load_json(text: str | bytes, what: str) -> Any:
    """`json.loads`, within the limit."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise TooDeep(what) from None
    check_depth(value, what)
    return value


def well_formed(text: str) -> str:
    """With U+FFFD in place of each half character."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def well_formed_json(value: Any) -> Any:
    """The same for every text in a JSON value."""
    return json.loads(well_formed(json.dumps(value, ensure_ascii=False)))
