"""The learner's `my_agent.py`: every notebook cell that ends in `keep()`, joined into one file."""

import ast
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from skillgraph.errors import SkillgraphError
from skillgraph.lesson.exercises import calling_cell, is_as_handed_out
from skillgraph.support.textfiles import read_text, write_atomically

MODULE = "my_agent"
CHAPTER = "05_skills"
_HEADING = '"""A skill agent in plain LangGraph, as written in lessons 5.1 to 5.4."""'
_NOTEBOOK_BYTES = 20_000_000

# One entry: the lesson that this kernel is in, and the cells that it has kept.
_kept: dict[tuple[Path, int], list[str]] = {}
_before: list[str] = []


def keeping_cells(notebook: Path) -> list[str]:
    cells = json.loads(read_text(notebook, _NOTEBOOK_BYTES))["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return [source for source in sources if "keep()" in source.splitlines()]


def kept_cells(chapter: Path, lessons: int, report: bool = False) -> Iterator[str]:
    """From the notebooks as they are saved, so that a learner's changes carry over."""
    for number in range(1, lessons + 1):
        editions = sorted(chapter.glob(f"{number:02}_*.ipynb"), key=lambda p: p.stat().st_mtime)
        cells = {edition: keeping_cells(edition) for edition in editions}
        changed = {e: [c for c in cells[e] if not is_as_handed_out(c, chapter)] for e in editions}
        *others, notebook = [edition for edition in editions if changed[edition]] or editions[:1]
        for source in cells[notebook]:
            try:
                ast.parse(source)
            except SyntaxError as error:
                raise SkillgraphError(
                    f"{notebook.name} has a cell for {MODULE}.py that is not Python "
                    f"({error.msg}): {(error.text or '').strip()!r}. Mend it there, and save."
                ) from None
            yield source
        if report and (names := [name for cell in changed[notebook] for name in _names(cell)]):
            passed_over = "".join(f", not your older ones in {other.name}" for other in others)
            print(
                f"With your changes in {notebook.name}, near {', '.join(names)}{passed_over}.\n"
                "If the model reads them, no recorded reply fits: use a live model, or undo them."
            )


def _names(cell: str) -> list[str]:
    return list(filter(None, map(_name, ast.parse(cell).body)))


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


def _import_lines(statements: Iterable[ast.Import | ast.ImportFrom], code: str) -> str:
    """Those that `code` uses."""
    used = set(re.findall(r"\w+", code)) | {"*", "annotations"}
    plain: set[str] = set()
    taken: dict[str, set[str]] = defaultdict(set)
    for statement in statements:
        bound = {ast.unparse(a): (a.asname or a.name).split(".")[0] for a in statement.names}
        names = [text for text, name in bound.items() if name in used]
        if isinstance(statement, ast.Import):
            plain.update(names)
        elif names and statement.module != MODULE:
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
    head = f"{_HEADING}\n\n{_import_lines(imports, ' '.join(definitions.values()))}".strip()
    return "\n\n\n".join([head, *definitions.values()]) + "\n"


def _load(module: ModuleType, cells: list[str]) -> int:
    """Run the file afresh in `module`, save it, and return how many lines it has."""
    source, path = joined(cells), Path(str(module.__file__))
    try:
        exec(compile(source, path, "exec"), vars(module))
    except NameError as error:
        raise SkillgraphError(
            f"{MODULE}.py lacks {error.name}. Run the keep() cell that imports or defines it."
        ) from None
    write_atomically(path, source)
    return source.count("\n")


def agent_so_far(folder: Path, lessons: int) -> ModuleType:
    """Write `folder/my_agent.py` as chapter 5's first `lessons` left it, and import it.

    Called again, it still has what this lesson has kept.
    """
    here = Path.cwd()
    chapter = next((up / CHAPTER for up in here.parents if (up / CHAPTER).is_dir()), None)
    copy = here / f"{MODULE}.py"  # a starter has this in place of the chapter
    if not (chapter or copy.is_file()):
        raise SkillgraphError(f"{CHAPTER}/ is not near {here}. Run the notebook in its own folder.")
    _before[:] = kept_cells(chapter, lessons, report=True) if chapter else [read_text(copy)]
    if (here, lessons) not in _kept:
        _kept.clear()
    module = sys.modules.setdefault(MODULE, ModuleType(MODULE))
    module.__file__ = str(folder / copy.name)
    _load(module, [*_before, *_kept.setdefault((here, lessons), [])])
    return module


def keep() -> None:
    """Add this cell's imports and definitions to `my_agent.py`, and import the file again."""
    if not _kept:
        raise SkillgraphError("Run the cell that calls agent_so_far first: it begins the file.")
    [kept] = _kept.values()
    cell = calling_cell()
    length = _load(sys.modules[MODULE], [*_before, *kept, cell])
    print(f"Kept {', '.join(_names(cell))}. {MODULE}.py has {length} lines.")
    in_order = list(dict.fromkeys([*kept, cell]))
    newer = {name for later in in_order[in_order.index(cell) + 1 :] for name in _names(later)}
    if undone := [name for name in _names(cell) if name in newer]:
        print(f"That put back an earlier {', '.join(undone)}. Run the later cell to have it again.")
    kept.append(cell)
