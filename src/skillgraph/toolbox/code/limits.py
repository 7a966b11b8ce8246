"""What one program may use, and how much may leave its sandbox."""

import json
import math
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic_core import to_jsonable_python
from pydantic_monty import MontyClassProxy

from skillgraph.middleware.flags import ToolboxError
from skillgraph.settings import settings

MAX_PROGRAM_CHARS = 20_000
MAX_VALUE_SIZE = 1_000_000
_MAX_DEPTH = 50
_ITEM_SIZE = 10


def _setting(name: str) -> Any:
    return field(default_factory=lambda: getattr(settings(), f"code_{name}"))


@dataclass(frozen=True)
class Limits:
    """Each cap defaults to its setting: `seconds` to SKILLGRAPH_CODE_SECONDS, and so on.

    `seconds` counts the program's own work; each tool call has `tool_seconds` besides.
    """

    seconds: float = _setting("seconds")
    memory_mb: int = _setting("memory_mb")
    recursion: int = _setting("recursion")
    tool_calls: int = _setting("tool_calls")
    tool_seconds: float = _setting("tool_seconds")
    output_chars: int = _setting("output_chars")

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not (isinstance(value, int | float) and 0 < value < math.inf):
                raise ToolboxError(f"The limit {name} is {value!r}. Use a number above zero.")


def plain(value: Any) -> Any:
    """`value` as JSON data. Raises ValueError if it is too large.

    A list that holds one list twice, which holds one twice, and so on, is tiny in the sandbox and
    endless when written out. So the size is counted along the way.
    """
    room = MAX_VALUE_SIZE

    def convert(item: Any, depth: int) -> Any:
        nonlocal room
        room -= _ITEM_SIZE + (len(item) if isinstance(item, str | bytes) else 0)
        if room < 0 or depth > _MAX_DEPTH or (isinstance(item, int) and item.bit_length() > 10_000):
            raise ValueError("The value is too large or too deeply nested to leave the sandbox.")
        if isinstance(item, MontyClassProxy):
            item = item.attributes
        if isinstance(item, dict):
            return {str(convert(k, depth + 1)): convert(v, depth + 1) for k, v in item.items()}
        if isinstance(item, list | tuple | set | frozenset):
            members = [convert(member, depth + 1) for member in item]
            return members if isinstance(item, list | tuple) else sorted(members, key=str)
        return to_jsonable_python(item, fallback=lambda other: type(other).__name__)

    return convert(value, 0)


def as_text(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
