"""`skillgraph record`: re-execute notebooks, recording the replies that are missing."""

import argparse
import sys
from pathlib import Path

from skillgraph.cli import Commands
from skillgraph.errors import SkillgraphError


def register(commands: Commands) -> None:
    parser = commands.add_parser("record", help="re-run lessons; save their outputs and replies")
    parser.add_argument("paths", nargs="*", type=Path, help="notebooks or folders (default: all)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.lesson.notebooks import course_notebooks
    from skillgraph.lesson.recorder import drop_orphans, record
    from skillgraph.models.recordings import SHIPPED

    course = SHIPPED.parents[3]
    if not (course / "01_basics").is_dir():
        raise SkillgraphError("Recording needs a clone of the course, set up by start.py.")
    notebooks: list[Path] = []
    for path in args.paths or [course]:
        if not (path.is_dir() or (path.is_file() and path.suffix == ".ipynb")):
            raise SkillgraphError(f"{path} is neither a notebook nor a folder. Check the path.")
        notebooks += course_notebooks(path) if path.is_dir() else [path]
    for number, notebook in enumerate(notebooks, 1):
        print(f"[{number}/{len(notebooks)}] Running {notebook.name}", file=sys.stderr)
        print(f"{notebook.name}: {record(notebook)} recorded replies", flush=True)
    if not args.paths:
        drop_orphans(notebooks)
    return 0
