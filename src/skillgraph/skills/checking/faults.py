"""Load a folder's skills as an agent would, and say what is wrong with their files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillgraph.skills.checking.code import hidden_faults, unused_functions
from skillgraph.skills.errors import Problem
from skillgraph.skills.library import BUILTIN, SkillLibrary
from skillgraph.skills.loading.class_layout import SUFFIX
from skillgraph.skills.loading.discovery import NEVER_SKILLS, discover
from skillgraph.skills.loading.folder_layout import CODE_FILES, MCP_FILE, TOOLS_FILE
from skillgraph.skills.loading.modules import loaded_module
from skillgraph.skills.patterns import search
from skillgraph.skills.skill import Skill

_MISNAMED_DOC = re.compile(r"skills?\b.*\.(md|txt|markdown|docx)", re.IGNORECASE)
_MISNAMED_TOOLS = re.compile(r"(\w+_)?tools?\.py(\.txt)?|\.?mcp\w*\.json", re.IGNORECASE)
_LONG_MESSAGES = ("a" * 200, "word " * 200, "1" * 200)


def own_skills(library: SkillLibrary, folder: Path) -> list[Skill]:
    return [skill for skill in library if skill.path and skill.path.is_relative_to(folder)]


def doc_file(skill: Skill) -> Path | None:
    return next((file for file in skill.sources if file.suffix.lower() == ".md"), skill.path)


def problems(library: SkillLibrary, folder: Path) -> Iterator[Problem]:
    """What keeps a skill from working. This runs each one's code and starts its servers."""
    skills = own_skills(library, folder)
    for skill in skills:
        skill.prepare()
    # The library reports a clash once, on whichever skill comes later by name.
    yield from (
        problem
        for problem in library.problems
        if problem.path and problem.path.is_relative_to(folder)
    )
    for skill in skills:
        yield from _clashes_with_later(skill, [s for s in library if s not in skills])
        yield from _code_faults(skill)
        yield from _slow_patterns(skill)
    found = [Path(file) for file in discover(folder).stamps]
    strays = list(_folders_without_doc(folder, found))
    yield from strays
    if not (found or strays):
        yield Problem(folder, "It holds no skill. Add NAME/SKILL.md or NAME_skill.py.")


def advice(library: SkillLibrary, folder: Path) -> Iterator[Problem]:
    """What works, but may not be meant."""
    for skill in own_skills(library, folder):
        doc = doc_file(skill)
        built_in = BUILTIN in library.folders and (BUILTIN / f"{skill.name}{SUFFIX}").exists()
        if built_in and folder != BUILTIN:
            yield Problem(doc, f"It replaces the built-in {skill.name!r}. Rename it to keep both.")
        if skill.held_back:
            yield Problem(doc, skill.held_back)
        if not skill.use_cases:
            yield Problem(doc, "It has no use cases. List some messages under `## Use cases`.")
        if skill.path and skill.path.suffix != ".py":
            yield from _misnamed_tools(skill, skill.path.parent)
        yield from _greedy_patterns(skill, library)


def _clashes_with_later(skill: Skill, others: Sequence[Skill]) -> Iterator[Problem]:
    for other in others:
        shared = set(skill.tool_names) & set(other.tool_names) if skill.name < other.name else ()
        for tool in sorted(shared):
            message = f"Duplicate tool name {tool!r}: the skill {other.name!r} has it too."
            yield Problem(skill.path, f"{message} Rename one.")


def _code_faults(skill: Skill) -> Iterator[Problem]:
    for file in skill.sources:
        if module := loaded_module(file):
            faults = [] if skill.failure else list(hidden_faults(module))
            if not skill.unavailable():
                faults += unused_functions(module, skill.tool_names)
                if file.name == TOOLS_FILE and not (faults or skill.tool_names):
                    faults.append("It has no tools. Put @tool above each function for the model.")
            yield from (Problem(file, fault) for fault in faults)


def _slow_patterns(skill: Skill) -> Iterator[Problem]:
    for pattern in skill.patterns:
        # The engine gives up at once on a message that lacks the pattern's own words.
        words = " ".join(re.findall(r"(?<!\\)\w{2,}", pattern))
        try:
            for message in _LONG_MESSAGES:
                search(pattern, f"{message}! {words}")
        except TimeoutError as error:
            yield Problem(doc_file(skill), str(error))


def _greedy_patterns(skill: Skill, library: SkillLibrary) -> Iterator[Problem]:
    others = [s for s in library if s is not skill and s.name not in skill.replaces]
    cases = [(other.name, case) for other in others for case in other.use_cases]
    for pattern in skill.patterns:
        try:
            taken = [(name, case) for name, case in cases if search(pattern, case)]
        except TimeoutError:
            continue
        if taken:
            name, case = taken[0]
            yield Problem(
                doc_file(skill),
                f"The pattern `{pattern}` matches {len(taken)} of other skills' use cases, such "
                f'as "{case}" of {name!r}. Narrow it.',
            )


def _misnamed_tools(skill: Skill, folder: Path) -> Iterator[Problem]:
    for file in _entries(folder):
        wanted = MCP_FILE if file.suffix == ".json" else TOOLS_FILE
        if _MISNAMED_TOOLS.fullmatch(file.name) and folder / wanted not in skill.sources:
            yield Problem(file, f"It is never loaded. If it holds the tools, rename it {wanted}.")


def _folders_without_doc(folder: Path, found: Sequence[Path]) -> Iterator[Problem]:
    """`found` has the skills' files. A folder beside a class's file may hold its data."""
    here = [file for file in found if file.parent == folder]
    if any(file.suffix != ".py" for file in here):
        return
    entries = _entries(folder)
    if not any(file.is_relative_to(folder) for file in found):
        if misnamed := next((e.name for e in entries if _MISNAMED_DOC.fullmatch(e.name)), None):
            yield Problem(folder, f"This folder has no SKILL.md. Rename {misnamed} to that.")
        elif found or _has_tools(entries):
            yield Problem(folder, "This folder has no SKILL.md, so it is no skill. Add one.")
        if found or misnamed or _has_tools(entries):
            return
    for entry in entries:
        skipped = entry.name in {"docs", "tests", *NEVER_SKILLS} or entry.name[0] in "._"
        if entry.is_dir() and not skipped and not entry.is_symlink():
            holds_skills = any(file.is_relative_to(entry) for file in found)
            if holds_skills or not here or _has_tools(_entries(entry)):
                yield from _folders_without_doc(entry, found or [folder / "none"])


def _has_tools(entries: Sequence[Path]) -> bool:
    return any(entry.name in CODE_FILES for entry in entries)


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:  # the library reports it
        return []
