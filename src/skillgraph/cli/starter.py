"""Copies a project without its lesson and demos, and ties the copy to this package."""

import json
import os
import re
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
EVALUATION_RUNS = ("*.run.jsonl", "*.run.html", "*.unfinished")
GITIGNORE = "\n".join([*IGNORED.split(), *EVALUATION_RUNS]) + "\n"
# What only a project's lesson uses, at the top of its folder.
LESSON_FILES = (
    "checks",
    "figures",
    "solutions",
    "my_agent.py",
    "01_build_the_chat*.ipynb",
    "research_assistant.ipynb",
    "walkthrough*.ipynb",
)
DEMO_SKILLS = ("cli", "economy", "mcdonalds", "stocks", "weather_alerts")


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
        contents |= {
            "skills" / name: (BUILTIN / name).read_bytes()
            for name in _files(BUILTIN)
            if name.stem.removesuffix("_skill") not in DEMO_SKILLS
        }
    for name in _files(source):
        if not _is_for_the_lesson(name.parts[0]):
            contents[name] = _adapted(name, (source / name).read_bytes(), requirement)
    return contents


def _adapted(name: Path, content: bytes, requirement: str | None) -> bytes:
    """A file of the course's project, as a starter has it."""
    match name.as_posix():
        case "agent.py":
            return content.replace(b"\nDEMOS = True", b"\nDEMOS = False")
        case "requirements.txt" if requirement:
            return content + f"{requirement}\n".encode()
        case "README.md":
            lines = content.decode().splitlines(keepends=True)
            kept = "".join(line for line in lines if not _names_a_lesson_file(line))
            return re.sub(r"\n{3,}", "\n\n", kept).encode()
    return content


def _names_a_lesson_file(markdown: str) -> bool:
    """Whether a link or a piece of inline code begins with the name of one."""
    return any(map(_is_for_the_lesson, re.findall(r"(?:\]\(|`)([\w.]+)", markdown)))


def _is_for_the_lesson(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in LESSON_FILES)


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
    return name in COPIED or not any(
        fnmatch(name, pattern) for pattern in (*LEFT_OUT, *EVALUATION_RUNS)
    )
