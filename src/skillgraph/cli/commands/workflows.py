"""`skillgraph workflows`: list, read, delete and export the guides that the agent has learned."""

import argparse
import json
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from skillgraph.cli import Commands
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
            print(plain(_listing(workflows.all(), args.json)), end="")
        elif args.action == "show":
            found = workflows.get(args.workflow)
            print(
                plain(json.dumps(asdict(found), ensure_ascii=False) if args.json else found.guide)
            )
        elif args.action == "delete":
            workflows.delete(args.workflow)
            print(f"Deleted workflow {args.workflow}.", file=sys.stderr)
        else:
            print(export_skill(workflows.get(args.workflow), args.to))
    return 0


def _listing(workflows: "list[Workflow]", as_json: bool) -> str:
    if as_json:
        return json.dumps({"workflows": list(map(asdict, workflows))}, ensure_ascii=False) + "\n"
    if not workflows:
        print("No workflows yet. Toolbox(workflows=True) learns them.", file=sys.stderr)
    width = max((len(workflow.id) for workflow in workflows), default=0)
    return "".join(
        f"{each.id:{width}}  worked {each.successes}, failed {each.failures}  {each.objective}\n"
        for each in workflows
    )
