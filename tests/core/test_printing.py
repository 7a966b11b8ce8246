import json

import pytest

from skillgraph.cli import main
from skillgraph.cli.printing import print_json


@pytest.mark.parametrize("command", [["skills"], ["select", "Hi", "--no-model", "--skills"]])
def test_a_skills_problem_cannot_send_escape_codes(tmp_path, capsys, command):
    (tmp_path / "a\x9b2Jb").mkdir()
    (tmp_path / "a\x9b2Jb" / "SKILL.md").write_text("")
    main([*command, str(tmp_path)])
    said = capsys.readouterr().err
    assert "Problem:" in said and "\x9b" not in said


def test_json_holds_no_control_code_and_loses_none(capsys):
    print_json({"text": "é\x1b\x9b"})
    printed = capsys.readouterr().out
    assert printed.strip().isprintable() and json.loads(printed) == {"text": "é\x1b\x9b"}
