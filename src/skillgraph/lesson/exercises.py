"""`check`: try a learner's answer with the chapter's `checks/NAME.py`."""

import ast
import asyncio
import inspect
import linecache
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from skillgraph.errors import SkillgraphError
from skillgraph.lesson.display import GREEN, GREY, RED, card, paragraph, publish


class WrongAnswer(Exception):
    """An answer ran, and did the wrong thing."""


def expect(condition: object, problem: str) -> None:
    """In a check: stop, and tell the learner `problem`, unless `condition` holds."""
    if not condition:
        raise WrongAnswer(problem)


def has_blank(source: str) -> bool:
    """Whether code still has a `...` to fill in. The one in `tuple[str, ...]` does not count."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return False
    slices = [node.slice for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    in_types = {node for index in slices for node in ast.walk(index)}
    return any(
        isinstance(node, ast.Constant) and node.value is ... and node not in in_types
        for node in ast.walk(tree)
    )


def _load(name: str) -> dict[str, Any]:
    path = Path("checks", f"{name}.py")
    if not path.is_file():
        known = ", ".join(sorted(file.stem for file in path.parent.glob("*.py")))
        advice = f"This chapter has: {known}." if known else "Run the notebook in its own folder."
        raise SkillgraphError(f"There is no check called {name!r} in checks/. {advice}")
    return runpy.run_path(str(path))


def _problem(verify: Any, answers: tuple[Any, ...]) -> str | None:
    try:
        if inspect.iscoroutinefunction(verify):
            # The kernel's own event loop is busy running this cell.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, verify(*answers)).result()
        else:
            verify(*answers)
    except WrongAnswer as wrong:
        return str(wrong)
    except Exception as error:
        return f"Trying your answer raised {type(error).__name__}: {error}"
    return None


def require(name: str, *answers: Any) -> None:
    """As `check`, but a wrong answer raises. The tests run the solutions with this."""
    if problem := _problem(_load(name)["verify"], answers):
        raise WrongAnswer(problem)


def check(name: str, *answers: Any) -> None:
    """Say whether an exercise is solved. A wrong answer never raises, so Run All goes on."""
    exercise = _load(name)
    problem = _problem(exercise["verify"], answers)
    cell = "".join(linecache.getlines(sys._getframe(1).f_code.co_filename))
    if problem is None:
        colour, title, body = GREEN, "passed", ""
    elif has_blank(cell):
        colour, title, body = GREY, "not tried yet", "Replace each ... and run the cell again."
    else:
        help_text = f"Hint: {exercise['HINT']}\nOne solution is in solutions/{name}.py."
        colour, title, body = RED, "not right yet", f"{problem}\n{help_text}"
    heading = f"{name}: {title}"
    publish(f"{heading}. {body}".strip(), card(colour, heading, paragraph(body)))
