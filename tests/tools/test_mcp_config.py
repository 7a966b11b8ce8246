import json
import sys

import pytest

from skillgraph import SkillgraphError
from skillgraph.tools.mcp import load_servers

CONFIG = {
    "mcpServers": {
        "météo": {"command": "Python ", "args": ["my server.py", 8], "env": {"CITY": "Besançon"}},
        "remote": {"url": "http://127.0.0.1:1/mcp", "auth": None},
        "off": {"command": "x", "disabled": True},
    }
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_as_people_save_them(tmp_path, encoding):
    path = tmp_path / "my project" / "mcpserver.json"
    path.parent.mkdir()
    path.write_text(json.dumps(CONFIG, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    servers = load_servers(path)
    assert list(servers) == ["météo", "remote"]
    local = servers["météo"]
    assert (local.command, local.args) == (sys.executable, ["my server.py", "8"])
    assert (local.env, local.cwd) == ({"CITY": "Besançon"}, path.parent.resolve())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "Cannot read"),
        (" \n", "is empty"),
        ('{"mcpServers": {\n"a": {"command": "C:\\python"}}}', "line 2.*doubled backslashes"),
        ('{"mcpServers": {},}', "trailing commas"),
        ("[]", "should be an object"),
        ('{"servers": {}}', "mcpServers: Field required"),
        ('{"mcpServers": {"a": {}}}', 'either "command" or "url"'),
        ('{"mcpServers": {"a": {"command": "x", "args": "y"}}}', "a.args: .*list"),
        ('{"mcpServers": {"a": {"url": "x"}, "a": {"url": "y"}}}', "'a' twice"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, text, cause):
    path = tmp_path / "mcpserver.json"
    if text is not None:
        path.write_text(text)
    with pytest.raises(SkillgraphError, match=cause) as failure:
        load_servers(path)
    assert str(path) in str(failure.value)
