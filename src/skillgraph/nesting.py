"""A limit on how deep JSON from outside may nest.

Parsers accept depths at which copying, validating or saving the value overflows the stack, long
after it was let in. So whatever reads outside JSON refuses it here first.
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
