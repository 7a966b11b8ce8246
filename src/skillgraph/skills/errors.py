"""What can go wrong with a skill, and how it is worded for the people who see it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from skillgraph.errors import SkillgraphError

# The text from each place where an absolute path may begin. The disk says where its folders end.
_PATH_ONWARDS = re.compile(r"(?<![\w:/.])(?=((?:/|[A-Za-z]:\\).{1,300}))")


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
    """One line about a skill's exception. A chat's users see it, so it names no folder of ours."""
    text = str(error) if isinstance(error, SkillgraphError) else f"{type(error).__name__}: {error}"
    candidates = {str(up) for path in _PATH_ONWARDS.findall(text) for up in Path(path).parents[:-1]}
    for folder in sorted(filter(os.path.isdir, candidates), key=len, reverse=True):
        # An OSError quotes its path, which doubles the backslashes on Windows.
        for spelling in (folder, repr(folder)[1:-1]):
            text = re.sub(rf"(?<![\w:/.]){re.escape(spelling)}(?=[\\/])", "...", text)
    return text
