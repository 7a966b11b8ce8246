"""The one folder that the agent may touch, and the check that every path goes through."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from skillgraph.context import current_context
from skillgraph.errors import SkillgraphError
from skillgraph.services.base import shorten
from skillgraph.settings import settings
from skillgraph.settings.secret_files import is_inside, is_secret

MAX_PATH_CHARACTERS = 1_000

_PACKAGE = Path(__file__).parents[1]
_PATH = r"[\w./-]{1,200}\w"


class WorkspaceError(SkillgraphError):
    """A path may not be used, or does not lead to what the tool needs."""


@dataclass(frozen=True)
class Workspace:
    """A folder. `root` has no symbolic links in it."""

    root: Path

    @classmethod
    def current(cls, folder: str | Path | None = None) -> "Workspace":
        """The running turn's workspace, else `folder`, else the one in the settings."""
        chosen = Path(current_context().workspace or folder or settings().workspace)
        if not chosen.expanduser().is_dir():
            raise WorkspaceError(f"The workspace {chosen} is not a folder. Create it first.")
        return cls(chosen.expanduser().resolve())

    def locate(self, path: str) -> Path:
        """Where `path` really leads, once that is known to be inside and not a secret."""
        shown = repr(shorten(path, 80))
        if len(path) > MAX_PATH_CHARACTERS or any(c < " " for c in path):
            raise WorkspaceError(f"{shown} is not a usable path. Give one like notes/todo.txt.")
        outside = WorkspaceError(
            f"{shown} is outside the workspace. Use a relative path; '.' is the workspace."
        )
        named = Path(os.path.normpath(self.root / path.replace("\\", "/")))
        # On Windows, merely resolving a network path would contact that host.
        foreign = PureWindowsPath(path).drive and not named.is_relative_to(self.root)
        if foreign or path.split("/")[0] == "~":
            raise outside
        real = Path(os.path.realpath(named))
        if not real.is_relative_to(self.root):
            raise outside
        # At a loop, `realpath` gives up and leaves the links after it unfollowed, and so unchecked.
        if any(map(os.path.islink, (real, *real.parents))):
            raise WorkspaceError(f"{shown} does not exist: it leads into a loop of links.")
        if self.is_secret(real) or (named.is_relative_to(self.root) and self.is_secret(named)):
            raise WorkspaceError(f"{shown} may hold secrets, so the agent has no access to it.")
        return real

    def locate_for_writing(self, path: str, skill_folders: Iterable[Path] = ()) -> Path:
        """Like `locate`, and refuses folders whose files the agent itself loads and runs."""
        real = self.locate(path)
        skills = [*map(Path, (*skill_folders, *current_context().skill_folders))]
        # A skill, or one of its files, may be a link to where it is really kept.
        linked = [p for f in skills for p in (*f.glob("*"), *f.glob("*/*")) if p.is_symlink()]
        loaded = [_PACKAGE, *skills, *linked]
        if sys.prefix != sys.base_prefix:
            loaded.append(Path(sys.prefix))
        if any(is_inside(real, folder) for folder in loaded):
            raise WorkspaceError(
                f"{shorten(path, 80)!r} is in a folder that skills or code are loaded from, so "
                "the agent may not write it. Choose another folder."
            )
        return real

    def is_secret(self, path: Path) -> bool:
        return is_secret(path, self.root)

    def name(self, path: Path) -> str:
        """A located path as the model should see it."""
        return path.relative_to(self.root).as_posix()


def file_names(text: str) -> list[str]:
    """The words of `text` that have a suffix, as a file's name has."""
    # Chinese puts no spaces round a name, so a run of ASCII letters counts as a word too.
    words = re.findall(_PATH, text) + re.findall(_PATH, text, re.ASCII)
    return [word for word in dict.fromkeys(words) if Path(word).suffix]


def files_named_in(text: str) -> Iterator[str]:
    """Those of them that the turn's workspace has, and that the agent may read."""
    for name in file_names(text):
        with suppress(WorkspaceError, OSError):
            if Workspace.current().locate(name).is_file():
                yield name
