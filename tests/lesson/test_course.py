"""What must hold for every notebook and page of the course, as committed."""

import ast
import json
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest

from skillgraph import cli
from skillgraph.lesson.nbval_plugin import exercise_calls
from skillgraph.lesson.recorder import course_notebooks, recording_file
from skillgraph.models.recordings import SHIPPED

ROOT = Path(__file__).parents[2]
NOTEBOOKS = course_notebooks(ROOT)
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("0*/**/README.md")]


def cells(notebook, kind):
    found = json.loads(notebook.read_bytes())["cells"]
    return [{**c, "source": "".join(c["source"])} for c in found if c["cell_type"] == kind]


def markdown(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    return "\n".join(cell["source"] for cell in cells(path, "markdown"))


def anchors(path):
    headings = re.findall(r"^#+ (.*)", markdown(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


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
        assert not re.search(r"/(tmp|root|home|Users)/|site-packages|skillgraph-lesson-", text)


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
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", markdown(path), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)", prose):
        file = path.parent / unquote(target) if target else path
        assert file.exists(), target
        assert not anchor or anchor.lower() in anchors(file), f"{target}#{anchor}"


def test_every_command_shown_is_understood():
    parsed = 0
    for path in [*NOTEBOOKS, *PAGES]:
        text = markdown(path)
        blocks = "\n".join(re.findall(r"^```\w*\n(.*?)^```", text, re.DOTALL | re.MULTILINE))
        for line in re.findall(r"^(?:skillgraph|python start\.py) (.+)", blocks, re.MULTILINE):
            words = shlex.split(re.sub(r"[\[\]]", "", line), comments=True)
            if words and words[0] != "test" and "PROJECT" not in words:
                assert cli._parser().parse_args(words).run, f"{path.name}: {line}"
                parsed += 1
        for script in re.findall(r"python (benchmarks/[\w./]*\w)", text):
            assert (ROOT / script).exists(), f"{path.name}: {script}"
    assert parsed >= 10


@each(ROOT.glob("docs/*.md"))
def test_the_manuals_python_parses_and_its_imports_exist(path):
    for block in re.findall(r"^```python\n(.*?)^```", markdown(path), re.DOTALL | re.MULTILINE):
        imports = [node for node in ast.parse(block).body if isinstance(node, ast.ImportFrom)]
        in_a_starter = ("agent", "webchat.guard")
        imports = [node for node in imports if node.module not in in_a_starter]
        exec(ast.unparse(ast.Module(imports, [])), {})
