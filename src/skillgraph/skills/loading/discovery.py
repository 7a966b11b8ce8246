"""Find the skills' files under a folder, and the folders that were meant to be skills."""

import os
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from skillgraph.skills.errors import Problem
from skillgraph.skills.loading.class_layout import SUFFIX, doc_path
from skillgraph.skills.loading.folder_layout import BESIDE, CODE_FILES
from skillgraph.skills.loading.modules import Stamp, stamp

MAX_DEPTH = 6
MAX_FOLDERS = 20_000

_AGENT_FOLDERS = {".agents", ".claude", ".github"}
_NEVER_SKILLS = {"node_modules", "__pycache__", "site-packages", "venv"}
_BUNDLED = {"scripts", "references", "assets"}

# Paths are plain strings here: this runs before every turn, and Path would triple its time.
Stamps = dict[str, tuple[Stamp, ...]]
"""For each skill's main file, the stamps of the files that it is loaded from."""


@dataclass
class Found:
    stamps: Stamps = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def discover(root: Path) -> Found:
    """Every SKILL.md and NAME_skill.py, shallowest first and then by name."""
    found = Found()
    linked = {os.path.realpath(root)}
    outside_skills: dict[str, list[str]] = {}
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
            found.stamps[files[0]] = tuple(map(stamp, files))
            inside_skill = True
        if not inside_skill:
            outside_skills[folder] = names
        for name in names:
            entry = entries[name]
            if _is_folder(entry):
                if depth < MAX_DEPTH and _may_hold_skills(entry, inside_skill, linked, root):
                    queue.append((entry.path, depth + 1, inside_skill))
            elif inside_skill:
                continue  # Python here is a bundled script, whatever its name.
            elif name.endswith(SUFFIX):
                found.stamps[entry.path] = stamp(entry.path), stamp(doc_path(Path(entry.path)))
            elif name.endswith("_skill.md") and Path(folder).name == "docs":
                module = Path(folder).parent / f"{name.removesuffix('.md')}.py"
                if not module.exists():
                    message = f"This doc has no skill. Add {module.name} beside the docs folder."
                    found.problems.append(Problem(Path(entry.path), message))
    if queue:
        message = f"Stopped looking after {MAX_FOLDERS:,} folders. Name a narrower folder."
        found.problems.append(Problem(root, message))
    found.problems += _folders_without_skill(str(root), outside_skills, found.stamps)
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
    if name in _NEVER_SKILLS or (name.startswith(".") and name not in _AGENT_FOLDERS):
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


def _folders_without_skill(
    root: str, listings: dict[str, list[str]], skills: Stamps
) -> Iterator[Problem]:
    """Folders that lie where a skill would and hold text or code, but give no skill."""
    class_homes = {str(Path(file).parent) for file in skills if file.endswith(SUFFIX)}
    homes = {root, *class_homes}
    homes |= {file.rsplit(os.sep, 2)[0] for file in skills if not file.endswith(SUFFIX)}
    for folder, names in listings.items():
        parent, name = os.path.split(folder)
        if folder != root and (parent not in homes or name in ("docs", "tests") or name[0] in "._"):
            continue
        if any(file.startswith(folder + os.sep) for file in skills):
            continue
        misnamed = [each for each in names if each.lower().startswith(("skill.", "skills.md"))]
        has_tools = "__init__.py" not in names and any(each in CODE_FILES for each in names)
        # The root may hold a README or a program, and a class keeps its packages and data nearby.
        is_exempt = folder == root or parent in class_homes
        has_text = not is_exempt and any(each.lower().endswith((".md", ".py")) for each in names)
        if misnamed or has_text or has_tools:
            fix = f"Rename {misnamed[0]} to SKILL.md" if misnamed else "Add a SKILL.md"
            yield Problem(
                Path(folder),
                f"This folder has no SKILL.md, so it is no skill. {fix}, or start the folder's "
                "name with _ if it is not meant as one.",
            )
