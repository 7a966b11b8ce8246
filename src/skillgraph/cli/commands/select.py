"""`skillgraph select`: explain the choice for one message, or answer JSON Lines."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from skillgraph.cli import Commands
from skillgraph.cli.printing import one_line, print_json, print_problems, quiet_library
from skillgraph.support.untrusted import load_json

if TYPE_CHECKING:
    from skillgraph.skills import PastTurn

MAX_LINE_CHARACTERS = 1_000_000
EXAMPLE = (
    '{"message": "And tomorrow?", "history": [{"message": "Rain today?", "skills": ["maps"]}]}'
)


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "select",
        help="show which skills a message gets, and why",
        description="With a message, explains what the agent would choose for it. Without, reads "
        f"one JSON object a line, like {EXAMPLE}, and answers each without a chat model.",
    )
    parser.add_argument("message", nargs="?", help="in quotes")
    parser.add_argument(
        "--skills",
        metavar="DIR",
        help="beside the built-in skills; for JSON Lines, instead of them",
    )
    parser.add_argument("--no-model", action="store_true", help="use the local selector alone")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return _answer_lines(args) if args.message is None else _explain(args)


def _explain(args: argparse.Namespace) -> int:
    import skillgraph
    from skillgraph.skills import BUILTIN, LocalSelector, make_selector
    from skillgraph.skills.active import chosen, passed_over, with_needed

    library = quiet_library(BUILTIN, args.skills)
    print_problems(library)
    selector = LocalSelector() if args.no_model else make_selector(model=skillgraph.chat_model())
    selection = selector.select(args.message, library)
    reasons = with_needed(library, chosen(library, selection))
    near = passed_over(library, selection, reasons)

    print("Chosen:" if reasons else "No skill is chosen.")
    for name, reason in reasons.items():
        print(f"  {name}: {one_line(reason)}")
    if near:
        print("Near misses:")
    for miss in near:
        print(f"  {miss.name}: {one_line(miss.reason)}")
    return 0


def _answer_lines(args: argparse.Namespace) -> int:
    from skillgraph.skills import BUILTIN, LocalSelector
    from skillgraph.skills.active import chosen, with_needed

    library = quiet_library(args.skills or BUILTIN)
    print_problems(library)
    selector, status = LocalSelector(), 0
    for number, line in enumerate(_lines(), start=1):
        if not line.strip():
            continue
        answer: dict[str, Any]
        try:
            message, history = _parse(line)
        except ValueError as error:
            # A bad line still gets its answer, so that the others stay matched to theirs.
            answer, status = {"skills": [], "ranking": [], "error": f"Line {number}: {error}"}, 1
            print(f"skillgraph: {answer['error']}", file=sys.stderr)
        else:
            selection = selector.select(message, library, history)
            reasons = with_needed(library, chosen(library, selection))
            answer = {"skills": list(reasons), "ranking": selection.ranking, "reasons": reasons}
            answer |= {"doubt": selection.doubt, "scores": selection.scores}
        print_json(answer)
    return status


def _lines() -> Iterator[str]:
    """Standard input, line by line as it arrives: UTF-8, or UTF-16 as PowerShell writes it."""
    from skillgraph.support.textfiles import decode

    first = sys.stdin.buffer.readline()
    if b"\0" in first:
        yield from decode(first + sys.stdin.buffer.read(), "The input").split("\n")
        return
    yield from decode(first, "The input").removesuffix("\n").split("\n")
    for line in sys.stdin.buffer:
        yield decode(line, "The input")


def _parse(line: str) -> "tuple[str, list[PastTurn]]":
    if len(line) > MAX_LINE_CHARACTERS:
        raise ValueError(f"it is over {MAX_LINE_CHARACTERS:,} characters. Shorten it.")
    try:
        case = load_json(line, "it")
    except json.JSONDecodeError:
        raise ValueError(f"it is not JSON. Write one object a line, like {EXAMPLE}") from None
    if not isinstance(case, dict) or not isinstance(case.get("message"), str):
        raise ValueError(f'"message" must be text, as in {EXAMPLE}')
    if not isinstance(history := case.get("history") or [], list):
        raise ValueError(f'"history" must be a list of earlier turns, as in {EXAMPLE}')
    return case["message"], [*map(_past_turn, history)]


def _past_turn(given: Any) -> "PastTurn":
    from skillgraph.skills import PastTurn

    if isinstance(given, dict) and isinstance(given.get("message"), str):
        skills = given.get("skills") or []
        if isinstance(skills, list) and all(isinstance(name, str) for name in skills):
            return PastTurn(given["message"], skills)
    raise ValueError(f'an earlier turn needs "message" and a list of "skills", as in {EXAMPLE}')
