"""A pytest plugin: after a notebook's last cell, prove each exercise's check in its kernel."""

import re
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

from skillgraph.lesson.exercises import exercise_calls
from skillgraph.lesson.notebooks import is_translation

ATTEMPTS = Path("tests", "attempts")

# Each answer runs in a copy of the notebook's names, so that none can help the next.
_PROOF = """\
from skillgraph.lesson.exercises import prove
prove({is_right}, {code!r}, {arguments!r}, dict(globals()))
"""


class Submission(NamedTuple):
    title: str
    is_right: bool
    code: str


def attempts(file: Path) -> list[Submission]:
    """The answers in a file, each under a line `# Wrong: why` or `# Right: how`."""
    text = file.read_text("utf-8") if file.is_file() else ""
    _, *parts = re.split(r"^# ((?:Wrong|Right): .*)\n", text, flags=re.MULTILINE)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [Submission(title, title.startswith("Right"), code) for title, code in pairs]


def _proof_cells(notebook: Any) -> Iterator[Any]:
    chapter = notebook.path.parent
    code_cells = [cell for cell in notebook.nb.cells if cell.cell_type == "code"]
    for number, cell in enumerate(code_cells):
        for name, arguments in exercise_calls(cell.source):
            solution = Path(chapter, "solutions", f"{name}.py").read_text("utf-8")
            others = attempts(notebook.config.rootpath / ATTEMPTS / chapter.name / f"{name}.py")
            for title, is_right, code in [Submission("Solution", True, solution), *others]:
                proof = _PROOF.format(is_right=is_right, code=code, arguments=arguments)
                yield IPyNbCell.from_parent(
                    notebook,
                    name=f"{name} {title}",
                    cell_num=number,
                    cell=nbformat.v4.new_code_cell(proof, execution_count=1),
                    options=defaultdict(bool, check=False),
                )


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if isinstance(collector, IPyNbFile) and report.passed and not is_translation(collector.path):
        report.result.extend(_proof_cells(collector))
    return report
