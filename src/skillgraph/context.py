"""Who a turn is for: LangGraph's run-time context, which middleware and tools can read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any
from uuid import UUID

from langgraph.runtime import get_runtime

DEFAULT_USER = "local"


@dataclass(frozen=True)
class TurnContext:
    """What the caller knows about a turn, and the model cannot change.

    `pinned` skills are always active and `disabled` ones never. `workspace` and `position`
    (keys latitude, longitude and, in metres, accuracy) take the place of the settings of the same
    names. Tools must not write into `skill_folders`. The runner sets `ran_before`: see `Turn`.
    """

    user: str = DEFAULT_USER
    pinned: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()
    workspace: Path | None = None
    position: Mapping[str, float] | None = None
    client_ip: str | None = None
    skill_folders: tuple[Path, ...] = ()
    ran_before: tuple[str, ...] = field(default=(), repr=False)


class OpenContext(TurnContext):
    """For a graph that others may host. AG-UI's adapter adds keys of its own, such as thread_id."""

    def __init__(self, **given: Any) -> None:
        super().__init__(**vars(context_from(given)))


def current_context() -> TurnContext:
    """The running turn's context, or the defaults where there is none.

    A dict, or a class of your own, gives those of its fields that have these names.
    """
    try:
        runtime = get_runtime()
    except (RuntimeError, KeyError):  # a tool called outside any graph
        return TurnContext()
    return context_from(runtime.context if runtime else None)


def context_from(given: object) -> TurnContext:
    values = {each.name: context_value(given, each.name) for each in fields(TurnContext)}
    for name in ("pinned", "disabled", "skill_folders", "ran_before"):
        several = [values[name]] if isinstance(values[name], str | Path) else values[name]
        values[name] = tuple(several) if isinstance(several, Iterable) else ()
    if isinstance(values["user"], int | UUID):
        values["user"] = str(values["user"])
    return TurnContext(**{name: value for name, value in values.items() if value is not None})


def context_value(context: object, name: str) -> Any:
    """A field of a run's context, which may be an object, a dict or absent."""
    return context.get(name) if isinstance(context, Mapping) else getattr(context, name, None)
