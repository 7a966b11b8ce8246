"""What one program may use."""

import math
from dataclasses import asdict, dataclass, field
from typing import Any

from skillgraph.settings import settings
from skillgraph.toolbox.flags import ToolboxError

MAX_PROGRAM_CHARS = 20_000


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
