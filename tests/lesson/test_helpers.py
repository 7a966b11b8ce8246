import os
import runpy

import pytest
from langchain_core.messages import AIMessage, ToolMessage

from skillgraph import SkillgraphError
from skillgraph.lesson import check, display, opening, show, start
from skillgraph.lesson.exercises import (
    UNTOUCHED,
    fingerprint,
    has_blank,
    prove,
)
from skillgraph.settings import settings

CHECK = """
from skillgraph.lesson import expect
HINT = "Multiply by two."
{}def verify(double):
    expect(double(4) == 8, "double(4) should be 8.")
"""


@pytest.fixture(params=["", "async "])
def chapter(request, tmp_path, monkeypatch):
    (tmp_path / "checks").mkdir()
    (tmp_path / "checks" / "double.py").write_text(CHECK.format(request.param))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("...", "not tried yet"),
        ("return x * 2", "passed"),
        ("return x", "not right yet. double(4) should be 8.\nHint: Multiply by two."),
        ("return y", "not right yet. Trying your answer raised NameError"),
    ],
)
def test_check_gives_a_verdict_and_never_raises(chapter, capsys, body, verdict):
    (chapter / "cell.py").write_text(f"def double(x):\n    {body}\ncheck('double', double)")
    runpy.run_path(str(chapter / "cell.py"), {"check": check})
    assert capsys.readouterr().out.startswith(f"double: {verdict}")


@pytest.mark.parametrize(
    ("handed_out", "written", "verdict"),
    [
        ("...", "...", "not tried yet. Replace"),
        ("return x", "return x", "not tried yet. Mend it"),
        ("...", "...\n    return x", "not right yet. double(4) should be 8.\nThe cell still has"),
    ],
)
def test_only_an_untouched_cell_is_untried(chapter, capsys, handed_out, written, verdict):
    cell = "def double(x):\n    {}\ncheck('double', double)".format
    UNTOUCHED.write_text(f"double {fingerprint(cell(handed_out))}\n")
    (chapter / "cell.py").write_text(cell(written) + "\n")
    runpy.run_path(str(chapter / "cell.py"), {"check": check})
    said = capsys.readouterr().out
    assert said.startswith(f"double: {verdict}")
    assert ("Hint: Multiply by two." in said) == (handed_out != written)


@pytest.mark.parametrize(
    ("is_right", "body", "complaint"),
    [(True, "x", "refuses a right"), (False, "x + x", "passes a wrong"), (False, "y", "a slip")],
)
def test_a_proof_fails_when_the_check_misjudges(chapter, is_right, body, complaint):
    with pytest.raises(AssertionError, match=complaint):
        prove(is_right, f"def double(x): return {body}", "'double', double", {})


def test_an_unknown_exercise_raises(chapter):
    with pytest.raises(SkillgraphError, match="This chapter has: double"):
        check("triple", abs)


def test_an_ellipsis_in_a_type_or_a_string_is_no_blank():
    assert not has_blank("x: tuple[int, ...] = 'wait...'")


def test_show_marks_calls_errors_and_recordings_and_keeps_text_as_text(monkeypatch):
    shown = []
    monkeypatch.setattr(display, "publish", lambda *forms: shown.extend(forms))
    call = {"name": "add", "args": {"a": "<b>"}, "id": "1"}
    request = AIMessage("", tool_calls=[call], response_metadata={"recorded": True})
    result = ToolMessage("No.", name="add", tool_call_id="1", status="error")
    show({"messages": ["<script>", request, result]})
    show([{"name": "<script>", "score": 0.456}])
    assert shown[0] == "User: <script>\nModel (recorded): calls add(a='<b>')\nTool add (error): No."
    assert shown[2] == "name      score\n<script>  0.46"
    assert "<script>" not in shown[1] + shown[3]


def test_start_uses_samples_until_there_is_a_live_model(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(os, "environ", {**os.environ, "DATABASE_URL": "postgresql://mine"})
    monkeypatch.setattr(opening, "_replaced", {})
    del os.environ["SKILLGRAPH_SERVICES"], os.environ["SKILLGRAPH_REPLIES"]
    os.environ["SKILLGRAPH_CACHE"] = str(tmp_path)
    scratch = start()
    config = settings()
    assert (config.services, config.workspace, config.database_url) == ("sample", scratch, None)
    assert "model fetch" in capsys.readouterr().out

    os.environ["OPENAI_API_KEY"] = "sk-secret"
    start(keep_data=True)
    assert (settings().services, settings().database_url) == ("auto", "postgresql://mine")
    assert "from openai, live" in capsys.readouterr().out
