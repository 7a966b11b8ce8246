"""`skillgraph model`: fetch, inspect, stop or remove the local model."""

import argparse
import sys
from contextlib import suppress

from skillgraph.cli import Commands
from skillgraph.errors import SkillgraphError
from skillgraph.settings import settings


def register(commands: Commands) -> None:
    parser = commands.add_parser("model", help="fetch, stop or remove the local model")
    parser.add_argument("action", choices=["fetch", "status", "stop", "forget", "remove"])
    parser.add_argument(
        "name",
        nargs="?",
        help="to fetch or remove another model: owner/repo on Hugging Face, owner/repo:Q8_0 or "
        "owner/repo/file.gguf",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.models.embedded import server, weights
    from skillgraph.models.embedded.prompt_cache import forget_prompts

    if args.name and args.action not in ("fetch", "remove"):
        raise SkillgraphError(f"`model {args.action}` takes no name. Leave out {args.name!r}.")
    if args.action == "fetch" and args.name:
        _fetch_other(args.name)
    elif args.action == "fetch":
        _fetch()
    elif args.action == "status":
        _status()
    elif args.action == "stop":
        print("Stopped the server." if server.stop_server() else "The server is not running.")
    elif args.action == "forget":
        print(f"Removed {forget_prompts() / weights.GB:.1f} GB of cached prompts.")
    elif args.name:
        from skillgraph.models.embedded.other_models import remove_other

        print(f"Removed {remove_other(args.name) / weights.GB:.1f} GB.")
    else:
        print(f"Removed {(forget_prompts() + weights.remove_model()) / weights.GB:.1f} GB.")
    return 0


def _fetch() -> None:
    from skillgraph.models.embedded import warm_up, weights

    if not weights.model_path().is_file():
        print(weights.download_notice(), file=sys.stderr)
    print(f"The model is ready: {weights.fetch_model()}")
    if warm_up.is_wanted():
        from skillgraph.agent import SkillAgent

        with SkillAgent() as agent:
            agent.warm_up()
        print("It now reads the agent's prompt once, in a minute or two. Ctrl-C skips this.")
        with suppress(KeyboardInterrupt):
            warm_up.wait_for_warm_up()


def _fetch_other(name: str) -> None:
    from skillgraph.models.embedded import weights
    from skillgraph.models.embedded.other_models import fetch_other

    with weights.progress_bar() as progress:
        path = fetch_other(name, progress)
    print(f"To use it, put this line in .env:\nSKILLGRAPH_GGUF='{path}'")


def _status() -> None:
    from skillgraph.models.embedded import server, weights

    path, running = weights.model_path(), server.running_server()
    print(f"File:   {path if path.is_file() else 'not fetched'}")
    print(f"Engine: {settings().engine or 'the xllamacpp wheel'}")
    print(f"Server: {f'process {running.pid} at {running.url}' if running else 'not running'}")
