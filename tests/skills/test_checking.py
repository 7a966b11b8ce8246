"""`skillgraph skills check` and `skillgraph select MESSAGE`, as a skill's author meets them."""

import json

import pytest

from skillgraph.cli import main
from skillgraph.testing import ScriptedModel

DOC = """---
description: Times of high and low tide at a harbour.
---
## Use cases
- When is high tide at Whitby?
- What time is low tide today?
- Tide times for the harbour tomorrow
- 今天港口几点涨潮
"""
IMPORT = "from langchain_core.tools import tool\n"
FUNCTION = 'def tide(port: str) -> str:\n    """High tide."""\n    return "06:10"\n'
TOOLS = f"{IMPORT}@tool\n{FUNCTION}"


@pytest.fixture
def check(write, tmp_path, capsys):
    def run(files, *options):
        for name, text in files.items():
            write(f"skills/{name}", text)
        status = main(["skills", "check", str(tmp_path / "skills"), "--json", *options])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_a_sound_skill_passes_and_is_found_without_the_tried_use_case(check):
    status, report = check({"tides/SKILL.md": DOC, "tides/tools.py": TOOLS}, "--no-model")
    assert (status, report["problems"], report["methods"]) == (0, [], {"left out": 3})
    assert [(s["name"], s["tools"], s["found"]) for s in report["skills"]] == [
        ("tides", ["tide"], 3)
    ]


@pytest.mark.parametrize(
    ("tools", "cause"),
    [
        (f"import tide_tables\n{TOOLS}", "tide_tables"),
        (TOOLS.replace('return "06:10"', "import tide_tables"), "Line 5 imports tide_tables"),
        (TOOLS.replace('"06:10"', "datetime.now()"), "Line 5 uses `datetime`"),
        (FUNCTION, "Put @tool above it"),
        (TOOLS.replace("def tide", "def multiply"), "Duplicate tool name 'multiply'"),
        (TOOLS.replace("def tide", "def search"), "Duplicate tool name 'search'"),
    ],
)
def test_a_fault_in_the_code_fails_the_check(check, tools, cause):
    status, report = check({"tides/SKILL.md": DOC, "tides/tools.py": tools}, "--messages", "0")
    assert status == 1
    assert sum(cause in problem["message"] for problem in report["problems"]) == 1, report


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"tides/tools.py": TOOLS}, "no SKILL.md"),
        ({"tides/skill.md.txt": DOC}, "Rename skill.md.txt"),
        ({"tides/SKILL.md": DOC, "moon/tools.py": TOOLS}, "no SKILL.md"),
        ({"notes.txt": "x"}, "holds no skill"),
    ],
)
def test_a_folder_that_is_no_skill_fails_the_check(check, files, cause):
    status, report = check(files, "--messages", "0")
    assert status == 1
    assert [cause in problem["message"] for problem in report["problems"]] == [True]


def test_a_skill_that_steals_messages_is_named_with_the_edit(check):
    thief = "---\ndescription: Lunch menus.\n---\n## Always choose for\n- `time|when`\n"
    doc = DOC.replace("What time is low tide today?", "When can I launch?")
    _, report = check({"tides/SKILL.md": doc, "lunch/SKILL.md": thief}, "--no-model")
    tides = next(skill for skill in report["skills"] if skill["name"] == "tides")
    assert "lunch" in tides["stolen_by"]
    assert any("Narrow the pattern" in (trial["edit"] or "") for trial in tides["trials"])
    assert any("other skills' use cases" in each["message"] for each in report["advice"])


def test_the_model_rewords_a_use_case(check, monkeypatch):
    model = ScriptedModel(replies=['1. "At what hour is the tide high in Whitby?"'])
    monkeypatch.setattr("skillgraph.chat_model", lambda: model)
    _, report = check({"tides/SKILL.md": DOC}, "--messages", "1")
    (trial,) = report["skills"][0]["trials"]
    assert trial["message"] == "At what hour is the tide high in Whitby?"
    assert (trial["method"], trial["found"]) == ("reworded", True)


def test_select_explains_a_chinese_message_in_readable_text(write, tmp_path, capsys):
    write("tides/SKILL.md", DOC)
    assert main(["select", "明天港口几点涨潮", "--skills", str(tmp_path), "--no-model"]) == 0
    heading, chosen, *_ = capsys.readouterr().out.splitlines()
    assert (heading, chosen.split()[1]) == ("Chosen:", "tides:")
    assert float(chosen.split()[0]) > 0
    assert "涨潮" in chosen


def test_select_shows_the_near_misses(capsys):
    main(["select", "What is 12 times 13?", "--no-model"])
    chosen, near = capsys.readouterr().out.split("Near misses:\n")
    assert "math: " in chosen
    assert len(near.splitlines()) == 4
