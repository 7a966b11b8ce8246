"""The skills that an agent can choose from, kept in step with their files."""

import difflib
import os
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skillgraph.skills import attached
from skillgraph.skills.errors import Problem, SkillError, describe
from skillgraph.skills.loading.class_layout import SUFFIX, load_class_skill
from skillgraph.skills.loading.discovery import Stamps, discover
from skillgraph.skills.loading.folder_layout import TOOLS_FILE, FolderSkill
from skillgraph.skills.loading.modules import Stamp, helper_files, stamp
from skillgraph.skills.loading.validation import problems_among, unused_code, validated
from skillgraph.skills.skill import Skill

BUILTIN = Path(__file__).parent / "builtin"
BUILTIN_FILES = frozenset(file.name for file in BUILTIN.glob(f"*{SUFFIX}"))

_folders_in_use: set[Path] = {BUILTIN.resolve()}


@dataclass
class _Loaded:
    """What came of one skill's file. It is kept until that file, or a helper of it, changes."""

    stamps: tuple[Stamp, ...]
    helpers: dict[Path, Stamp] = field(default_factory=dict)
    skill: Skill | None = None
    problems: list[Problem] = field(default_factory=list)

    def is_outdated(self, stamps: tuple[Stamp, ...] | None) -> bool:
        return stamps != self.stamps or any(stamp(f) != then for f, then in self.helpers.items())


def skill_folders() -> list[Path]:
    """Every folder that skills have loaded from in this process. No tool may write there."""
    return sorted(_folders_in_use.copy())


class SkillLibrary:
    """Loads skills from folders, in either layout, and takes ready-made ones.

    With no source it holds the built-in skills. A later source overrides an earlier one's skill
    of the same name. `only` keeps the named skills and those they need. From an `untrusted`
    folder only the text of SKILL.md skills is taken: no code, no needs, no overriding.
    The skills for attachments are found by name, but never listed.
    """

    def __init__(
        self,
        *sources: str | os.PathLike[str] | Skill,
        only: Collection[str] | None = None,
        untrusted: Sequence[str | os.PathLike[str]] = (),
    ) -> None:
        self._untrusted = [_folder(source) for source in untrusted]
        given = sources or (() if untrusted else (BUILTIN,))
        self._sources = [
            validated(source) if isinstance(source, Skill) else _folder(source) for source in given
        ]
        self.folders = [*(s for s in self._sources if isinstance(s, Path)), *self._untrusted]
        _folders_in_use.update(folder.resolve() for folder in self.folders)
        self._only = [only] if isinstance(only, str) else only
        self._lock = threading.RLock()
        self._stamps: dict[Path, Stamps] | None = None
        self._loaded: dict[tuple[str, bool], _Loaded] = {}
        self._skills: dict[str, Skill] = {}
        self._folder_problems: list[Problem] = []
        self._file_problems: list[Problem] = []
        self.refresh()
        for name in self._only or ():
            self[name]  # A name that is no skill's raises here.

    def refresh(self) -> bool:
        """Load the files that changed since the last time, and say whether any had."""
        with self._lock:
            found = {folder: discover(folder) for folder in self.folders}
            self._folder_problems = [p for each in found.values() for p in each.problems]
            stamps = {folder: each.stamps for folder, each in found.items()}
            if not self._unload_outdated(stamps) and stamps == self._stamps:
                return False
            self._skills, self._file_problems = self._gather(stamps)
            self._stamps = stamps
            return True

    def _unload_outdated(self, stamps: dict[Path, Stamps]) -> bool:
        now = {file: each for files in stamps.values() for file, each in files.items()}
        outdated = [key for key, was in self._loaded.items() if was.is_outdated(now.get(key[0]))]
        for key in outdated:
            if skill := self._loaded.pop(key).skill:
                skill.close()
        return bool(outdated)

    def _gather(self, stamps: dict[Path, Stamps]) -> tuple[dict[str, Skill], list[Problem]]:
        """With `only`, it goes round until the skills that those need have been loaded too."""
        wanted = None if self._only is None else set(self._only)
        while True:
            skills: dict[str, Skill] = {}
            problems: list[Problem] = []
            for source in self._sources:
                if isinstance(source, Skill):
                    skills[source.name] = source
                else:
                    files = _worth_importing(stamps[source], wanted if source == BUILTIN else None)
                    skills |= self._read(files, problems, trusted=True, taken={})
            for folder in self._untrusted:
                skills |= self._read(stamps[folder], problems, trusted=False, taken=skills)
            if wanted is None:
                return dict(sorted(skills.items())), problems
            needed = {need for name in wanted & skills.keys() for need in skills[name].needs}
            if needed <= wanted:
                return {name: skills[name] for name in sorted(wanted & skills.keys())}, problems
            wanted |= needed

    def _read(
        self, files: Stamps, problems: list[Problem], *, trusted: bool, taken: dict[str, Skill]
    ) -> dict[str, Skill]:
        """One folder's skills, which may not have the names in `taken`. It adds to `problems`."""
        skills: dict[str, Skill] = {}
        for file, stamps in files.items():
            if (file, trusted) not in self._loaded:
                self._loaded[file, trusted] = _load(Path(file), trusted, stamps)
            loaded = self._loaded[file, trusted]
            problems += loaded.problems
            if not (skill := loaded.skill):
                continue
            if first := skills.get(skill.name) or taken.get(skill.name):
                where = Path(*first.path.parts[-2:]) if first.path else "another skill"
                message = f"Duplicate skill name {skill.name!r}: {where} has it too. Rename one."
                problems.append(Problem(skill.path, message))
            else:
                skills[skill.name] = skill
        return skills

    @property
    def names(self) -> list[str]:
        return list(self._skills)

    @property
    def problems(self) -> list[Problem]:
        """Why skills were skipped, and what is wrong with those that loaded."""
        # The later of two skills is blamed for a clash, and only the user's own can be edited.
        skills = sorted(self, key=lambda skill: not (skill.path and skill.path.parent == BUILTIN))
        return [*self._folder_problems, *self._file_problems, *problems_among(skills)]

    def __iter__(self) -> Iterator[Skill]:
        return iter(self._skills.values())

    def __len__(self) -> int:
        return len(self._skills)

    def __contains__(self, name: object) -> bool:
        return name in self._skills or name in attached.BY_NAME

    def __getitem__(self, name: str) -> Skill:
        if skill := self._skills.get(name) or attached.BY_NAME.get(name):
            return skill
        raise SkillError(self.why_missing(str(name)))

    def __repr__(self) -> str:
        return f"SkillLibrary({self.names})"

    def why_missing(self, name: str) -> str:
        """What kept this skill from loading, or else the names that may have been meant."""
        for (file, _), loaded in list(self._loaded.items()):
            if loaded.problems and not loaded.skill and _name_of(Path(file)) == name:
                return f"The skill {name!r} did not load. {loaded.problems[0].message}"
        known = self.names
        if self._only and BUILTIN in self._sources:  # The others were never imported.
            known += (name.removesuffix(SUFFIX) for name in BUILTIN_FILES)
        close = difflib.get_close_matches(name, set(known) - {name}, n=5, cutoff=0)
        choices = f"The nearest are: {', '.join(close)}." if close else "None is loaded."
        return f"There is no skill called {name!r}. {choices}"

    def owner(self, tool_name: str) -> str | None:
        """The name of the skill that has this tool."""
        skills = (*self, *attached.BY_NAME.values())
        return next((skill.name for skill in skills if tool_name in skill.tool_names), None)

    def replaced_by(self, names: Iterable[str]) -> set[str]:
        """The skills that give way to these. None gives way to a skill that cannot be used."""
        skills = [self[name] for name in names if name in self]
        return {name for skill in skills if not skill.unavailable() for name in skill.replaces}

    def with_needs(self, names: Iterable[str], disabled: Collection[str] = ()) -> dict[str, str]:
        """The skills that these bring along, each with the name of the one that needs it."""
        active = list(names)
        added: dict[str, str] = {}
        for name in active:
            for need in self._needs_of(self[name]):
                if need in self and need not in active and need not in disabled:
                    active.append(need)
                    added[need] = name
        return added

    def _needs_of(self, skill: Skill) -> list[str]:
        # `allowed-tools` that names another skill's tool borrows it. It never skips an approval.
        borrowed = skill.doc.allowed_tools if skill.trusted else ()
        return [*skill.needs, *filter(None, map(self.owner, borrowed))]

    def summary(self) -> dict[str, list[dict[str, Any]]]:
        """The skills and the problems as plain data."""
        return {
            "skills": [
                {"name": skill.name, "description": skill.description, "tools": skill.tool_names}
                | ({"held_back": skill.held_back} if skill.held_back else {})
                for skill in self
            ],
            "problems": [
                {"path": str(problem.path or ""), "message": problem.message}
                for problem in self.problems
            ],
        }


def _folder(source: str | os.PathLike[str]) -> Path:
    if not isinstance(source, str | os.PathLike):
        raise SkillError(f"{source!r} is not a folder or a Skill. For a class, pass an instance.")
    folder = Path(source).expanduser().absolute()
    if not folder.is_dir():
        raise SkillError(f"{source} is not a folder. Name the folder that holds the skills.")
    return folder


def _worth_importing(files: Stamps, names: set[str] | None) -> Stamps:
    """Built-in skills are named after their files, so unwanted ones need not be imported."""
    if names is None:
        return files
    return {file: stamps for file, stamps in files.items() if _name_of(Path(file)) in names}


def _name_of(file: Path) -> str:
    """What the skill in this file is called, unless it gives itself another name."""
    return file.name.removesuffix(SUFFIX) if file.suffix == ".py" else file.parent.name


def _load(path: Path, trusted: bool, stamps: tuple[Stamp, ...]) -> _Loaded:
    loaded, is_class = _Loaded(stamps), path.suffix == ".py"
    if is_class and not trusted:
        return loaded
    try:
        if trusted:
            code = path if is_class else path.with_name(TOOLS_FILE)
            loaded.helpers = {file: stamp(file) for file in helper_files(code)}
        skill = load_class_skill(path) if is_class else FolderSkill(path, trusted)
        if skill is None:
            return loaded
        if failure := validated(skill).failure:
            raise SkillError(failure)
        loaded.skill, loaded.problems = skill, list(unused_code(skill))
    except (Exception, SystemExit) as error:
        loaded.problems = [Problem(path, describe(error))]
        return loaded
    # A skill that is linked into the folder lives somewhere else.
    home = path.resolve().parent
    if _folders_in_use.isdisjoint([home, *home.parents]):
        _folders_in_use.add(home)
    return loaded
