"""Run a skill's Python file as a module."""

import hashlib
import sys
import traceback
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType

from skillgraph.skills.errors import SkillError, describe
from skillgraph.skills.loading.doc import MAX_DOC_BYTES
from skillgraph.textfiles import read_text


def run_module(path: Path) -> ModuleType:
    """Run the file as it is now. It may import the files beside it with `from . import name`."""
    source = read_text(path, MAX_DOC_BYTES)
    # A package for each folder, so that two skills can both have a tools.py.
    package = ModuleType(f"_skills_{hashlib.sha256(bytes(path.parent)).hexdigest()[:12]}")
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
        raise SkillError(f"{path.name} failed{where}. {describe(error)}") from error
    return module
