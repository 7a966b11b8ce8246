"""The agent's events and questions in a terminal."""

import asyncio
import re
import sys
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from skillgraph.agent import AgentRunner
from skillgraph.cli.screen import Screen
from skillgraph.errors import SkillgraphError
from skillgraph.events import (
    Decision,
    Done,
    Event,
    Failed,
    Reading,
    Retract,
    SkillCall,
    SkillsChosen,
    Token,
    ToolCall,
    ToolResult,
    Turn,
)
from skillgraph.sources.wording import warnings
from skillgraph.support.untrusted import TooDeep, load_json
from skillgraph.ui import ChatSession

RESULT_CHARS = 200
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """Without control characters, with which a tool's result could redraw the screen."""
    return _CONTROL.sub("", text)


def describe_call(call: SkillCall) -> str:
    arguments = ", ".join(f"{name}={value!r}" for name, value in call.args.items())
    return plain(f"{call.tool}({arguments})")


def describe_result(call: SkillCall) -> str:
    text = " ".join(plain(call.result or "").split())
    return text if len(text) <= RESULT_CHARS else f"{text[:RESULT_CHARS]}..."


def cautions(turn: Turn) -> list[str]:
    """What the reader of a turn's reply should know."""
    lines = [*turn.cautions, *warnings(turn.sources), *([turn.error] if turn.shortfall else [])]
    return [f"warning: {plain(line)}" for line in lines]


def follow(events: Generator[Event, None, None], live: bool, retry: Turn | None = None) -> Turn:
    """Show the steps on standard error, and the reply as it is written if `live`.

    After bad input, `retry` is returned if there is one, so that the user can decide again.
    """
    screen = Screen(live)
    with closing(events):
        for event in events:
            if isinstance(event, ToolCall | Done | Failed):
                screen.keep()
            match event:
                case Token(text):
                    screen.write(plain(text))
                case Retract():
                    screen.retract()
                case Reading(done, total) if sys.stderr.isatty():
                    line = str(event) if done < total else ""
                    print(f"\r{line:50}\r", end="", file=sys.stderr, flush=True)
                case SkillsChosen(skills):
                    screen.note(f"skills: {', '.join(skill.name for skill in skills) or 'none'}")
                    for skill in filter(lambda skill: skill.problem, skills):
                        screen.note(plain(f"warning: {skill.name} cannot be used. {skill.problem}"))
                case ToolCall(call):
                    screen.note(f"> {describe_call(call)}")
                case ToolResult(call):
                    screen.note(f"< {describe_result(call)}")
                case Done(turn):
                    if turn.recorded and not turn.pending:
                        screen.note("(a recorded reply)")
                    return turn
                case Failed("bad-input", message) if retry:
                    screen.note(message)
                    return retry
                case Failed(_, message):
                    raise SkillgraphError(message)
    raise RuntimeError("The stream ended without Done or Failed.")


def save_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Nothing is overwritten: beside another NAME, a file is saved as NAME-2."""
    for name, data in files.items():
        first = folder.expanduser() / name
        paths = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        try:
            first.parent.mkdir(parents=True, exist_ok=True)
            path = next(path for path in paths if not (path.exists() or path.is_symlink()))
            with path.open("xb") as file:
                file.write(data)
        except OSError as error:
            raise SkillgraphError(
                f"Cannot save {name} in {folder}: {error.strerror}. The thread still has it: "
                "run `skillgraph threads files ID --output DIR`."
            ) from error
        _note(f"saved: {path}")


def effect_of(agent: AgentRunner, thread_id: str, call: SkillCall, **options: Any) -> str:
    """What a waiting call would change, now that its arguments are edited."""
    return asyncio.run(ChatSession(agent).effect(thread_id, call.tool, call.args, **options))


def ask_user(call: SkillCall, effect: Callable[[SkillCall], str] | None = None) -> Decision:
    """If an edited call has an `effect` to warn of, the user is asked about it again."""
    approval = Decision("approve")
    if call.preview:
        _note(plain(call.preview))
    while True:
        answer = _prompt(f"Run {describe_call(call)}? [y]es, [e]dit, [N]o: ").lower()
        if answer in ("y", "yes"):
            return approval
        if answer in ("", "n", "no"):
            return Decision("reject")
        if answer in ("e", "edit"):
            try:
                changes = load_json(_prompt("Arguments to change, as a JSON object: "), "That")
                call = replace(call, args={**call.args, **changes})
            except TooDeep as error:
                _note(str(error))
            except (ValueError, TypeError):
                _note('That is not a JSON object. Write it like {"path": "notes.txt"}.')
            else:
                approval = Decision("edit", call.args)
                if not (warning := effect(call) if effect else ""):
                    return approval
                _note(plain(warning))


def _prompt(question: str) -> str:
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip()


def _note(text: str) -> None:
    print(text, file=sys.stderr)
