import json
import subprocess
import sys

import pytest

from skillgraph import SkillgraphError
from skillgraph.tools.mcp import McpConfigError, load_servers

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


def load(tmp_path, entry):
    text = entry if isinstance(entry, str) else json.dumps(entry)
    (tmp_path / "mcp.json").write_text(f'{{"mcpServers": {{"a": {text}}}}}')
    return load_servers(tmp_path / "mcp.json").get("a")


@pytest.mark.parametrize(
    "path",
    [
        *(r"C:\tools\run.py", r"d:\new folder\files", r"C:\\Users\\me\notes", r".\tools"),
        *(r"--root=C:\temp", r"\\nas\team", r"my tools\run", r"src\bin", r"work\tools"),
        *(r"src\news.py", r"%APPDATA%\npm", r"${HOME}\notes"),
    ],
)
@pytest.mark.parametrize(
    "entry",
    ['"command": "@"', '"command": "x", "args": ["@"]', '"command": "x", "env": {"P": "@"}'],
)
def test_a_windows_path_with_single_backslashes_is_refused(tmp_path, entry, path):
    with pytest.raises(SkillgraphError, match="Double each backslash"):
        load(tmp_path, f"{{{entry.replace('@', path)}}}")


def test_tabs_and_lines_that_are_meant_are_kept(tmp_path):
    key = "-----BEGIN KEY-----\r\nabc\r\n-----END KEY-----\r\n"
    args = [r"C:\tools\run.py", "if x:\n\tprint(x)", "--separator=\t", "a.org\nb.org", key]
    assert load(tmp_path, {"command": "x", "args": args}).args == args


def test_variables_come_from_the_environment_then_the_env_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("DESK_KEY='a\"b\\t${NOT_SET}'\nDESK_HOST=saved\n")
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", str(tmp_path / ".env"))
    monkeypatch.setenv("DESK_HOST", "desk")
    args = ["${env:DESK_HOST}", "${DESK_PORT:-80}", "${DESK_PORT:-}", "$${DESK_PORT}", "$DESK_HOST"]
    entry = {"command": "${DESK_HOST}", "args": args, "cwd": "${DESK_HOST}"}
    local = load(tmp_path, entry | {"env": {"KEY": "${DESK_KEY}"}})
    assert (local.command, local.cwd.name) == ("desk", "desk")
    assert local.args == ["desk", "80", "", "${DESK_PORT}", "$DESK_HOST"]
    assert local.env == {"KEY": 'a"b\\t${NOT_SET}'}
    remote = load(tmp_path, {"url": "http://${DESK_HOST}/", "headers": {"To": "a ${DESK_HOST}"}})
    assert (remote.url, remote.headers) == ("http://desk/", {"To": "a desk"})


def test_a_missing_variable_is_named_unless_its_server_is_disabled(tmp_path, monkeypatch):
    monkeypatch.setenv("DESK_EMPTY", "")
    for name in ("DESK_KEY", "DESK_EMPTY"):
        entry = {"command": "x", "env": {"KEY": f"${{{name}}}"}}
        with pytest.raises(SkillgraphError, match=rf"'a' needs {name}, .* in \.env"):
            load(tmp_path, entry)
        assert load(tmp_path, entry | {"disabled": True}) is None


def test_a_servers_own_variables_fill_its_arguments(tmp_path, monkeypatch):
    monkeypatch.setenv("DESK_KEY", "k")
    entry = {"command": "x", "args": ["Auth:${AUTH}"], "env": {"AUTH": "Bearer ${DESK_KEY}"}}
    assert load(tmp_path, entry).args == ["Auth:Bearer k"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [*(("[" * n + "]" * n, "levels deep") for n in (60, 100_000)), ("9" * 5_000, "many digits")],
    ids=["deep", "deeper", "long"],
)
def test_json_that_python_cannot_hold_is_refused(tmp_path, value, cause):
    with pytest.raises(McpConfigError, match=f"mcp.json .*{cause}"):
        load(tmp_path, f'{{"command": "x", "note": {value}}}')


@pytest.mark.parametrize(
    ("command", "flag"), [("/bin/sh", "-c"), ("bash", "-lc"), (r"C:\bin\node.exe", "-e")]
)
def test_a_program_keeps_its_own_variables(tmp_path, monkeypatch, command, flag):
    monkeypatch.setenv("DESK_KEY", "k")
    program = "f=a\nrun ${f} ${DESK_KEY} server.py"
    entry = {"command": command, "args": [flag, program, "${DESK_KEY}"]}
    assert load(tmp_path, entry).args == [flag, program, "k"]
    assert load(tmp_path, {"command": "docker", "args": ["-e", "K=${DESK_KEY}"]}).args[1] == "K=k"


def test_fastmcp_is_loaded_only_when_a_server_is_used(tmp_path):
    (tmp_path / "mcp.json").write_text(json.dumps(CONFIG))
    program = (
        "import sys; from skillgraph.tools.mcp import load_servers; load_servers(sys.argv[1])\n"
        "sys.exit(bool({'fastmcp', 'mcp', 'authlib'} & sys.modules.keys()))"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path / "mcp.json"], check=True)
