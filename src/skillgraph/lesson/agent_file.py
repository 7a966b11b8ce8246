"""The learner's `my_agent.py`: every notebook cell that ends in `keep()`, joined into one file."""

import ast
import json
import linecache
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from skillgraph.errors import SkillgraphError
from skillgraph.textfiles import read_text, write_atomically

MODULE = "my_agent"
CHAPTER = "05_skills"
_HEADING = '"""A skill agent in plain LangGraph, as written in lessons 5.1 to 5.4."""'
_NOTEBOOK_BYTES = 20_000_000

# What the lessons before this one kept, and then this one.
_cells: list[str] = []


def kept_cells(chapter: Path, lessons: int) -> Iterator[str]:
    """From the notebooks as they are saved, so that a learner's changes carry over."""
    for number in range(1, lessons + 1):
        # Of a lesson's editions, the one that the learner works in.
        notebook = max(chapter.glob(f"{number:02}_*.ipynb"), key=lambda path: path.stat().st_mtime)
        for cell in json.loads(read_text(notebook, _NOTEBOOK_BYTES))["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "code" and "keep()" in source.splitlines():
                try:
                    ast.parse(source)
                except SyntaxError as error:
                    raise SkillgraphError(
                        f"{notebook.name} has a cell for {MODULE}.py that is not Python "
                        f"({error.msg}): {(error.text or '').strip()!r}. Mend it there, and save."
                    ) from None
                yield source


def _name(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return None


def _text(statement: ast.stmt, lines: list[str]) -> str:
    """With its decorators, and the comments right above it."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())]) - 1
    while first and lines[first - 1].startswith("#"):
        first -= 1
    return "\n".join(lines[first : statement.end_lineno])


def _import_lines(statements: Iterable[ast.Import | ast.ImportFrom]) -> str:
    plain: set[str] = set()
    taken: dict[str, set[str]] = defaultdict(set)
    for statement in statements:
        names = map(ast.unparse, statement.names)
        if isinstance(statement, ast.Import):
            plain.update(names)
        elif statement.module != MODULE:
            taken[statement.module or ""].update(names)
    lines = [f"import {name}" for name in sorted(plain)]
    for module, imported in sorted(taken.items()):
        in_order = sorted(imported, key=lambda name: (not name.isupper(), name))  # as isort does
        lines.append(f"from {module} import {', '.join(in_order)}")
    standard = [line for line in lines if line.split()[1].split(".")[0] in sys.stdlib_module_names]
    others = [line for line in lines if line not in standard]
    return "\n\n".join(filter(None, ["\n".join(standard), "\n".join(others)]))


def joined(cells: Iterable[str]) -> str:
    """Imports and definitions. A later definition replaces an earlier one of the same name."""
    imports: list[ast.Import | ast.ImportFrom] = []
    definitions: dict[str, str] = {}
    for cell in cells:
        for statement in ast.parse(cell).body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                imports.append(statement)
            elif name := _name(statement):
                definitions[name] = _text(statement, cell.split("\n"))
    head = f"{_HEADING}\n\n{_import_lines(imports)}".strip()
    return "\n\n\n".join([head, *definitions.values()]) + "\n"


def _load(module: ModuleType, cells: list[str]) -> int:
    """Run the file afresh in `module`, save it, and return how many lines it has."""
    source, path = joined(cells), Path(str(module.__file__))
    exec(compile(source, path, "exec"), vars(module))
    write_atomically(path, source)
    _cells[:] = cells
    return source.count("\n")


def agent_so_far(folder: Path, lessons: int) -> ModuleType:
    """Write `folder/my_agent.py` as chapter 5's first `lessons` left it, and import it."""
    here = Path.cwd()
    chapter = next((up / CHAPTER for up in here.parents if (up / CHAPTER).is_dir()), None)
    copy = here / f"{MODULE}.py"  # a starter has this in place of the chapter
    if not (chapter or copy.is_file()):
        raise SkillgraphError(f"{CHAPTER}/ is not near {here}. Run the notebook in its own folder.")
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(folder / copy.name)
    _load(module, list(kept_cells(chapter, lessons)) if chapter else [read_text(copy)])
    return module


def keep() -> None:
    """Add this cell's imports and definitions to `my_agent.py`, and import the file again."""
    if MODULE not in sys.modules:
        raise SkillgraphError("Run the cell that calls agent_so_far first: it begins the file.")
    cell = "".join(linecache.getlines(sys._getframe(1).f_code.co_filename))
    length = _load(sys.modules[MODULE], [*_cells, cell])
    names = filter(None, map(_name, ast.parse(cell).body))
    print(f"Kept {', '.join(names)}. {MODULE}.py has {length} lines.")
