"""What must hold for every notebook and page of the course, as committed."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from skillgraph.lesson.nbval_plugin import exercise_calls
from skillgraph.lesson.recorder import course_notebooks, recording_file
from skillgraph.models.recordings import SHIPPED

ROOT = Path(__file__).parents[2]
NOTEBOOKS = course_notebooks(ROOT)
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("0*/**/README.md")]


def cells(notebook, kind):
    found = json.loads(notebook.read_bytes())["cells"]
    return [{**c, "source": "".join(c["source"])} for c in found if c["cell_type"] == kind]


def each(paths):
    return pytest.mark.parametrize("path", sorted(paths), ids=lambda p: str(p.relative_to(ROOT)))


@each(NOTEBOOKS)
def test_outputs_come_from_one_clean_run(path):
    code = cells(path, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell["outputs"]):
        assert output["output_type"] != "error"
        assert output.get("name") != "stderr", output["text"]
        text = json.dumps([output.get("text"), output.get("data", {}).get("text/plain")])
        assert not re.search(r"/tmp/|/root/|site-packages|skillgraph-lesson-", text)


@each(NOTEBOOKS)
def test_no_blank_exercise_passes(path):
    # nbval proves these outputs, and then that each solution passes.
    for cell in cells(path, "code"):
        for name, _ in exercise_calls(cell["source"]):
            assert f"{name}: not tried yet" in json.dumps(cell["outputs"])


@each({notebook.parent for notebook in NOTEBOOKS})
def test_exercises_checks_and_solutions_pair_up(path):
    sources = [cell["source"] for book in path.glob("*.ipynb") for cell in cells(book, "code")]
    exercises = sorted(name for source in sources for name, _ in exercise_calls(source))
    for folder in ("checks", "solutions"):
        assert sorted(file.stem for file in path.glob(f"{folder}/[!_]*.py")) == exercises


def test_every_recording_belongs_to_a_notebook():
    assert set(SHIPPED.glob("*.yaml")) <= set(map(recording_file, NOTEBOOKS))


@each([*NOTEBOOKS, *PAGES])
def test_links_lead_somewhere(path):
    if path.suffix == ".md":
        text = path.read_text("utf-8")
    else:
        text = "\n".join(cell["source"] for cell in cells(path, "markdown"))
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", prose)
    assert [target for target in targets if not (path.parent / unquote(target)).exists()] == []
