"""Skills from other people: adding one, trusting it, and running its scripts in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

INTERPRETERS = {".py": "python", ".sh": "bash", ".js": "node", ".mjs": "node", ".cjs": "node"}


@dataclass(frozen=True)
class Scripts:
    """A skill's scripts, and what they get beyond the working folder."""

    folder: Path
    paths: Sequence[str]
    text: str
    """Its SKILL.md, which often is the only place that names its packages."""
    keys: Sequence[str] = ()
    hosts: Sequence[str] = ()

    @property
    def is_privileged(self) -> bool:
        return bool(self.keys or self.hosts)


def is_script(path: str, text: str) -> bool:
    """Whether a skill's file is in scripts/, or its `text` names it as a file or as a module."""
    if Path(path).suffix not in INTERPRETERS or Path(path).name == "__init__.py":
        return False
    is_imported = "/" in path and path.removesuffix(".py").replace("/", ".") in text
    return path.startswith("scripts/") or path in text or is_imported
