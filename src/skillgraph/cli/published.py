"""`skillgraph skills add`, `trust` and `untrust`."""

import argparse
import shlex
import sys
from pathlib import Path

from skillgraph.cli.terminal import plain
from skillgraph.errors import SkillgraphError
from skillgraph.sandbox.network import addresses
from skillgraph.skills import SkillLibrary
from skillgraph.skills.loading.folder_layout import FolderSkill
from skillgraph.skills.scripts.adding import add_skills
from skillgraph.skills.scripts.dependencies import declared, inferred, what_to_install
from skillgraph.skills.scripts.trust import set_trust

NOT_CONFINED = """\
Its scripts run in a sandbox, and ask for approval only if they get a key or reach a host. Its
tools.py, its MCP servers and the build of a package that it declares run outside the sandbox, and
can read and change whatever you can. Trust only what you have read, or whose author you trust."""


def add(args: argparse.Namespace) -> int:
    try:
        folders = add_skills(args.folder, args.to, args.only)
    except OSError as error:
        raise SkillgraphError(f"Cannot add it: {error}. Name another folder with --to.") from error
    for folder in folders:
        print(f"Added {folder}")
        if _skill(folder, args.to).held_back:
            command = f"skillgraph skills trust {shlex.quote(str(folder))}"
            print(f"    Its text is in use, and none of its code. Read it, and then run: {command}")
    return 0


def trust(args: argparse.Namespace) -> int:
    skill = _skill(Path(args.folder), args.to)
    scripts = skill.script_set()
    addresses(scripts.hosts)  # to refuse a malformed one now
    brings = {
        "Scripts": skill.scripts,
        "Tools from": skill.code,
        "Documents in": list(filter(None, [skill.doc.documents])),
        "Packages to install": declared(scripts),
        "Packages that its text or code names": [*inferred(scripts)] if skill.scripts else [],
        "Hosts that its scripts can reach": scripts.hosts,
        "Keys that it gets": skill.declared_keys(),
    }
    lines = [f"{label}: {', '.join(items)}" for label, items in brings.items() if items]
    print(plain("\n".join([f"{skill.name}, in {skill.folder}", *lines])), file=sys.stderr)
    print(NOT_CONFINED, file=sys.stderr)
    if not args.yes:
        if not sys.stdin.isatty():
            raise SkillgraphError("Nothing was trusted. Run this in a terminal, or add --yes.")
        if input("Trust it? [y/N] ").strip().lower() not in ("y", "yes"):
            return 1
    for step in what_to_install(scripts) if skill.scripts else ():
        print(plain(step), file=sys.stderr)
    set_trust(skill.sources[0], True)
    print(f"Trusted {skill.name}, until any of its files changes.")
    return 0


def untrust(args: argparse.Namespace) -> int:
    skill = _skill(Path(args.folder), args.to)
    set_trust(skill.sources[0], False)
    print(f"{skill.name} is not trusted.")
    return 0


def _skill(given: Path, skills: Path) -> FolderSkill:
    """By its folder, or by that folder's name among `skills`."""
    for folder in filter(Path.is_dir, (given.expanduser().absolute(), (skills / given).absolute())):
        library = SkillLibrary(untrusted=[folder])
        for skill in library:
            if isinstance(skill, FolderSkill) and skill.folder == folder:
                return skill
        if library.problems:
            raise SkillgraphError(str(library.problems[0]))
    raise SkillgraphError(f"{given} is no folder with a SKILL.md. Give the skill's own folder.")
