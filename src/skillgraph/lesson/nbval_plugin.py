"""A pytest plugin: after a notebook's last cell, prove each exercise's solution in its kernel."""

import ast
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import nbformat
import pytest
from nbval.plugin import IPyNbCell, IPyNbFile


def exercise_calls(source: str) -> Iterator[tuple[str, str]]:
    """Each `check("name", ...)` in a cell: the name, and the call's arguments as source."""
    for statement in ast.parse(source).body if "check(" in source else []:
        match statement:
            case ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(str(name)), *_] as arguments)):
                yield name, ", ".join(map(ast.unparse, arguments))


def _solution_cells(notebook: Any) -> Iterator[Any]:
    code_cells = [cell for cell in notebook.nb.cells if cell.cell_type == "code"]
    for number, cell in enumerate(code_cells):
        for name, arguments in exercise_calls(cell.source):
            solution = Path(notebook.path.parent, "solutions", f"{name}.py").read_text("utf-8")
            proof = f"from skillgraph.lesson.exercises import require\nrequire({arguments})"
            yield IPyNbCell.from_parent(
                notebook,
                name=f"Solution {name}",
                cell_num=number,
                cell=nbformat.v4.new_code_cell(f"{solution}\n{proof}", execution_count=1),
                options=defaultdict(bool, check=False),
            )


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if isinstance(collector, IPyNbFile) and report.passed:
        report.result.extend(_solution_cells(collector))
    return report
