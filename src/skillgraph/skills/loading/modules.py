"""Run a skill's Python file as a module, with the current code of the files that it imports."""

import ast
import hashlib
import os
import sys
import threading
import traceback
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from importlib import invalidate_caches
from importlib.util import cache_from_source
from pathlib import Path
from types import ModuleType

from skillgraph.skills.errors import SkillError, describe
from skillgraph.skills.loading.doc import MAX_DOC_BYTES
from skillgraph.support.textfiles import UnreadableFile, read_text

Stamp = tuple[int, int, int] | None
"""Changes whenever a file does. It is None while the file is missing."""

_imported: dict[Path, dict[Path, Stamp]] = defaultdict(dict)
"""For each folder, the helpers that its skills import, as they were at that time."""
_importing = threading.Lock()


def stamp(file: str | Path) -> Stamp:
    try:
        status = os.stat(file)  # noqa: PTH116
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def run_module(path: Path) -> ModuleType:
    """Run the file as it is now. It may import the files beside it with `from . import name`."""
    source = read_text(path, MAX_DOC_BYTES)
    # A package for each folder, so that two skills can both have a tools.py.
    package = ModuleType(f"_skills_{hashlib.sha256(bytes(path.parent)).hexdigest()[:12]}")
    package.__path__ = [str(path.parent)]
    module = ModuleType(f"{package.__name__}.{path.stem}")
    module.__file__, module.__package__ = str(path), package.__name__
    with _importing:
        imported = _imported[path.parent]
        if any(stamp(file) != then for file, then in imported.items()):
            _forget(package.__name__, list(imported))
            imported.clear()
        imported.update({file: stamp(file) for file in helper_files(path)})
        sys.modules.setdefault(package.__name__, package)
        sys.modules[module.__name__] = module
    invalidate_caches()
    try:
        # Not `import`: its bytecode cache misses a second edit within the same second.
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        where = f" at line {lines[-1]}" if lines else ""
        reason = describe(error).replace(package.__name__, "")
        if isinstance(error, ModuleNotFoundError) and error.name:
            reason = f"{reason.rstrip('.')}. {_how_to_import(error.name, package.__name__, path)}"
        raise SkillError(f"{path.name} failed{where}. {reason}") from error
    return module


def syntax_tree(path: Path) -> ast.Module:
    """An empty one if the file is missing or broken, which running it reports."""
    try:
        return ast.parse(read_text(path, MAX_DOC_BYTES))
    except (UnreadableFile, SyntaxError):
        return ast.Module([], [])


def helper_files(path: Path) -> list[Path]:
    """The files in and under its folder that this one imports, directly or through each other."""
    files = [path]
    for importer in files:  # The list grows as it is read.
        for node in ast.walk(syntax_tree(importer)):
            for file in _files_for(node, importer, path.parent):
                if file not in files and file.is_relative_to(path.parent):
                    files.append(file)
    return files[1:]


def _files_for(node: ast.AST, importer: Path, folder: Path) -> Iterator[Path]:
    """Those that an import may read. A relative one's count even if they are yet to be written."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return
    level, package = getattr(node, "level", 0), getattr(node, "module", None)
    for alias in node.names:
        place = Path(os.path.normpath(importer.joinpath(*[".."] * level))) if level else folder
        for name in filter(None, f"{package or ''}.{alias.name}".split(".")):
            place /= name
            files = (place.with_suffix(".py"), place / "__init__.py")
            yield from (file for file in files if level or file.is_file())


def _forget(package: str, helpers: list[Path]) -> None:
    """Make the next import read these files again, under whatever name they were imported."""
    files = set(map(os.path.realpath, helpers))
    for name, module in sys.modules.copy().items():
        file = getattr(module, "__dict__", {}).get("__file__")
        is_helper = isinstance(file, str) and os.path.realpath(file) in files
        if name.partition(".")[0] == package or (is_helper and name != "__main__"):
            del sys.modules[name]
    for helper in helpers:
        with suppress(OSError):
            Path(cache_from_source(helper)).unlink()


def _how_to_import(name: str, package: str, importer: Path) -> str:
    if name.startswith(package):
        return "Add that file to the skill's folder, or correct the name."
    if importer.with_name(f"{name}.py").exists():
        return f"For the file beside it, write `from . import {name}`."
    return "Install its package, or correct the name."
