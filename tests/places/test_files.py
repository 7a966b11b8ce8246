import asyncio
import os
import random
from pathlib import Path
from unittest.mock import ANY

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skillgraph.context import TurnContext
from skillgraph.tools.files import file_tools

read_file, write_file, list_dir = file_tools()
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and pipes")


@pytest.fixture
def outside(workspace):
    # Its name begins with the workspace's, which fools a check on string prefixes.
    folder = workspace.with_name("workspace-private")
    folder.mkdir()
    (folder / "diary.txt").write_text("private words")
    return folder


def test_write_list_read(workspace, call):
    assert call(write_file, path="notes/a.txt", content="héllo").text == (
        "Created notes/a.txt (6 bytes)."
    )
    assert call(write_file, path="notes\\a.txt", content="你好").text.startswith("Replaced")
    assert call(list_dir).text == "notes/"
    assert call(list_dir, path="notes").text == "a.txt (6 bytes)"
    assert call(read_file, path=str(workspace / "notes/a.txt")).text == "你好"
    assert asyncio.run(read_file.ainvoke({"path": "notes/../notes/a.txt"})) == "你好"


def test_only_writing_needs_approval():
    assert write_file.metadata == {"needs_approval": True, "preview": ANY}
    assert read_file.metadata == list_dir.metadata == {"read_only": True}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_as_people_save_it(workspace, call, encoding):
    (workspace / "a.txt").write_bytes("café\r\ntea".encode(encoding))
    assert call(read_file, path="a.txt").text == "café\ntea"


def test_paths_that_lead_outside_are_refused(outside, refusal):
    for folder in ("../workspace-private", "..\\workspace-private", "a/../../x", outside):
        path = f"{folder}/diary.txt"
        assert "outside the workspace" in refusal(read_file, path=path)
        assert "outside the workspace" in refusal(write_file, path=path, content="x")
        assert "outside the workspace" in refusal(list_dir, path=str(folder))
    assert (outside / "diary.txt").read_text() == "private words"


@posix_only
def test_links_are_judged_by_where_they_lead(workspace, outside, call, refusal):
    (workspace / ".env").write_text("KEY=1")
    (workspace / "real.txt").write_text("fine")
    links = {"door": outside, "new": outside / "new", "env": ".env", "ok": "real.txt", "o": "o"}
    for name, target in links.items():
        (workspace / name).symlink_to(target)
    assert "outside" in refusal(read_file, path="door/diary.txt")
    assert "outside" in refusal(write_file, path="new", content="x")
    assert "secrets" in refusal(read_file, path="env")
    assert "does not exist" in refusal(read_file, path="o")
    assert call(read_file, path="ok").text == "fine"
    assert "door (no access)" in call(list_dir).text
    assert not (outside / "new").exists()


@posix_only
@pytest.mark.parametrize("loop", ["loop", "ping", "loop/deeper/..", "missing/../loop"])
def test_a_loop_hides_no_link_behind_it(workspace, outside, refusal, loop):
    (workspace / ".env").write_text("KEY=1")
    links = {"loop": "loop", "ping": "pong", "pong": "ping", "out": outside, "env": ".env"}
    links |= {"via": f"{loop}/../out", "keys": f"{loop}/../env", "twice": f"{loop}/../via"}
    for name, target in links.items():
        (workspace / name).symlink_to(target)
    for path in ("via/diary.txt", "via/new/a.txt", "twice/diary.txt", "keys"):
        assert "loop of links" in refusal(read_file, path=path)
        assert "loop of links" in refusal(write_file, path=path, content="x")
    assert "loop of links" in refusal(list_dir, path="via")
    assert [file.read_text() for file in outside.iterdir()] == ["private words"]
    assert (workspace / ".env").read_text() == "KEY=1"


@posix_only
def test_no_tangle_of_links_leads_out(workspace, outside, call):
    (workspace / ".env").write_text("private words")
    parts = ["a", "b", "c", "d", "..", "missing", "out", "env"]
    choose = random.Random(0)
    for number in range(150):
        folder = workspace / str(number)
        folder.mkdir()
        links = {name: "/".join(choose.choices(parts, k=choose.randint(1, 3))) for name in "bcd"}
        links |= {"a": "a", "b": f"a/../{links['b']}", "out": outside, "env": "../.env"}
        for name, target in links.items():
            (folder / name).symlink_to(target)
        for path in ("b", "b/diary.txt", "c", "c/diary.txt"):
            assert "private words" not in call(read_file, path=f"{number}/{path}").text


@posix_only
def test_a_link_is_no_way_to_the_keys_or_to_a_skill(workspace, monkeypatch, refusal):
    (workspace / ".env").write_text("KEY=1")
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", str(workspace / ".env"))
    (workspace / "notes.txt").hardlink_to(workspace / ".env")
    assert "secrets" in refusal(read_file, path="notes.txt")
    for folder in ("skills", "kept"):
        (workspace / folder).mkdir()
    (workspace / "skills" / "desk").symlink_to("../kept")
    context = TurnContext(skill_folders=(workspace / "skills",))
    for path in ("skills/desk/tools.py", "kept/tools.py"):
        assert "loaded from" in refusal(write_file, context, path=path, content="x")


@pytest.mark.parametrize(
    "path", [".env", ".ENV", ".env.local", "app/prod.env", ".env. ", ".git/config", "tls/a.pem"]
)
def test_secrets_are_neither_read_nor_written(workspace, refusal, path):
    assert "secrets" in refusal(read_file, path=path)
    assert "secrets" in refusal(write_file, path=path, content="x")


def test_a_template_is_no_secret(workspace, call):
    (workspace / ".env.example").write_text("KEY=")
    assert call(read_file, path=".env.example").text == "KEY="


def test_the_agents_own_data_is_secret(workspace, monkeypatch, refusal):
    (workspace / "mine.cfg").write_text("A=1")
    monkeypatch.setenv("SKILLGRAPH_HOME", str(workspace / "data"))
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", str(workspace / "mine.cfg"))
    assert "secrets" in refusal(list_dir, path="data")
    assert "secrets" in refusal(read_file, path="mine.cfg")
    (workspace / "mine.cfg").write_text("DATABASE_URL=sqlite:///chat.db")
    assert "secrets" in refusal(write_file, path="chat.db", content="x")
    assert "secrets" in refusal(read_file, path="chat.db-wal")


def test_a_workspace_that_is_the_home_keeps_its_data_secret(workspace, monkeypatch, call, refusal):
    monkeypatch.setenv("SKILLGRAPH_HOME", str(workspace))
    for path in ("memory.db", "memory.db-wal", "accounts.db", "workspaces/ada/notes.txt"):
        assert "secrets" in refusal(write_file, path=path, content="x")
    assert call(write_file, path="notes.txt", content="x").status == "success"


def test_skill_folders_can_be_read_but_not_written(workspace, call, refusal):
    skills = workspace / "skills"
    skills.mkdir()
    context = TurnContext(skill_folders=(skills,))
    guarded = file_tools(skill_folders=lambda: [skills])[1]
    for path in ("skills/x_skill.py", "SKILLS/docs/x.md", "a/../skills/x/SKILL.md"):
        assert "loaded from" in refusal(write_file, context, path=path, content="x")
        assert "loaded from" in refusal(guarded, path=path, content="x")
    assert call(list_dir, context, path="skills").text == "The folder is empty."
    assert call(write_file, context, path="skills.txt", content="x").status == "success"


def test_the_turns_workspace_replaces_the_setting(workspace, outside, call, refusal):
    (workspace / "shared.txt").write_text("x")
    context = TurnContext(workspace=outside)
    assert call(list_dir, context).text == "diary.txt (13 bytes)"
    assert "outside" in refusal(read_file, context, path=str(workspace / "shared.txt"))


def test_long_files_and_folders_come_in_pages(workspace, call, refusal):
    (workspace / "long").write_text("a" * 4000 + "b" * 10)
    assert call(read_file, path="long").text.endswith("a\n[Page 1 of 2. Use page=2 for more.]")
    assert call(read_file, path="long", page=2).text == "b" * 10 + "\n[Page 2 of 2.]"
    assert "from 1 to 2" in refusal(read_file, path="long", page=3)
    for number in range(100):
        (workspace / f"{number:03}").touch()
    assert call(list_dir, page=2).text == "long (4 kB)\n[Page 2 of 2.]"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary file of 16 bytes"),
        (b"%PDF-1.4\n1 0 obj", "binary"),
        (b"a" * 5_200_000, "5.2 MB, over the limit of 5 MB"),
    ],
    ids=["png", "pdf", "large"],
)
def test_binary_and_large_files_get_a_clear_answer(workspace, refusal, data, message):
    (workspace / "file").write_bytes(data)
    assert message in refusal(read_file, path="file")


@posix_only
def test_a_pipe_is_not_opened(workspace, refusal):
    os.mkfifo(workspace / "pipe")
    assert "not a file" in refusal(read_file, path="pipe")


def test_a_file_named_without_its_folder_is_suggested_unless_secret(workspace, refusal):
    for path in ("letters/gas.txt", ".ssh/hosts.txt"):
        (workspace / path).parent.mkdir()
        (workspace / path).touch()
    (workspace / "gap.txt").touch()
    assert "Did you mean 'letters/gas.txt'" in refusal(read_file, path="gas.txt")
    assert ".ssh" not in refusal(read_file, path="hosts.txt")


def test_mistakes_name_the_fix(workspace, refusal):
    (workspace / "notes.txt").touch(0o444)
    assert "Did you mean 'notes.txt'" in refusal(read_file, path="note.txt")
    assert "list_dir" in refusal(read_file, path=".")
    assert "read_file" in refusal(list_dir, path="notes.txt")
    assert "read-only" in refusal(write_file, path="notes.txt", content="x")
    assert "not a file" in refusal(write_file, path=".", content="x")
    assert "limit of 1 MB" in refusal(write_file, path="big", content="x" * 1_000_001)
    assert str(workspace) not in refusal(write_file, path="notes.txt/inner", content="x")


def test_a_failed_write_keeps_the_old_text(workspace, monkeypatch, refusal):
    def disk_full(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (workspace / "a.txt").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", disk_full)
    assert "No space left" in refusal(write_file, path="a.txt", content="new")
    assert [file.read_text() for file in workspace.iterdir()] == ["old"]


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(["..", ".", "", "a", "\0", "x" * 300, "workspace-private", "é"])))
def test_no_path_reads_outside_or_raises(outside, call, parts):
    path = "/".join([".", *parts[:3], "diary.txt"])
    assert "private words" not in call(read_file, path=path).text
