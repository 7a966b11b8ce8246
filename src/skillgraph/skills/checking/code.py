"""Faults in a skill's Python file that loading it does not show."""

import ast
import builtins
import symtable
from collections.abc import Collection, Iterator
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from skillgraph.skills.loading.doc import MAX_DOC_BYTES
from skillgraph.skills.loading.modules import how_to_import
from skillgraph.support.textfiles import read_text


def hidden_faults(module: ModuleType) -> Iterator[str]:
    """Imports and names that would fail only when a tool is called."""
    path, source = _source(module)
    tree = ast.parse(source)
    for line, name in _sure_imports(tree):
        if not _is_installed(name):
            yield f"Line {line} imports {name}, which is missing. {how_to_import(name, path)}"
    scopes = list(_scopes(symtable.symtable(source, path.name, "exec")))
    symbols = [symbol for scope in scopes for symbol in scope.get_symbols() if symbol.is_global()]
    known = {*vars(module), *vars(builtins)}
    known |= {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    undefined = {symbol.get_name() for symbol in symbols} - known
    for node in sorted(_names_read(tree), key=lambda node: node.lineno):
        if node.id in undefined:
            undefined.remove(node.id)
            yield f"Line {node.lineno} uses `{node.id}`, which is not defined. Import or define it."


def unused_functions(module: ModuleType, tools: Collection[str]) -> Iterator[str]:
    """Public functions that are no tools of the skill, and that nothing in the file calls."""
    tree = ast.parse(_source(module)[1])
    used = {node.id for node in _names_read(tree)}
    for node in tree.body:
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        if node.name in used or node.name.startswith("_"):
            continue
        made = getattr(module, node.name, None)
        start = f"`{node.name}` at line {node.lineno}"
        if not hasattr(made, "args_schema"):
            yield f"{start} is no tool. Put @tool above it, or start a helper's name with _."
        elif getattr(made, "name", None) not in tools:
            yield f"{start} is a tool that get_tools() does not return. Add it to the list."


def _source(module: ModuleType) -> tuple[Path, str]:
    path = Path(str(module.__file__))
    return path, read_text(path, MAX_DOC_BYTES)


def _names_read(tree: ast.AST) -> list[ast.Name]:
    return [n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]


def _scopes(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    for child in table.get_children():
        yield child
        yield from _scopes(child)


def _sure_imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """One under `try` or `if` may be optional."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.lineno, node.module.partition(".")[0]
    elif not isinstance(node, ast.Try | ast.If):
        for child in ast.iter_child_nodes(node):
            yield from _sure_imports(child)


def _is_installed(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except ValueError:  # already imported, with no spec
        return True
