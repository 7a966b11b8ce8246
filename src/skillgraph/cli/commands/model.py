"""`skillgraph model`: fetch, inspect, stop or remove the embedded model."""

import argparse
import sys

from skillgraph.cli import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("model", help="fetch, stop or remove the embedded model")
    parser.add_argument("action", choices=["fetch", "status", "stop", "remove"])
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.models.embedded import server, weights

    path = weights.model_path()
    if args.action == "fetch":
        if not path.is_file():
            print(weights.download_notice(), file=sys.stderr)
        print(f"The model is ready: {weights.fetch_model()}")
    elif args.action == "status":
        running = server.running_server()
        print(f"File:   {path if path.is_file() else 'not fetched'}")
        print(f"Server: {f'process {running.pid} at {running.url}' if running else 'not running'}")
    elif args.action == "stop":
        print("Stopped the server." if server.stop_server() else "The server is not running.")
    else:
        server.stop_server()
        print(f"Removed {weights.remove_model() / weights.GB:.1f} GB.")
    return 0
