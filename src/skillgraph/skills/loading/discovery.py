"""Find the skills' files under a folder, without reading any."""

import os
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from skillgraph.skills.errors import Problem
from skillgraph.skills.loading.class_layout import SUFFIX, doc_path
from skillgraph.skills.loading.folder_layout import BESIDE

MAX_DEPTH = 6
MAX_FOLDERS = 20_000

_AGENT_FOLDERS = {".agents", ".claude", ".github"}
NEVER_SKILLS = {"node_modules", "__pycache__", "site-packages", "venv"}
_BUNDLED = {"scripts", "references", "assets"}

Stamp = tuple[tuple[int, int, int] | None, ...]
"""Changes whenever one of a skill's files does."""


@dataclass
class Found:
    # Plain strings: this runs before every turn, and Path objects would triple its time.
    stamps: dict[str, Stamp] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def discover(root: Path) -> Found:
    """Every SKILL.md and NAME_skill.py, shallowest first and then by name."""
    found = Found()
    linked = {os.path.realpath(root)}
    queue = deque([(str(root), 0, False)])
    for _ in range(MAX_FOLDERS):
        if not queue:
            break
        folder, depth, inside_skill = queue.popleft()
        try:
            with os.scandir(folder) as listing:
                entries = {
                    entry.name: entry for entry in listing if not entry.name.startswith("._")
                }
        except OSError as error:
            found.problems.append(Problem(Path(folder), f"Cannot list it: {error.strerror}."))
            continue
        names = sorted(entries)
        doc = next((name for name in names if name.lower() == "skill.md"), None)
        if doc:
            files = [entries[name].path for name in (doc, *BESIDE) if name in entries]
            found.stamps[files[0]] = _stamp(*files)
            inside_skill = True
        for name in names:
            entry = entries[name]
            if _is_folder(entry):
                if depth < MAX_DEPTH and _may_hold_skills(entry, inside_skill, linked, root):
                    queue.append((entry.path, depth + 1, inside_skill))
            elif inside_skill:
                continue  # Python here is a bundled script, whatever its name.
            elif name.endswith(SUFFIX):
                found.stamps[entry.path] = _stamp(entry.path, doc_path(Path(entry.path)))
            elif name.endswith("_skill.md") and Path(folder).name == "docs":
                module = Path(folder).parent / f"{name.removesuffix('.md')}.py"
                if not module.exists():
                    message = f"This doc has no skill. Add {module.name} beside the docs folder."
                    found.problems.append(Problem(Path(entry.path), message))
    if queue:
        message = f"Stopped looking after {MAX_FOLDERS:,} folders. Name a narrower folder."
        found.problems.append(Problem(root, message))
    return found


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a loop of links
        return False


def _may_hold_skills(
    entry: os.DirEntry[str], inside_skill: bool, linked: set[str], root: Path
) -> bool:
    name = entry.name
    if name in NEVER_SKILLS or (name.startswith(".") and name not in _AGENT_FOLDERS):
        return False
    if inside_skill and name in _BUNDLED:
        return False
    if entry.is_symlink():
        # A link into or around the tree would find the same skills twice.
        target, top = Path(entry.path).resolve(), root.resolve()
        if str(target) in linked or target.is_relative_to(top) or top.is_relative_to(target):
            return False
        linked.add(str(target))
    return True


def _stamp(*files: str | Path) -> Stamp:
    stamps: list[tuple[int, int, int] | None] = []
    for file in files:
        try:
            status = os.stat(file)  # noqa: PTH116
            stamps.append((status.st_mtime_ns, status.st_ctime_ns, status.st_size))
        except OSError:
            stamps.append(None)
    return tuple(stamps)
