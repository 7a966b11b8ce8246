"""The one folder that the agent may touch, and the check that every path goes through."""

import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

from skillgraph.context import current_context
from skillgraph.errors import SkillgraphError
from skillgraph.services.base import shorten
from skillgraph.settings import env_file, settings

MAX_PATH_CHARACTERS = 1_000

# Matched against every part of a path. `.git` holds tokens, and hooks that git runs.
_SECRET_NAMES = """
    .env .env.* .env~ .env-* .env_* *.env .envrc .netrc _netrc .npmrc .pypirc .pgpass .*_history
    .git .git-credentials .ssh .aws .azure .gnupg .kube .docker .config .streamlit
    id_rsa* id_dsa* id_ecdsa* id_ed25519* *.pem *.key *.p12 *.pfx *.kdbx
    credentials credentials.json secrets secrets.json secrets.toml secrets.y*ml
    claude_desktop_config.json mcpserver.json
"""
_TEMPLATES = (".env.example", ".env.sample", ".env.template")
_PACKAGE = Path(__file__).parents[1]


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
        if any(_is_inside(real, folder) for folder in loaded):
            raise WorkspaceError(
                f"{shorten(path, 80)!r} is in a folder that skills or code are loaded from, so "
                "the agent may not write it. Choose another folder."
            )
        return real

    def is_secret(self, path: Path) -> bool:
        """Whether a path inside the workspace is a key file, or the agent's own stored data."""
        if any(_is_secret_name(part) for part in path.relative_to(self.root).parts):
            return True
        config = settings()
        if _is_inside(path, config.home) and not _is_inside(self.root, config.home):
            return True
        private = [keys] if (keys := env_file()) else []
        if not _is_inside(self.root, config.home / "workspaces"):
            private.append(config.home / "workspaces")
        databases = (config.database_file, config.home / "memory.db", config.home / "accounts.db")
        for database in map(os.path.realpath, filter(None, databases)):
            private += [Path(database + ending) for ending in ("", "-wal", "-shm", "-locks")]
        return any(_is_inside(path, place) or _is_same(path, place) for place in private)

    def name(self, path: Path) -> str:
        """A located path as the model should see it."""
        return path.relative_to(self.root).as_posix()


def _is_secret_name(part: str) -> bool:
    # Windows reads ".env. " and ".env::$DATA" as ".env", and macOS reads ".ENV" so.
    name = part.partition(":")[0].rstrip(". ").casefold()
    return name not in _TEMPLATES and any(fnmatchcase(name, p) for p in _SECRET_NAMES.split())


def _is_inside(path: Path, folder: Path) -> bool:
    """Case is ignored, as many file systems ignore it: this test only ever refuses more."""
    return Path(str(path).casefold()).is_relative_to(os.path.realpath(folder).casefold())


def _is_same(path: Path, other: Path) -> bool:
    """A hard link is the same file under another name."""
    try:
        return path.samefile(other)
    except OSError:
        return False
