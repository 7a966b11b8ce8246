"""The first layout: a Skill subclass in NAME_skill.py, and its doc in docs/NAME_skill.md."""

import re
from pathlib import Path

from skillgraph.settings import export
from skillgraph.skills.errors import SkillError
from skillgraph.skills.loading.doc import MAX_DOC_BYTES, read_doc
from skillgraph.skills.loading.frontmatter import names_in
from skillgraph.skills.loading.modules import run_module
from skillgraph.skills.skill import Skill
from skillgraph.support.textfiles import read_text

SUFFIX = "_skill.py"
_SUBCLASS = re.compile(r"^class \w+\([^)]*Skill\b", re.MULTILINE)
_KEYS = re.compile(r"^ +required_keys\b[^=\n]*= *(\([^)]*|\[[^\]]*|.*)", re.MULTILINE)


def doc_path(module_path: Path) -> Path:
    return module_path.parent / "docs" / f"{module_path.stem}.md"


def load_class_skill(path: Path) -> Skill | None:
    """The file's skill; None for a script that merely has such a name, which is not run."""
    doc_file = doc_path(path)
    has_doc = doc_file.exists()
    source = read_text(path, MAX_DOC_BYTES)
    if not _SUBCLASS.search(source):
        if has_doc:
            raise SkillError("It defines no skill. Add `class MySkill(Skill):` with get_tools().")
        return None
    if not has_doc:
        raise SkillError(f"It has no doc. Write docs/{doc_file.name}, with a `## Description`.")
    try:
        doc = read_doc(doc_file)
    except SkillError as error:
        raise SkillError(f"In docs/{doc_file.name}: {error}") from error

    # The module may read its keys as it runs, before the class can say which they are.
    export([*doc.required_keys, *names_in(_KEYS.findall(source))])
    skill = _skill_class(path)()
    skill.doc, skill.path, skill.sources = doc, path, (path, doc_file)
    defaults = {
        "name": doc.name or path.name.removesuffix(SUFFIX),
        "description": doc.description,
        "use_cases": doc.use_cases,
        "patterns": doc.patterns,
        "instructions": doc.instructions,
        "needs": doc.needs,
        "required_keys": doc.required_keys,
    }
    for field, default in defaults.items():
        if not getattr(skill, field):
            setattr(skill, field, default)
    if not skill.description:
        raise SkillError(f"It has no description. Add `## Description` to docs/{doc_file.name}.")
    return skill


def _skill_class(path: Path) -> type[Skill]:
    module = run_module(path)
    defined = {
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Skill)
        and value.__module__ == module.__name__
    }
    leaves = defined - {base for skill_class in defined for base in skill_class.__mro__[1:]}
    if len(leaves) != 1:
        raise SkillError(
            f"It defines {len(leaves)} subclasses of skillgraph.skills.Skill. Define exactly one."
        )
    return leaves.pop()
