"""`skillgraph workflows`: list, read, delete and export the guides that the agent has learned."""

import argparse
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from skillgraph.cli import Commands
from skillgraph.cli.printing import one_line, print_json
from skillgraph.errors import SkillgraphError

if TYPE_CHECKING:
    from skillgraph.toolbox import Workflow


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "workflows",
        help="list, read, delete and export learned workflows",
        description="List, read and delete learned workflows, or export one as a SKILL.md.",
    )
    parser.add_argument(
        "action", nargs="?", default="list", choices=["list", "show", "delete", "export"]
    )
    parser.add_argument("workflow", nargs="?", metavar="ID", help="as the list gives it")
    parser.add_argument("--to", default="skills", metavar="DIR", help="export into this folder")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--user", help="a user of the web chat, instead of yourself")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.workflow is None and args.action != "list":
        raise SkillgraphError(f"Name the workflow: skillgraph workflows {args.action} ID")

    from skillgraph.cli.terminal import plain
    from skillgraph.context import DEFAULT_USER
    from skillgraph.memory import open_memory
    from skillgraph.toolbox import Workflows, export_skill

    with open_memory() as memory:
        workflows = Workflows(memory.store, args.user or DEFAULT_USER)
        if args.action == "list":
            _print_list(workflows.all(), args.json)
        elif args.action == "show" and args.json:
            print_json(asdict(workflows.get(args.workflow)))
        elif args.action == "show":
            print(plain(workflows.get(args.workflow).guide))
        elif args.action == "delete":
            workflows.delete(args.workflow)
            print(f"Deleted workflow {args.workflow}.", file=sys.stderr)
        else:
            print(export_skill(workflows.get(args.workflow), args.to))
    return 0


def _print_list(workflows: "list[Workflow]", as_json: bool) -> None:
    if as_json:
        print_json({"workflows": list(map(asdict, workflows))})
        return
    if not workflows:
        print("No workflows yet. Toolbox(workflows=True) learns them.", file=sys.stderr)
    width = max((len(workflow.id) for workflow in workflows), default=0)
    for each in workflows:
        record = f"worked {each.successes}, failed {each.failures}"
        print(one_line(f"{each.id:{width}}  {record}  {each.objective}"))
