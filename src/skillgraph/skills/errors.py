"""What can go wrong with a skill."""

from dataclasses import dataclass
from pathlib import Path

from skillgraph.errors import SkillgraphError


class SkillError(SkillgraphError):
    """A skill cannot be found, read or used."""


@dataclass(frozen=True)
class Problem:
    """Something wrong with one skill's file. The other skills load all the same."""

    path: Path | None
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}" if self.path else self.message


def describe(error: BaseException) -> str:
    """One line about an exception from a skill's own code."""
    if isinstance(error, SkillgraphError):
        return str(error)
    return f"{type(error).__name__}: {error}"
