"""Who a turn is for: LangGraph's run-time context, which middleware and tools can read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self
from uuid import UUID

from langgraph.runtime import get_runtime

from skillgraph.errors import SkillgraphError

DEFAULT_USER = "local"


@dataclass(frozen=True)
class TurnContext:
    """What the caller knows about a turn, and the model cannot change.

    `pinned` skills are always active and `disabled` ones never. `workspace` and `position`
    (keys latitude, longitude and, in metres, accuracy) take the place of the settings of the same
    names. Tools must not write into `skill_folders`. The runner sets `ran_before`: see `Turn`.

    `app` is what the application passed as `ask(..., context=...)`. Its fields can be read from
    this object too, as `runtime.context.team` or `runtime.context["team"]`. Nothing here is saved.
    """

    user: str = DEFAULT_USER
    pinned: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()
    workspace: Path | None = None
    position: Mapping[str, float] | None = None
    client_ip: str | None = None
    skill_folders: tuple[Path, ...] = ()
    ran_before: tuple[str, ...] = field(default=(), repr=False)
    app: Any = field(default=None, repr=False)
    connections: Any = field(default=None, repr=False)  # pydantic has no schema for `Connections`

    def with_app(self, app: object) -> Self:
        """Our own fields would hide the application's, and a turn might run as the wrong user."""
        for name in (each.name for each in fields(self)):
            if (value := context_value(app, name)) is not None and value != getattr(self, name):
                raise SkillgraphError(
                    f"`context` has a field called {name!r}, which the agent uses itself. "
                    "Rename it, or pass the same value as an argument of that name."
                )
        return replace(self, app=app)

    def app_values(self) -> Mapping[str, Any]:
        return self.app if isinstance(self.app, Mapping) else getattr(self.app, "__dict__", {})

    def __getitem__(self, name: str) -> Any:
        try:
            return getattr(self, name)
        except AttributeError:
            raise KeyError(name) from None

    if not TYPE_CHECKING:  # or a type checker would accept any misspelt field

        def __getattr__(self, name: str) -> Any:
            if name in self.app_values():
                return self.app_values()[name]
            if name.startswith("_") or isinstance(self.app, Mapping) or not hasattr(self.app, name):
                raise AttributeError(f"The context has no {name!r}. Pass it in `context=`.")
            return getattr(self.app, name)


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
