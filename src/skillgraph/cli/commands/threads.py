"""`skillgraph threads`: list, read and delete saved conversations."""

import argparse
import sys
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.cli import Commands
from skillgraph.cli.printing import one_line, print_json
from skillgraph.errors import SkillgraphError

if TYPE_CHECKING:
    from skillgraph.events import Turn
    from skillgraph.memory import ThreadInfo


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "threads",
        help="list, read and delete saved conversations",
        description="List, read and delete saved conversations. `reindex` embeds long-term "
        "memories again, after a change of embedding model.",
    )
    parser.add_argument(
        "action", nargs="?", default="list", choices=["list", "show", "files", "delete", "reindex"]
    )
    parser.add_argument("thread", nargs="?", metavar="ID", help="the thread")
    parser.add_argument(
        "--output", metavar="DIR", type=Path, default=Path(), help="where `files` saves them"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--user", help="a user of the web chat, instead of yourself")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.thread is None and args.action in ("show", "files", "delete"):
        raise SkillgraphError(f"Name the thread: skillgraph threads {args.action} ID")

    from skillgraph.cli.terminal import save_files
    from skillgraph.context import DEFAULT_USER
    from skillgraph.memory import Threads, open_memory

    user = args.user or DEFAULT_USER
    with open_memory() as memory:
        threads = Threads(memory)
        if args.action == "list":
            _print_list(threads.list(user), args.json)
        elif args.action == "reindex":
            print(f"Indexed {memory.reindex()} items again.", file=sys.stderr)
        elif args.action == "delete" and threads.delete(args.thread, user):
            print(f"Deleted thread {args.thread}.", file=sys.stderr)
        elif not (turns := threads.read(args.thread, user)):
            raise SkillgraphError(
                f"There is no thread {args.thread!r}. "
                "`skillgraph threads` lists the ones there are."
            )
        elif args.action == "show":
            _print_turns(turns, args.json)
        else:
            files = threads.files(args.thread, user)
            save_files({file.name: files.read(file.name) for file in files.all()}, args.output)
    return 0


def _print_list(threads: "list[ThreadInfo]", as_json: bool) -> None:
    if as_json:
        print_json({"threads": [asdict(thread) for thread in threads]})
        return
    if not threads:
        print("No threads yet. `skillgraph ask --thread NAME TEXT` starts one.", file=sys.stderr)
    width = max((len(thread.id) for thread in threads), default=0)
    for thread in threads:
        when = datetime.fromisoformat(thread.updated).astimezone()
        turns = f"{thread.turns:3} turn{' ' if thread.turns == 1 else 's'}"
        print(f"{thread.id:{width}}  {when:%Y-%m-%d %H:%M}  {turns}  {one_line(thread.title)}")


def _print_turns(turns: "list[Turn]", as_json: bool) -> None:
    from skillgraph.cli.terminal import cautions, describe_call, describe_result, plain

    if as_json:
        print_json({"turns": [turn.to_dict() for turn in turns]})
        return
    for turn in turns:
        print(f"you: {plain(turn.message)}")
        for call in turn.skill_calls:
            if preamble := turn.said_before(call):
                print(f"agent: {plain(preamble)}")
            print(f"  > {describe_call(call)}")
            if call.result is not None:
                print(f"  < {describe_result(call)}")
        if turn.reply:
            print(f"agent: {plain(turn.reply)}")
        for line in cautions(turn):
            print(line)
        if turn.status not in ("done", "incomplete"):
            print(f"({turn.status}) {plain(turn.error)}".rstrip())
        print()
