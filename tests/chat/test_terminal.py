import io
from functools import partial

import pytest

from skillgraph import SkillAgent
from skillgraph.cli.terminal import ask_user, effect_of
from skillgraph.events import Decision
from skillgraph.testing import ScriptedModel, calls


@pytest.mark.parametrize(
    ("path", "answer", "is_run"),
    [("old.txt", "n", False), ("old.txt", "y", True), ("b.txt", "", True)],
)
def test_an_edit_that_would_overwrite_is_asked_about_again(
    path, answer, is_run, tmp_path, monkeypatch, capsys
):
    (tmp_path / "old.txt").write_text("gold")
    monkeypatch.setattr("sys.stdin", io.StringIO(f'e\n{{"path": "{path}"}}\n{answer}\n'))
    with SkillAgent(
        ScriptedModel(replies=[calls("write_file", path="a.txt", content="x")])
    ) as agent:
        turn = agent.ask("Write it", pinned=["file"], workspace=tmp_path)
        effect = partial(effect_of, agent, turn.thread_id, workspace=tmp_path)
        decision = ask_user(turn.pending[0], effect)
    edit = Decision("edit", {"path": path, "content": "x"})
    assert decision == (edit if is_run else Decision("reject"))
    assert ("This replaces old.txt" in capsys.readouterr().err) == (path == "old.txt")
