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
    assert (status, report["problems"], report["advice"]) == (0, [], [])
    [skill] = report["skills"]
    assert (skill["name"], skill["tools"]) == ("tides", ["tide"])
    assert [trial["found"] for trial in skill["trials"]] == [True] * 3


@pytest.mark.parametrize(
    ("tools", "cause"),
    [
        (f"import tide_tables\n{TOOLS}", "tide_tables"),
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


def test_a_use_case_that_only_matches_itself_is_printed_as_a_miss(write, tmp_path, capsys):
    write("tides/SKILL.md", f"{DOC}- What is 12 times 13?\n")
    assert main(["skills", "check", str(tmp_path), "--no-model", "--messages", "5"]) == 0
    assert 'Missed: "What is 12 times 13?" went to math' in capsys.readouterr().out


def test_a_pattern_that_takes_other_skills_messages_is_named(check):
    thief = "---\ndescription: Lunch menus.\n---\n## Always choose for\n- `tide`\n"
    _, report = check({"tides/SKILL.md": DOC, "lunch/SKILL.md": thief}, "--messages", "0")
    assert """`tide` matches "When is high tide at Whitby?" of""" in report["advice"][-1]["message"]


def test_the_list_shows_a_long_description_whole(write, tmp_path, capsys):
    write("tides/SKILL.md", f"---\ndescription: {'Tides. ' * 300}And currents.\n---\n")
    main(["skills", str(tmp_path)])
    assert "currents." in capsys.readouterr().out


def test_the_model_rewords_a_use_case(check, monkeypatch):
    model = ScriptedModel(replies=['"At what hour is the tide high in Whitby?"'])
    monkeypatch.setattr("skillgraph.chat_model", lambda: model)
    _, report = check({"tides/SKILL.md": DOC}, "--messages", "1")
    (trial,) = report["skills"][0]["trials"]
    assert trial["message"] == "At what hour is the tide high in Whitby?"
    assert (trial["use_case"], trial["found"]) == ("When is high tide at Whitby?", True)


def test_select_explains_a_chinese_message_in_readable_text(write, tmp_path, capsys):
    write("tides/SKILL.md", DOC)
    assert main(["select", "明天港口几点涨潮", "--skills", str(tmp_path), "--no-model"]) == 0
    heading, chosen, *_ = capsys.readouterr().out.splitlines()
    assert (heading, chosen.split()[0]) == ("Chosen:", "tides:")
    assert "涨潮" in chosen


def test_select_shows_the_near_misses(capsys):
    main(["select", "What is 12 times 13?", "--no-model"])
    chosen, near = capsys.readouterr().out.split("Near misses:\n")
    assert "math: " in chosen
    assert near.count("a weaker match than math") == 3
