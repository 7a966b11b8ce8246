import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from skillgraph.cli import main, starter
from skillgraph.cli.commands.new import PROJECTS
from skillgraph.evaluation import load_run, load_tasks
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.workspace import Workspace

ROOT = Path(__file__).parents[2]
NEW_SKILL = {
    "SKILL.md": "---\nname: tides\ndescription: High and low tide times at a harbour.\n---\n",
    "tools.py": (
        "from langchain_core.tools import tool\n\n@tool\ndef high_tide() -> str:\n"
        '    """The next high tide."""\n    return "14:05"\n'
    ),
}
ASK_THROUGH_IT = """
from agent import build_agent, load_skills
from skillgraph.testing import ScriptedModel, calls

model = ScriptedModel(replies=[calls("high_tide"), lambda messages: messages[-1].text])
print(build_agent(load_skills(), model).ask("When is high tide at the harbour?").reply)
"""


@pytest.mark.parametrize("project", PROJECTS)
def test_a_starter_has_what_its_owner_needs(project, tmp_path):
    assert main(["new", project, str(tmp_path / "my agent")]) == 0
    names = {path.name for path in (tmp_path / "my agent").iterdir()}
    assert {"README.md", ".env.example", ".gitignore", "agent.py", "tests"} <= names
    lines = (tmp_path / "my agent" / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if line.startswith("skillgraph")] == [
        f"skillgraph @ {ROOT.as_uri()}"
    ]


@pytest.mark.parametrize("project", PROJECTS)
def test_a_starter_has_no_lesson_and_its_readme_no_dead_link(project, tmp_path):
    main(["new", project, str(tmp_path)])
    names = {path.name for path in tmp_path.iterdir()}
    assert names.isdisjoint({"checks", "solutions", "figures", "my_agent.py"})
    assert {name for name in names if name.endswith(".ipynb")} <= {"chat.ipynb"}
    links = re.findall(r"\]\((?!http|#)(.+?)\)", (tmp_path / "README.md").read_text("utf-8"))
    assert [link for link in links if not (tmp_path / link).exists()] == []


@pytest.mark.parametrize("project", ["agent_web_chat", "notebook_chat"])
def test_the_demo_skills_are_off_and_one_line_away(project, tmp_path):
    main(["new", project, str(tmp_path)])
    agent = tmp_path / "agent.py"
    without = runpy.run_path(str(agent))["load_skills"]()
    agent.write_text(agent.read_text().replace("DEMOS = False", "DEMOS = True"))
    with_demos = runpy.run_path(str(agent))["load_skills"]()
    assert set(with_demos.names) - set(without.names) == set(starter.DEMO_SKILLS)
    assert set(SkillLibrary().names) <= set(with_demos.names)


def test_a_new_research_assistant_searches_only_its_own_documents(tmp_path):
    main(["new", "research_assistant", str(tmp_path)])
    assert runpy.run_path(str(tmp_path / "agent.py"))["DOCUMENTS"] == [tmp_path / "documents"]


@pytest.mark.parametrize("project", PROJECTS)
def test_a_starter_asks_for_the_versions_that_the_package_does(project):
    package = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    known = set(package["dependencies"]).union(*package["optional-dependencies"].values())
    listed = (ROOT / "06_projects" / project / "requirements.txt").read_text("utf-8")
    asked = set(re.findall(r"(?m)^(?:# )?(\S+>=\S+)$", listed))
    assert asked
    assert asked <= known


def test_the_copies_of_built_in_skills_are_the_ones_in_use(tmp_path):
    main(["new", "06_projects/notebook-chat/", str(tmp_path)])
    doc = tmp_path / "skills" / "docs" / "math_skill.md"
    doc.write_text("## Description\n\nMy own sums.\n")
    skills = runpy.run_path(str(tmp_path / "agent.py"))["load_skills"]()
    assert skills["math"].description == "My own sums."
    assert all(skill.path.is_relative_to(tmp_path) for skill in skills)
    assert skills.problems == []


@pytest.mark.parametrize(
    ("project", "call", "reply"),
    [
        ("agent_web_chat", calls("count_words", text="the quick brown fox"), "9"),
        (
            "notebook_chat",
            calls("convert_length", amount=50, from_unit="miles", to_unit="km"),
            "80.5 km",
        ),
        ("research_assistant", calls("multiply", a=317, b=29), "9193"),
    ],
)
def test_a_starter_is_scored_on_its_own_tasks(project, call, reply, tmp_path, monkeypatch):
    main(["new", project, str(tmp_path)])
    (tmp_path / "mcpserver.json").unlink(missing_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    model = ScriptedModel(replies=[call, reply, "I would rather not."])
    monkeypatch.setattr("skillgraph.chat_model", lambda: model)
    command = "eval tasks.yaml --agent agent.py:build_agent"
    assert f"skillgraph {command}" in (tmp_path / "README.md").read_text("utf-8")
    assert main([*command.split(), "--first", "2", "--repeats", "1"]) == 0
    assert [attempt.passed for attempt in load_run("tasks.run.jsonl")] == [True, False]
    assert len(load_tasks("tasks.yaml")) >= 4


def test_nothing_is_overwritten_or_half_copied(tmp_path, capsys):
    (tmp_path / "main.py").write_text("mine")
    assert main(["new", "agent_web_chat", str(tmp_path)]) == 1
    assert "already has main.py" in capsys.readouterr().err
    (tmp_path / "main.py").rename(tmp_path / "webchat")  # a file where a folder must go
    assert main(["new", "agent_web_chat", str(tmp_path)]) == 1
    assert "Cannot write" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_keys_and_data_are_left_behind(tmp_path, monkeypatch):
    source = tmp_path / "package" / "projects" / "notebook_chat"
    for name in ("requirements.txt", ".env", ".venv/x", "memory.db", "__pycache__/a.pyc"):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).touch()
    monkeypatch.setattr(starter, "PACKAGE", tmp_path / "package")
    main(["new", "notebook_chat", str(tmp_path / "copy")])
    copied = {path.name for path in (tmp_path / "copy").iterdir()}
    assert copied == {".gitignore", "requirements.txt"}


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        (
            {"url": "https://example.com/s.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "skillgraph @ git+https://example.com/s.git@abc",
        ),
        ({"url": "https://example.com/s.whl"}, "skillgraph @ https://example.com/s.whl"),
        ({"url": "file:///gone/s.whl"}, None),
        ({}, None),
    ],
)
def test_the_package_is_named_by_its_origin_or_not_at_all(origin, requirement, monkeypatch):
    installed = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr(starter, "distribution", lambda _: installed)
    assert starter.package_requirement() == requirement


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, text=True, capture_output=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "project"),
    [("wheel", "agent_web_chat"), ("git", "notebook_chat"), ("wheel", "research_assistant")],
)
def test_a_starter_works_in_a_fresh_environment(source, project, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    uv = shutil.which("uv", path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    assert uv, "needs uv, from the dev extra"

    def environment(name, *install, cwd=tmp_path):
        run(uv, "venv", "--python", sys.executable, tmp_path / name, cwd=tmp_path)
        python = tmp_path / name / ("Scripts" if os.name == "nt" else "bin") / "python"
        run(uv, "pip", "install", "--python", python, *install, cwd=cwd)
        return python

    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path, ROOT, cwd=tmp_path)
        [package] = tmp_path.glob("*.whl")
    else:
        run("git", "clone", ROOT, "origin", cwd=tmp_path)
        package = f"git+{(tmp_path / 'origin').as_uri()}"
    run(environment("maker", package), "-m", "skillgraph", "new", project, project, cwd=tmp_path)

    copy = tmp_path / project
    owner = environment("owner", "-r", "requirements.txt", cwd=copy)
    if (copy / "skills").is_dir():
        (copy / "skills" / "tides").mkdir()
        for name, text in NEW_SKILL.items():
            (copy / "skills" / "tides" / name).write_text(text)
        assert run(owner, "-c", ASK_THROUGH_IT, cwd=copy).strip() == "14:05"
    # A starter's own tests run its main job: the server, the widget or the command.
    run(owner, "-m", "pytest", cwd=copy)


@pytest.mark.parametrize("project", ["agent_web_chat", "notebook_chat"])
def test_the_agent_works_apart_from_its_own_code(project, tmp_path, monkeypatch):
    main(["new", project, str(tmp_path)])
    use_own_workspace = runpy.run_path(str(tmp_path / "agent.py"))["use_own_workspace"]
    for given, used in (("", tmp_path / "workspace"), (str(tmp_path), tmp_path)):
        monkeypatch.setenv("SKILLGRAPH_WORKSPACE", given)
        use_own_workspace()
        assert Workspace.current().root == used.resolve()
