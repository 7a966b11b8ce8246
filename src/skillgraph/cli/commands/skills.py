"""`skillgraph skills`: list skills, and what is wrong with any."""

import argparse
import json
import sys
import textwrap
from contextlib import redirect_stdout

from skillgraph.cli import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("skills", help="list skills, and what is wrong with any")
    parser.add_argument("folder", nargs="?", metavar="DIR", help="default: the built-in skills")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.skills import BUILTIN, SkillLibrary

    # Whatever a skill's module prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        library = SkillLibrary(args.folder or BUILTIN)
    if args.json:
        print(json.dumps(library.summary(), ensure_ascii=False, indent=2))
        return 0
    for skill in library:
        description = "".join(filter(str.isprintable, skill.description))
        print(skill.name, *textwrap.wrap(description, 96, max_lines=3), sep="\n    ")
        if skill.tool_names:
            print(f"    Tools: {', '.join(skill.tool_names)}")
    for problem in library.problems:
        print(f"Problem: {problem}", file=sys.stderr)
    if not library:
        print("No skills found. Add NAME/SKILL.md or NAME_skill.py to the folder.", file=sys.stderr)
    return 0
