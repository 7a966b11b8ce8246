"""Copies a project folder, and ties the copy to the package that made it."""

import json
import os
from collections.abc import Iterator
from fnmatch import fnmatch
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from skillgraph.errors import SkillgraphError
from skillgraph.skills import BUILTIN

PACKAGE = Path(__file__).parents[1]
# What running a project leaves in its folder. Of hidden files, only these are copied.
COPIED = (".env.example", ".dockerignore")
LEFT_OUT = (".*", "__pycache__", "venv", "wheels", "workspace", "*.pyc", "*.db", "*.db-*", "*.log")
IGNORED = ".data/ .env .venv/ .ipynb_checkpoints/ .langgraph_api/ __pycache__/ wheels/ workspace/"
GITIGNORE = IGNORED.replace(" ", "\n") + "\n"


class StarterError(SkillgraphError):
    """The starter could not be copied. Nothing was changed."""


def copy_starter(project: str, folder: Path, requirement: str | None) -> int:
    """Write the project's files into `folder`, all or none, and return how many there are."""
    contents = _starter_contents(project, requirement)
    if taken := [name.as_posix() for name in contents if os.path.lexists(folder / name)]:
        more = f" and {len(taken) - 3} more" if len(taken) > 3 else ""
        raise StarterError(
            f"{folder} already has {', '.join(taken[:3])}{more}. Nothing was copied, since "
            "nothing is ever overwritten. Name a new folder."
        )
    written: list[Path] = []
    try:
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(content)
    except OSError as error:
        for path in written:
            path.unlink()
        raise StarterError(
            f"Cannot write {error.filename or folder}: {error.strerror}. Name another folder."
        ) from error
    return len(written)


def package_requirement() -> str | None:
    """A requirement for this very package, by the path or URL that the installer noted.

    Never the bare name: skillgraph is on no index, so that would fetch a stranger's package.
    """
    try:
        origin = json.loads(distribution("skillgraph").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    url = origin.get("url")
    if not url:
        return None
    parts = urlsplit(url)
    if parts.scheme == "file" and not Path(url2pathname(parts.path)).exists():
        return None
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if subdirectory := origin.get("subdirectory"):
        url += f"#subdirectory={subdirectory}"
    return f"skillgraph @ {url}"


def _starter_contents(project: str, requirement: str | None) -> dict[Path, bytes]:
    source = _projects_folder() / project
    contents = {Path(".gitignore"): GITIGNORE.encode()}
    if (source / "skills").is_dir():
        contents |= {"skills" / name: (BUILTIN / name).read_bytes() for name in _files(BUILTIN)}
    contents |= {name: (source / name).read_bytes() for name in _files(source)}
    if requirement:
        listed = contents[Path("requirements.txt")]
        contents[Path("requirements.txt")] = listed + f"{requirement}\n".encode()
    return contents


def _projects_folder() -> Path:
    in_wheel, in_clone = PACKAGE / "projects", PACKAGE.parents[1] / "06_projects"
    for folder in (in_wheel, in_clone):
        if folder.is_dir():
            return folder
    raise StarterError(f"The projects are missing from {in_wheel}. Install the package again.")


def _files(root: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(root):
        folders[:] = sorted(filter(_is_copied, folders))
        for name in sorted(filter(_is_copied, files)):
            yield Path(parent, name).relative_to(root)


def _is_copied(name: str) -> bool:
    return name in COPIED or not any(fnmatch(name, pattern) for pattern in LEFT_OUT)
