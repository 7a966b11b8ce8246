"""Each lesson's first code cell, which fetches the course if the notebook was opened alone."""

import tomllib
from pathlib import Path

import nbformat

_CELL = """\
# @title Set-up, for a notebook that is opened alone, as on Colab. In the course it does nothing.
import os
import runpy
import subprocess
from pathlib import Path

if not Path("checks").is_dir():
    if not Path("skillgraph-course").is_dir():
        address = os.getenv("COURSE_ADDRESS") or {address}
        subprocess.check_call(["git", "clone", "--depth=1", "--", address, "skillgraph-course"])
    runpy.run_path("skillgraph-course/start.py")["set_up_kernel"]("{folder}")"""
_ASK = 'input("The git address of the course: ").strip()'
TAG = "set-up"


def add_set_up_cell(notebook: nbformat.NotebookNode, path: Path) -> None:
    """Add or renew it, if the notebook is a lesson of a course."""
    folder = path.resolve().parent
    course = next((up for up in folder.parents if (up / "start.py").is_file()), None)
    if not (course and any("skillgraph.lesson" in cell.source for cell in notebook.cells)):
        return
    project = tomllib.loads((course / "pyproject.toml").read_text("utf-8"))["project"]
    address = project.get("urls", {}).get("Repository")
    source = _CELL.format(
        address=f'"{address}"' if address else _ASK, folder=folder.relative_to(course).as_posix()
    )
    folded = {"tags": [TAG], "cellView": "form", "jupyter": {"source_hidden": True}}
    cells = [cell for cell in notebook.cells if TAG not in cell.metadata.get("tags", ())]
    first = next(place for place, cell in enumerate(cells) if cell.cell_type == "code")
    cells.insert(first, nbformat.v4.new_code_cell(source, id=TAG, metadata=folded))
    notebook.cells = cells
