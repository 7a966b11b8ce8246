"""`skillgraph new PROJECT DIR`: copy one of the course's projects as a starter."""

import argparse
import sys
from pathlib import Path

from skillgraph.cli import Commands

PROJECTS = ("agent_web_chat", "notebook_chat", "research_assistant")


def register(commands: Commands) -> None:
    parser = commands.add_parser("new", help="copy a project as a starter for your own agent")
    parser.add_argument(
        "project", metavar="PROJECT", type=_project_name, choices=PROJECTS, help=", ".join(PROJECTS)
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to put the copy")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.cli.starter import copy_starter, package_requirement

    folder = args.folder.expanduser()
    requirement = package_requirement()
    count = copy_starter(args.project, folder, requirement)
    print(f"Wrote {count} files to {folder}. Its README.md says how to start it.")
    if requirement is None:
        print(
            "The source that skillgraph was installed from is unknown or gone, so "
            "requirements.txt does not name it. The README has the line that installs it.",
            file=sys.stderr,
        )
    return 0


def _project_name(typed: str) -> str:
    """Take `notebook-chat` and a shell's completion, `06_projects/notebook_chat/`, too."""
    return Path(typed).name.lower().replace("-", "_")
