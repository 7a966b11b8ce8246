"""Who a turn is for: LangGraph's run-time context, which middleware and tools can read."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from langgraph.runtime import get_runtime

DEFAULT_USER = "local"


@dataclass(frozen=True)
class TurnContext:
    """What the caller knows about a turn, and the model cannot change.

    `pinned` skills are always active and `disabled` ones never. `workspace` and `position`
    (keys latitude, longitude and, in metres, accuracy) take the place of the settings of the same
    names. Tools must not write into `skill_folders`.
    """

    user: str = DEFAULT_USER
    pinned: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()
    workspace: Path | None = None
    position: Mapping[str, float] | None = None
    client_ip: str | None = None
    skill_folders: tuple[Path, ...] = ()


def current_context() -> TurnContext:
    """The running turn's context, or the defaults where there is none."""
    try:
        runtime = get_runtime()
    except (RuntimeError, KeyError):  # a tool called outside any graph
        return TurnContext()
    context = runtime.context if runtime else None
    return context if isinstance(context, TurnContext) else TurnContext()
