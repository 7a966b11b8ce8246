"""`skillgraph connect`: give a skill your own key, or sign in to its service."""

import argparse
import sys
import webbrowser
from getpass import getpass
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import TYPE_CHECKING

from skillgraph.cli import Commands
from skillgraph.errors import SkillgraphError

if TYPE_CHECKING:
    from skillgraph.connections import Connections

CALLBACK_PATH = "/callback"


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "connect",
        help="connect your own account to a skill",
        description="Connect your own account to a skill that has a `user-account`. A key is read "
        "from standard input, and a sign-in opens your browser.",
    )
    parser.add_argument("skill", nargs="?", metavar="SKILL", help="leave it out to list them")
    parser.add_argument("--skills", metavar="DIR", action="append", required=True)
    parser.add_argument("--user", metavar="NAME", help="default: the user of `skillgraph ask`")
    parser.add_argument("--disconnect", action="store_true", help="delete the credential")
    parser.add_argument("--port", type=int, default=8765, help="where the browser comes back to")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from skillgraph.connections import Connections
    from skillgraph.context import DEFAULT_USER
    from skillgraph.memory import open_memory
    from skillgraph.skills import SkillLibrary

    user = args.user or DEFAULT_USER
    with open_memory() as memory:
        connections = Connections(memory, SkillLibrary(*args.skills))
        kinds = {each.name: each.kind for each in connections.list(user)}
        if args.disconnect:
            if not args.skill:
                raise SkillgraphError("Name the skill to disconnect.")
            connections.disconnect(user, args.skill)
        elif kinds.get(args.skill) == "key":
            key = (
                getpass(f"Your key for {args.skill}: ") if sys.stdin.isatty() else sys.stdin.read()
            )
            connections.set_key(user, args.skill, key)
        elif args.skill:
            _sign_in(connections, user, args.skill, args.port)
        for each in connections.list(user):
            print(
                f"{each.name} ({each.kind}): {'connected' if each.connected else 'not connected'}"
            )
    return 0


def _sign_in(connections: "Connections", user: str, name: str, port: int) -> None:
    answers: list[str] = []

    class Callback(BaseHTTPRequestHandler):
        timeout = 5  # a browser may open a connection and send nothing

        def do_GET(self) -> None:
            if self.path.startswith(f"{CALLBACK_PATH}?"):
                answers.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"You can close this page and go back to the terminal.")

        def log_message(self, *_: object) -> None:
            """The log would show the code."""

    try:
        server = HTTPServer(("127.0.0.1", port), Callback)
    except (OSError, OverflowError) as error:
        raise SkillgraphError(f"Port {port} cannot be used ({error}). Use --port.") from None
    with server:
        redirect_uri = f"http://127.0.0.1:{server.server_port}{CALLBACK_PATH}"
        url = connections.begin_sign_in(user, name, redirect_uri)
        print(f"Sign in at {url}", file=sys.stderr)
        webbrowser.open(url)
        while not answers:
            server.handle_request()
    connections.finish_sign_in(user, answers[0])
