"""The skill agent against its peers, live on the local model. Run it again to resume."""

import argparse
import os
import sys
from importlib.util import find_spec
from itertools import product
from pathlib import Path

import live
import report
from contenders import CONTENDERS
from overhead import overhead
from scale import prompt_sizes

from skillgraph import SkillgraphError
from skillgraph.evaluation import load_tasks
from skillgraph.settings import settings, without_user_settings

SETS = Path(__file__).with_name("sets")
HELD_OUT = ("print_shop", "ski_resort", "funeral_home")
PARTS = ("live", "tokens", "overhead")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python benchmarks/agents", description=__doc__)
    parser.add_argument(
        "--sets",
        type=lambda name: SETS / name,
        nargs="+",
        default=[SETS / name for name in HELD_OUT],
        metavar="SET",
        help="a name in sets/, or the full path of a folder with tasks.yaml and skills/",
    )
    parser.add_argument("--first", type=int, metavar="N", help="only each set's first N tasks")
    parser.add_argument("--agents", nargs="+", choices=CONTENDERS, default=["skill-agent"])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=["live"])
    parser.add_argument("--results", type=Path, metavar="DIR", help="default: in the cache folder")
    parser.add_argument("--again", action="store_true", help="drop these agents' earlier results")
    return parser.parse_args()


def main() -> None:
    args = _arguments()
    isolated = without_user_settings(os.environ) | {"SKILLGRAPH_REPLIES": "live"}
    isolated["SKILLGRAPH_ENGINE"] = str(settings().engine or "")
    os.environ.clear()
    os.environ.update(isolated)
    names = args.agents
    sets = {folder: load_tasks(folder / "tasks.yaml")[: args.first] for folder in args.sets}
    if "deepagents" in names and not find_spec("deepagents"):
        print("deepagents cannot run: pip install -r benchmarks/requirements.txt\n")
        names.remove("deepagents")
    if "live" in args.parts:
        results = args.results or settings().cache_dir / "benchmarks"
        print(f"Results go to {results}", file=sys.stderr)
        runs = {name: [] for name in names}
        for name, (folder, tasks) in product(names, sets.items()):
            file = results / folder.name / f"{name}.jsonl"
            if args.again:
                file.unlink(missing_ok=True)
            runs[name] += live.run(name, tasks, file, folder)
        print(report.tables(runs))
    if "tokens" in args.parts:
        print(prompt_sizes(names, [task for tasks in sets.values() for task in tasks]))
    if "overhead" in args.parts:
        print(overhead())


if __name__ == "__main__":
    try:
        main()
    except SkillgraphError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last finished task.")
