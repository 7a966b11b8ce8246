"""The skills that an agent can choose from, kept in step with their files."""

import difflib
import os
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from skillgraph.skills import attached
from skillgraph.skills.errors import Problem, SkillError, describe
from skillgraph.skills.loading.class_layout import SUFFIX, load_class_skill
from skillgraph.skills.loading.discovery import Stamp, discover
from skillgraph.skills.loading.folder_layout import FolderSkill
from skillgraph.skills.loading.frontmatter import names_in
from skillgraph.skills.patterns import check_patterns
from skillgraph.skills.review import check_name, review
from skillgraph.skills.skill import Skill

BUILTIN = Path(__file__).parent / "builtin"

_Loaded = Skill | Problem | None
_folders_in_use: set[Path] = {BUILTIN.resolve()}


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
            _ready(source) if isinstance(source, Skill) else _folder(source) for source in given
        ]
        self.folders = [*(s for s in self._sources if isinstance(s, Path)), *self._untrusted]
        _folders_in_use.update(folder.resolve() for folder in self.folders)
        self._only = [only] if isinstance(only, str) else only
        self._lock = threading.RLock()
        self._stamps: list[dict[str, Stamp]] | None = None
        self._loaded: dict[tuple[str, bool], tuple[Stamp, _Loaded]] = {}
        self._skills: dict[str, Skill] = {}
        self._unlisted: list[Problem] = []
        self._skipped: list[Problem] = []
        self.refresh()
        for name in self._only or ():
            self[name]

    def refresh(self) -> bool:
        """Load the files that changed since the last time, and say whether any had."""
        with self._lock:
            found = [discover(folder) for folder in self.folders]
            self._unlisted = [problem for each in found for problem in each.problems]
            stamps = [each.stamps for each in found]
            if stamps == self._stamps:
                return False
            for key, (stamp, loaded) in list(self._loaded.items()):
                if all(each.get(key[0]) != stamp for each in stamps):
                    del self._loaded[key]
                    if isinstance(loaded, Skill):
                        loaded.close()
            self._skills, self._skipped = self._gather(dict(zip(self.folders, stamps, strict=True)))
            self._stamps = stamps
            return True

    def _gather(
        self, stamps: dict[Path, dict[str, Stamp]]
    ) -> tuple[dict[str, Skill], list[Problem]]:
        wanted = None if self._only is None else set(self._only)
        while True:
            skills: dict[str, Skill] = {}
            skipped: list[Problem] = []
            for source in self._sources:
                if isinstance(source, Skill):
                    skills[source.name] = source
                else:
                    files = _worth_importing(stamps[source], wanted if source == BUILTIN else None)
                    skills |= self._read(files, True, {}, skipped)
            for folder in self._untrusted:
                skills |= self._read(stamps[folder], False, skills, skipped)
            if wanted is None:
                return dict(sorted(skills.items())), skipped
            needed = {need for name in wanted & skills.keys() for need in skills[name].needs}
            if needed <= wanted:
                return {name: skills[name] for name in sorted(wanted & skills.keys())}, skipped
            wanted |= needed

    def _read(
        self,
        files: dict[str, Stamp],
        trusted: bool,
        taken: dict[str, Skill],
        skipped: list[Problem],
    ) -> dict[str, Skill]:
        skills: dict[str, Skill] = {}
        for file, stamp in files.items():
            if (file, trusted) not in self._loaded:
                self._loaded[file, trusted] = stamp, _load(Path(file), trusted)
            loaded = self._loaded[file, trusted][1]
            if isinstance(loaded, Problem):
                skipped.append(loaded)
            elif loaded and (first := skills.get(loaded.name) or taken.get(loaded.name)):
                where = first.path or "another skill"
                message = f"Duplicate skill name {loaded.name!r}: {where} has it too. Rename one."
                skipped.append(Problem(loaded.path, message))
            elif loaded:
                skills[loaded.name] = loaded
        return skills

    @property
    def names(self) -> list[str]:
        return list(self._skills)

    @property
    def problems(self) -> list[Problem]:
        """Why skills were skipped, and what is wrong with those that loaded."""
        return [*self._unlisted, *self._skipped, *review(self._skills)]

    def __iter__(self) -> Iterator[Skill]:
        return iter(self._skills.values())

    def __len__(self) -> int:
        return len(self._skills)

    def __contains__(self, name: object) -> bool:
        return name in self._skills or name in attached.BY_NAME

    def __getitem__(self, name: str) -> Skill:
        if skill := self._skills.get(name) or attached.BY_NAME.get(name):
            return skill
        known = self.names
        if self._only and BUILTIN in self._sources:  # the others were never imported
            known += [file.name.removesuffix(SUFFIX) for file in BUILTIN.glob(f"*{SUFFIX}")]
        close = difflib.get_close_matches(str(name), set(known) - {name}, n=5, cutoff=0)
        choices = f"The nearest are: {', '.join(close)}." if close else "None is loaded."
        causes = [f" {problem}" for problem in self._skipped if str(name) in str(problem.path)]
        raise SkillError(f"There is no skill called {name!r}. {choices}{''.join(causes[:1])}")

    def __repr__(self) -> str:
        return f"SkillLibrary({self.names})"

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


def _ready(skill: Skill) -> Skill:
    _list_lone_strings(skill)
    check_name(skill)
    check_patterns(skill)
    if not skill.description or not isinstance(skill.description, str):
        raise SkillError(f"The skill {skill.name!r} needs a description, as text. Give it one.")
    if not skill.lazy:
        skill.prepare()
    return skill


def _list_lone_strings(skill: Skill) -> None:
    """`("maps")` without its comma is a string, which would be read letter by letter."""
    for field in ("use_cases", "patterns"):
        if (value := getattr(skill, field)) and isinstance(value, str):
            setattr(skill, field, (value,))
    for field in ("needs", "replaces", "required_keys"):
        if isinstance(value := getattr(skill, field), str):
            setattr(skill, field, names_in(value))


def _worth_importing(files: dict[str, Stamp], names: set[str] | None) -> dict[str, Stamp]:
    """Built-in skills are named after their files, so unwanted ones need not be imported."""
    if names is None:
        return files
    return {f: stamp for f, stamp in files.items() if Path(f).name.removesuffix(SUFFIX) in names}


def _load(path: Path, trusted: bool) -> _Loaded:
    try:
        if path.suffix != ".py":
            skill: Skill | None = FolderSkill(path, trusted)
        else:
            skill = load_class_skill(path) if trusted else None
        if skill is None:
            return None
        if failure := _ready(skill).failure:
            return Problem(path, failure)
    except (Exception, SystemExit) as error:
        return Problem(path, describe(error))
    # A skill that is linked into the folder lives somewhere else.
    home = path.resolve().parent
    if _folders_in_use.isdisjoint([home, *home.parents]):
        _folders_in_use.add(home)
    return skill
