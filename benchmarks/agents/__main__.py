"""The skill agent against its peers, live on the embedded model. Run it again to resume."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import live
import report
from contenders import CONTENDERS
from overhead import overhead
from scale import prompt_sizes

from skillgraph import SkillgraphError
from skillgraph.evaluation import load_tasks
from skillgraph.models.embedded.tuning import chosen_engine
from skillgraph.settings import settings, without_user_settings

SETS = Path(__file__).with_name("sets")
PARTS = ("live", "tokens", "overhead")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python benchmarks/agents", description=__doc__)
    parser.add_argument(
        "--tasks",
        type=Path,
        default=SETS / "marina" / "tasks.yaml",
        metavar="FILE",
        help="the skills in a folder `skills` beside it join the built-in ones",
    )
    parser.add_argument("--first", type=int, metavar="N", help="only the first N tasks")
    parser.add_argument("--agents", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--results", type=Path, metavar="FILE", help="default: in the cache folder")
    parser.add_argument("--again", action="store_true", help="drop these agents' earlier results")
    parser.add_argument("--plot", type=Path, metavar="PNG")
    return parser.parse_args()


def main() -> None:
    args = _arguments()
    isolated = without_user_settings(os.environ) | {"SKILLGRAPH_REPLIES": "live"}
    isolated["SKILLGRAPH_ENGINE"] = chosen_engine().program
    os.environ.clear()
    os.environ.update(isolated)
    names, tasks = args.agents, load_tasks(args.tasks)[: args.first]
    if "deepagents" in names and not find_spec("deepagents"):
        print("deepagents cannot run: pip install -r benchmarks/requirements.txt\n")
        names.remove("deepagents")
    if "live" in args.parts and names:
        label = f"{args.tasks.resolve().parent.name}-{args.tasks.stem}"
        file = args.results or settings().cache_dir / "benchmarks" / f"{label}.jsonl"
        folders = [path for path in [args.tasks.with_name("skills")] if path.is_dir()]
        print(f"Results go to {file}", file=sys.stderr)
        if args.again:
            live.write_rows(file, [r for r in live.read_rows(file) if r["agent"] not in names])
        for name in names:
            live.run(name, tasks, file, folders)
        rows = [row for row in live.read_rows(file) if row["task"] in {t.id for t in tasks}]
        measured = [name for name in CONTENDERS if any(row["agent"] == name for row in rows)]
        results = {name: [row for row in rows if row["agent"] == name] for name in measured}
        print(report.tables(results))
        if args.plot:
            report.plot(results, args.plot)
    if "tokens" in args.parts:
        print(prompt_sizes(names, tasks))
    if "overhead" in args.parts:
        print(overhead())


if __name__ == "__main__":
    try:
        main()
    except SkillgraphError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last finished task.")
