"""The files that no tool may read: keys, and the agent's own stored data."""

import os
from fnmatch import fnmatchcase
from pathlib import Path

from skillgraph.settings import env_file, settings

# Matched against every part of a path. `.git` holds tokens, and hooks that git runs.
_SECRET_NAMES = """
    .env .env.* .env~ .env-* .env_* *.env .envrc .netrc _netrc .npmrc .pypirc .pgpass .*_history
    .git .git-credentials .ssh .aws .azure .gnupg .kube .docker .config .streamlit
    id_rsa* id_dsa* id_ecdsa* id_ed25519* *.pem *.key *.p12 *.pfx *.kdbx
    credentials credentials.json secrets secrets.json secrets.toml secrets.y*ml
    claude_desktop_config.json mcpserver.json
"""
_TEMPLATES = (".env.example", ".env.sample", ".env.template")


def is_secret(path: Path, root: Path) -> bool:
    """Whether a path inside `root` is a key file, or the agent's own stored data."""
    if any(_is_secret_name(part) for part in path.relative_to(root).parts):
        return True
    config = settings()
    if is_inside(path, config.home) and not is_inside(root, config.home):
        return True
    private = [keys] if (keys := env_file()) else []
    if not is_inside(root, config.home / "workspaces"):
        private.append(config.home / "workspaces")
    databases = (config.database_file, config.home / "memory.db", config.home / "accounts.db")
    for database in map(os.path.realpath, filter(None, databases)):
        private += [Path(database + ending) for ending in ("", "-wal", "-shm", "-locks")]
    return any(is_inside(path, place) or _is_same(path, place) for place in private)


def _is_secret_name(part: str) -> bool:
    # Windows reads ".env. " and ".env::$DATA" as ".env", and macOS reads ".ENV" so.
    name = part.partition(":")[0].rstrip(". ").casefold()
    return name not in _TEMPLATES and any(fnmatchcase(name, p) for p in _SECRET_NAMES.split())


def is_inside(path: Path, folder: Path) -> bool:
    """Case is ignored, as many file systems ignore it: this test only ever refuses more."""
    return Path(str(path).casefold()).is_relative_to(os.path.realpath(folder).casefold())


def _is_same(path: Path, other: Path) -> bool:
    """A hard link is the same file under another name."""
    try:
        return path.samefile(other)
    except OSError:
        return False
