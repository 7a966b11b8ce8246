"""`skillgraph ask` and `skillgraph threads`, with the built-in skills and a scripted model."""

import io
import json

import pytest
from langchain_core.messages import AIMessage

from skillgraph.cli import main
from skillgraph.cli.terminal import ask_user
from skillgraph.events import SkillCall
from skillgraph.testing import ScriptedModel, calls

WRITE = calls("write_file", path="note.txt", content="tofu")


@pytest.fixture
def script(monkeypatch):
    def use(*replies):
        model = ScriptedModel(replies=list(replies))
        monkeypatch.setattr("skillgraph.chat_model", lambda: model)
        return model

    return use


def test_json_is_the_turn_and_steps_go_to_standard_error(script, capsys):
    script(calls("multiply", a=17, b=23), "391.")
    assert main(["ask", "Multiply 17 by 23", "--json"]) == 0
    out, err = capsys.readouterr()
    turn = json.loads(out)
    assert (turn["reply"], turn["active_skills"]) == ("391.", ["math"])
    assert [(call["skill"], call["result"]) for call in turn["skill_calls"]] == [("math", "391")]
    assert "> multiply(a=17, b=23)" in err


def test_a_named_thread_continues_and_is_listed_shown_and_deleted(script, capsys):
    model = script("Hello.", "Xiaoming.")
    main(["ask", "--thread", "intro", "My name is Xiaoming"])
    main(["ask", "--thread", "intro", "What's", "my", "name?"])
    assert capsys.readouterr().out == "Hello.\nXiaoming.\n"
    assert model.requests[1].messages[2].text == "My name is Xiaoming"

    main(["threads"])
    assert "2 turns  My name is Xiaoming" in capsys.readouterr().out
    main(["threads", "show", "intro"])
    assert "you: What's my name?\nagent: Xiaoming." in capsys.readouterr().out
    assert [main(["threads", "delete", "intro"]) for _ in range(2)] == [0, 1]
    main(["threads", "--json"])
    assert json.loads(capsys.readouterr().out) == {"threads": []}


def test_a_write_waits_until_a_later_run_approves_it(script, tmp_path, capsys):
    script(WRITE, "Written.")
    ask = ["ask", "--thread", "t", "--workspace", str(tmp_path)]
    assert main([*ask, "Write tofu to the file note.txt"]) == 3
    assert "--thread t --yes" in capsys.readouterr().err
    assert not (tmp_path / "note.txt").exists()

    assert main([*ask, "--yes"]) == 0
    assert (tmp_path / "note.txt").read_text() == "tofu"


def test_a_terminal_user_can_edit_and_try_again(script, tmp_path, monkeypatch, capsys):
    typed = io.StringIO('e\nnot json\ne\n{"content": 5}\nedit\n{"content": "rice"}\n')
    typed.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", typed)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    script(WRITE, "Written.")
    assert main(["ask", "--workspace", str(tmp_path), "Write tofu to the file note.txt"]) == 0
    assert (tmp_path / "note.txt").read_text() == "rice"
    assert "do not suit write_file" in capsys.readouterr().err


def test_a_skills_folder_adds_to_the_built_in_skills(script, tmp_path, capsys):
    (tmp_path / "haiku").mkdir()
    doc = "---\nname: haiku\ndescription: Write a haiku poem.\n---\nUse three lines."
    (tmp_path / "haiku" / "SKILL.md").write_text(doc)
    script("A poem.")
    main(["ask", "Write a haiku poem", "--skills", str(tmp_path), "--json"])
    assert "haiku" in json.loads(capsys.readouterr().out)["active_skills"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask"], "no message"),
        (["ask", " "], "empty"),
        (["ask", "--thread", "t"], "Nothing waits"),
        (["ask", "Hi", "--workspace", "nowhere"], "nowhere is not a folder"),
        (["ask", "Hi", "--skills", "nowhere"], "nowhere is not a folder"),
        (["threads", "show"], "Name the thread"),
    ],
)
def test_a_mistake_gets_one_message(script, capsys, arguments, cause):
    script()
    assert main(arguments) == 1
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)


def test_warnings_follow_the_reply_and_are_shown_again(script, capsys):
    multiply = calls("multiply", a=17, b=23).model_copy(update={"content": "Let me see."})
    script(multiply, AIMessage("391, or 5870", response_metadata={"finish_reason": "length"}))
    assert main(["ask", "--thread", "warned", "Multiply 17 by 23"]) == 4
    out, err = capsys.readouterr()
    assert out == "391, or 5870\n"
    *_, figure, cut = err.splitlines()
    assert figure == "warning: Not from you or a tool, so check: 5870"
    assert cut.startswith("warning: The reply was cut off")

    main(["threads", "show", "warned"])
    shown = capsys.readouterr().out
    assert "agent: Let me see.\n  > multiply" in shown
    assert f"{figure}\n{cut}" in shown
    main(["threads", "delete", "warned"])


def test_a_deep_edit_is_refused_and_asked_for_again(monkeypatch, capsys):
    deep = [f'{{"a": {"[" * depth}{"]" * depth}}}' for depth in (300, 100_000)]
    monkeypatch.setattr("sys.stdin", io.StringIO(f"e\n{deep[0]}\ne\n{deep[1]}\nn\n"))
    assert ask_user(SkillCall(None, "send", {})).action == "reject"
    assert capsys.readouterr().err.count("nested more than 50 levels") == 2
