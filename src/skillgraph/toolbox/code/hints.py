"""Word a program's failure so that a model can mend it: the line, the error and a hint."""

import re
from collections.abc import Collection

from skillgraph.toolbox.code.limits import Limits

_MODULES = "json, re, math, statistics, datetime, random, collections, itertools or asyncio"
_NO_ACCESS = "The sandbox has no files, network or environment. Use the functions: {functions}."
_HINTS = {
    r"TimeoutError: .*limit": "A program may work for {limits.seconds:g} s. Does every loop end?",
    r"MemoryError": "A program may use {limits.memory_mb} MB. Keep less data.",
    r"RecursionError": "Calls may nest {limits.recursion} deep. Use a loop.",
    r"ModuleNotFoundError|ImportError": f"Import only {_MODULES}. Functions need no import.",
    r"PermissionError: Permission denied|.*not supported in this environment": _NO_ACCESS,
    r"PermissionError": "Do not try that call again. Tell the user.",
    r"NameError": "Define or import it first. The functions are: {functions}.",
    r"KeyError": "Use only the keys in the function's signature.",
    r"AttributeError: 'dict'": 'Results are dicts: write result["key"].',
    r".*cannot suspend": "Call the function in a for loop or a comprehension instead.",
    r".*(coroutine|await)": "Pass the calls straight in: await asyncio.gather(f(1), f(2)).",
    r"SyntaxError": "Send plain Python, with every bracket and quote closed.",
    r"NotImplementedError": "The sandbox runs a subset of Python. Use plain functions and loops.",
    r"RuntimeError: \w+ (failed|returned|gave no)": "Change the arguments, or use try/except.",
}
_OTHERWISE = "Mend that line and send the whole program again."


def explain(
    error: str, code: str, line: int | None, functions: Collection[str], limits: Limits
) -> str:
    # Monty's own figures (nanoseconds, bytes) differ from run to run.
    error = re.sub(r"(limit exceeded): .*", r"\1", error)[:500]
    hint = next((hint for known, hint in _HINTS.items() if re.match(known, error)), _OTHERWISE)
    hint = hint.format(limits=limits, functions=", ".join(functions) or "none")
    lines = code.split("\n")
    where = f"Line {line}: {lines[line - 1].strip()[:200]}\n" if line and line <= len(lines) else ""
    return f"{where}{error}\nHint: {hint}"
