"""`skillgraph skills`: list skills, check them for real, or add other people's."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.cli import Commands
from skillgraph.cli.printing import one_line, print_json, print_problems, quiet_library
from skillgraph.errors import SkillgraphError

if TYPE_CHECKING:
    from skillgraph.skills.check import CheckReport

ACTIONS = ("check", "add", "trust", "untrust")


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "skills",
        help="list, check, add or trust skills",
        usage="%(prog)s [check] [DIR] | add FOLDER_OR_GIT_URL | trust SKILL | untrust SKILL",
        description="Lists skills and their problems. `check` also starts their tools, and tries "
        "new wordings of their use cases beside the built-in skills. `add` copies published "
        "skills, whose code stays off until you `trust` each.",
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
    from skillgraph.skills.check import check

    if args.messages < 0:
        raise SkillgraphError(f"--messages is {args.messages}. Give 0 or more.")
    with redirect_stdout(sys.stderr):
        library = SkillLibrary(BUILTIN, args.folder) if args.folder else SkillLibrary()
        model = None if args.no_model or not args.messages else skillgraph.chat_model()
        report = check(library, library.folders[-1], model, limit=args.messages, progress=print)
    if args.json:
        print_json(asdict(report), indent=2)
    else:
        print(*map(one_line, _report_lines(report)), sep="\n")
    return 1 if report.problems else 0


def _report_lines(report: "CheckReport") -> Iterator[str]:
    for skill in report.skills:
        yield skill.name
        yield f"    Tools: {', '.join(skill.tools) or 'none'}"
        missed = [trial for trial in skill.trials if not trial.found]
        if tried := len(skill.trials):
            yield f"    Chosen for {tried - len(missed)} of {tried} messages"
        for trial in missed:
            yield f'    Missed: "{trial.message}" went to {", ".join(trial.chosen) or "no skill"}'
        if missed:
            yield "    Add use cases like these, and say in the description what sets it apart."
    yield from (f"Problem: {problem}" for problem in report.problems)
    yield from (f"Advice: {advice}" for advice in report.advice)
    yield f"Skills: {len(report.skills)}. Problems: {len(report.problems)}."


def _list(args: argparse.Namespace) -> int:
    from skillgraph.skills import BUILTIN

    library = quiet_library(args.folder or BUILTIN)
    if args.json:
        print_json(library.summary(), indent=2)
        return 0
    for skill in library:
        print(skill.name, *textwrap.wrap(one_line(skill.description), 96), sep="\n    ")
        if skill.tool_names:
            print(f"    Tools: {one_line(', '.join(skill.tool_names))}")
        if skill.held_back:
            print(f"    {one_line(skill.held_back)}")
    print_problems(library)
    if not library:
        print("No skills found. Add NAME/SKILL.md or NAME_skill.py to the folder.", file=sys.stderr)
    return 0
