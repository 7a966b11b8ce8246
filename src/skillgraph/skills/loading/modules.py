"""Run a skill's Python file as a module."""

import hashlib
import sys
import traceback
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType

from skillgraph.skills.errors import SkillError, describe
from skillgraph.skills.loading.doc import MAX_DOC_BYTES
from skillgraph.support.textfiles import read_text


def run_module(path: Path) -> ModuleType:
    """Run the file as it is now. It may import the files beside it with `from . import name`."""
    source = read_text(path, MAX_DOC_BYTES)
    # A package for each folder, so that two skills can both have a tools.py.
    package = ModuleType(_package_name(path))
    package.__path__ = [str(path.parent)]
    sys.modules.setdefault(package.__name__, package)
    module = ModuleType(f"{package.__name__}.{path.stem}")
    module.__file__, module.__package__ = str(path), package.__name__
    sys.modules[module.__name__] = module
    invalidate_caches()
    try:
        # Not `import`: its bytecode cache misses a second edit within the same second.
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        where = f" at line {lines[-1]}" if lines else ""
        reason = describe(error)
        if isinstance(error, ModuleNotFoundError) and error.name:
            reason = f"{reason.rstrip('.')}. {how_to_import(error.name, path)}"
        raise SkillError(f"{path.name} failed{where}. {reason}") from error
    return module


def loaded_module(path: Path) -> ModuleType | None:
    """What `run_module` last made of this file, perhaps only in part."""
    module = sys.modules.get(f"{_package_name(path)}.{path.stem}")
    return module if module and module.__file__ == str(path) else None


def how_to_import(name: str, importer: Path) -> str:
    if importer.with_name(f"{name}.py").exists():
        return f"For the file beside it, write `from . import {name}`."
    return "Install its package, or correct the name."


def _package_name(path: Path) -> str:
    return f"_skills_{hashlib.sha256(bytes(path.parent)).hexdigest()[:12]}"
