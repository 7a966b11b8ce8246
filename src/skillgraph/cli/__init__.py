"""The `skillgraph` command. Each module in `commands/` adds one subcommand."""

import argparse
import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TypeAlias

from skillgraph.cli import commands
from skillgraph.errors import SkillgraphError

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skillgraph", description="The skill agent, and the course's own tools."
    )
    subcommands = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(subcommands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    # On Windows a pipe defaults to a code page that cannot hold every reply.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    args = _parser().parse_args(arguments)
    try:
        return int(args.run(args))
    except SkillgraphError as error:
        print(f"skillgraph: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
