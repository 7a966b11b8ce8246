"""What is read from a program's text before it runs. Nothing here executes it."""

import ast
import re
from collections.abc import Collection, Iterator
from itertools import accumulate

# Monty cannot pause for a tool inside its own `max(..., key=...)`, which is how most models would
# find the warmest city. Written in Python, the same functions can.
HELPERS = """
def _keyed(builtin):
    def call(*args, key=None, **options):
        if key is None:
            return builtin(*args, **options)
        items = list(args[0] if len(args) == 1 else args)
        if not items:
            return builtin(items, **options)
        keys = [key(item) for item in items]
        found = builtin(range(len(items)), key=lambda i: keys[i], **options)
        return [items[i] for i in found] if isinstance(found, list) else items[found]
    return call

def _map(function, *iterables):
    return iter([function(*args) for args in zip(*iterables)])

def _filter(function, iterable):
    return iter([item for item in iterable if (item if function is None else function(item))])

max, min, sorted, map, filter = _keyed(max), _keyed(min), _keyed(sorted), _map, _filter
"""


def needs_helpers(code: str) -> bool:
    return bool(re.search(r"\bkey\s*=|\b(map|filter)\(", code))


def reads_clock(code: str) -> bool:
    return bool(re.search(r"\bimport\b.*time\b|\bfrom (date)?time\b", code))


def redefinition(code: str, functions: Collection[str]) -> tuple[int, str] | None:
    """The line and name of a tool that the program defines itself, as models do to fake one."""
    for match in re.finditer(r"^(?:async +)?def +(\w+)", code, re.MULTILINE):
        if match[1] in functions:
            return code.count("\n", 0, match.start()) + 1, match[1]
    return None


def awaited_calls(code: str) -> set[tuple[int, int]]:
    """The byte ranges of the calls whose results the program awaits.

    A tool is an ordinary function, except there: those calls wait until they are awaited, and so
    the ones given to `asyncio.gather` can run together.
    """
    if "await" not in code and "asyncio" not in code:
        return set()
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()  # the sandbox reports it
    starts = [0, *accumulate(len(line) + 1 for line in code.encode().split(b"\n"))]
    return {
        (
            starts[call.lineno - 1] + call.col_offset,
            starts[(call.end_lineno or 1) - 1] + (call.end_col_offset or 0),
        )
        for call in _awaited(tree)
    }


def _awaited(tree: ast.Module) -> Iterator[ast.Call]:
    waiting: list[ast.expr] = []
    sources: dict[str, list[ast.expr]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Await(value):
                waiting.append(value)
            case ast.Call(
                ast.Name("gather" | "create_task") | ast.Attribute(_, "gather" | "create_task")
            ):
                waiting += node.args
            case (
                ast.Assign([ast.Name(name)], value)
                | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                | ast.Call(ast.Attribute(ast.Name(name), "append" | "extend"), [value])
            ):
                sources.setdefault(name, []).append(value)
    while waiting:
        match waiting.pop():
            case ast.Call() as call:
                yield call
            case ast.Name(name):
                waiting += sources.pop(name, [])
            case ast.Starred(value) | ast.ListComp(value) | ast.GeneratorExp(value):
                waiting.append(value)
            case ast.List(values) | ast.Tuple(values):
                waiting += values
