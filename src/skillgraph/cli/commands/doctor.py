"""`skillgraph doctor`: check everything, and say how to mend what is wrong."""

import argparse

from skillgraph.cli import Commands
from skillgraph.errors import SkillgraphError
from skillgraph.settings import BadSetting


def register(commands: Commands) -> None:
    parser = commands.add_parser("doctor", help="check the installation, model, keys and services")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.cli.checkup import CHECKS, Advice

    status = 0
    for name, check in CHECKS.items():
        try:
            print(f"ok    {name}: {check()}", flush=True)
        except Advice as advice:
            print(f"note  {name}: {advice}", flush=True)
        except (SkillgraphError, ImportError) as error:
            print(f"FAIL  {name}: {error}", flush=True)
            status = 1
            if isinstance(error, BadSetting):
                break  # every later check would say the same
    return status
