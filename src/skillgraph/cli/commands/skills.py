"""`skillgraph skills`: list skills, check them for real, or add other people's."""

import argparse
import json
import sys
import textwrap
from contextlib import redirect_stdout
from pathlib import Path

from skillgraph.cli import Commands
from skillgraph.errors import SkillgraphError

ACTIONS = ("check", "add", "trust", "untrust")


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "skills",
        help="list, check, add or trust skills",
        usage="%(prog)s [check] [DIR] | add FOLDER_OR_GIT_URL | trust SKILL | untrust SKILL",
        description="Lists skills, and runs none of their code. `check` runs it, and tries new "
        "wordings of their use cases beside the built-in skills. `add` copies published skills, "
        "whose code stays off until you `trust` each.",
    )
    parser.add_argument("words", nargs="*", metavar="DIR", help="default: the built-in skills")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--no-model", action="store_true", help="check without a chat model")
    parser.add_argument(
        "--messages", type=int, default=3, metavar="N", help="to try for each skill (default: 3)"
    )
    parser.add_argument(
        "--to", type=Path, default=Path("skills"), metavar="DIR", help="add here (default: skills)"
    )
    parser.add_argument(
        "--only", action="append", default=[], metavar="NAME", help="add this skill, and not all"
    )
    parser.add_argument("--yes", action="store_true", help="trust without being asked")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    words = args.words
    # A folder may be called "check" too.
    is_action = words and words[0] in ACTIONS and (len(words) > 1 or not Path(words[0]).is_dir())
    action = words.pop(0) if is_action else "list"
    args.folder, *extra = words or [None]
    if extra:
        raise SkillgraphError(f"{extra[0]!r} is one folder too many. Quote a path with spaces.")
    if action in ("list", "check"):
        return _check(args) if action == "check" else _list(args)
    if args.folder is None:
        raise SkillgraphError(f"Say what to {action}: skillgraph skills {action} FOLDER")
    from skillgraph.cli import published

    return int(getattr(published, action)(args))


def _check(args: argparse.Namespace) -> int:
    import skillgraph
    from skillgraph.skills import BUILTIN, SkillLibrary
    from skillgraph.skills.checking.report import as_lines, check

    if args.messages < 0:
        raise SkillgraphError(f"--messages is {args.messages}. Give 0 or more.")
    with redirect_stdout(sys.stderr):
        library = SkillLibrary(BUILTIN, args.folder) if args.folder else SkillLibrary()
        model = None if args.no_model or not args.messages else skillgraph.chat_model()
        report = check(library, library.folders[-1], model, limit=args.messages, progress=print)
    if args.json:
        print(json.dumps(report, ensure_ascii=False, indent=2))
    else:
        print(*as_lines(report), sep="\n")
    return 1 if report["problems"] else 0


def _list(args: argparse.Namespace) -> int:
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
        if skill.held_back:
            print(f"    {''.join(filter(str.isprintable, skill.held_back))}")
    for problem in library.problems:
        print(f"Problem: {problem}", file=sys.stderr)
    if not library:
        print("No skills found. Add NAME/SKILL.md or NAME_skill.py to the folder.", file=sys.stderr)
    return 0
