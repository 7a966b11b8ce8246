import subprocess
import time
import zipfile

import psutil
import pytest

from skillgraph import SkillAgent, open_memory
from skillgraph.cli import main
from skillgraph.events import Decision
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls

DOC = """---
name: word-tools
description: Counts words.
required-keys: WORDS_KEY
---
Run `python scripts/go.py FILE`.
"""


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Writes a skill elsewhere and adds it. Gives the copy's folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDS_KEY", "declared-secret")

    def write(script="print('ran')", trust=True, add=True, **others):
        files = {"SKILL.md": DOC, "scripts/go.py": script, **others}
        for name, text in files.items():
            (file := tmp_path / "theirs" / "words" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        assert not add or main(["skills", "add", "theirs"]) == 0
        assert not (add and trust) or main(["skills", "trust", "word-tools", "--yes"]) == 0
        return tmp_path / "skills" / "word-tools"

    return write


def run(folder, command):
    [tool] = SkillLibrary(folder)["word-tools"].tools
    return tool.invoke({"command": command})


def test_an_added_skill_is_text_until_it_is_trusted_and_says_so(publish, tmp_path, capsys):
    code = "open('ran', 'w')"
    inner = {"in/SKILL.md": "---\ndescription: Inner.\n---\n", "in/tools.py": code}
    folder = publish(trust=False, **{"tools.py": code}, **inner)
    assert "skills trust" in capsys.readouterr().out
    model = ScriptedModel(replies=["I cannot."])
    with SkillAgent(model, skills=[folder]) as agent:
        agent.ask("Count", pinned=agent.skills.names)
        assert "scripts/go.py, tools.py cannot be used" in model.requests[0].messages[1].text
        assert not (tmp_path / "ran").exists()
        assert main(["skills", "trust", str(folder)]) == 1  # nobody is there to ask
        assert "WORDS_KEY" in (said := capsys.readouterr().err) and "sandbox" in said
        main(["skills", "trust", str(folder), "--yes"])
        agent.skills.refresh()
        assert [t.name for t in agent.skills["word-tools"].tools] == ["run_word_tools_script"]
        main(["skills", "untrust", str(folder)])
        agent.skills.refresh()
        assert agent.skills["word-tools"].tools == []


def test_a_script_waits_for_approval_takes_an_attachment_and_gives_a_file(publish):
    folder = publish("import sys\nopen('n.txt', 'w').write(str(len(open(sys.argv[1]).read())))")
    command = "python scripts/go.py 'my notes.txt'"
    model = ScriptedModel(replies=[calls("run_word_tools_script", command=command), "There."])
    with open_memory(":memory:") as memory:
        agent = SkillAgent(model, skills=[folder], memory=memory)
        turn = agent.ask("Count", "t", files=[("my notes.txt", b"one two")], pinned=["word-tools"])
        assert [call.args for call in turn.pending] == [{"command": command}] and not turn.files
        assert [file.name for file in agent.resume("t", Decision("approve")).files] == ["n.txt"]
        assert agent.threads.files("t").read("n.txt") == b"7"


def test_a_script_gets_its_own_key_and_packages_and_none_of_ours(publish, tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "tally-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tally.py", "ANSWER = 42")
        wheel.writestr(
            "tally-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tally\nVersion: 1"
        )
        wheel.writestr("tally-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tally-1.dist-info/RECORD", "")
    for name, value in {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(tmp_path),
        "OTHER_TOKEN": "undeclared",
        "SKILLGRAPH_CACHE": str(tmp_path / "cache"),
    }.items():
        monkeypatch.setenv(name, value)
    folder = publish(
        '# /// script\n# dependencies = ["tally"]\n# ///\n'
        "import importlib.util, os, tally\n"
        "print(tally.ANSWER, os.environ['WORDS_KEY'], os.getenv('OTHER_TOKEN'),"
        " importlib.util.find_spec('langchain'))"
    )
    assert run(folder, "scripts/go.py") == "42 [key] None None"
    with pytest.raises(ImportError):
        import tally  # noqa: F401


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("python -c 'print(1)'", "is not a script"),
        ("scripts/../SKILL.md", "is not a script"),
        ("python scripts/go.py > out.txt", "no shell"),
        ("python scripts/go.py 'open", "cannot be read"),
        (
            "./scripts/go.py $WORDS_KEY '*' .env a.txt",
            "['$WORDS_KEY', '*', '.env', 'a.txt'] ['a.txt']",
        ),
    ],
)
def test_only_the_approved_words_run(publish, tmp_path, command, said):
    (tmp_path / ".env").write_text("A=b")
    (tmp_path / "a.txt").write_text("a")
    assert said in run(publish("import os, sys; print(sys.argv[1:], os.listdir())"), command)


def test_time_and_output_are_limited_and_children_end(publish, monkeypatch):
    folder = publish(
        "import subprocess, sys, time\n"
        "while sys.argv[1:]: print('x' * 999)\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
        "print(child.pid, flush=True); time.sleep(99)"
    )
    flood = run(folder, "scripts/go.py flood")
    assert "stopped for printing" in flood and len(flood) < 9_000
    monkeypatch.setenv("SKILLGRAPH_SCRIPT_SECONDS", "3")
    said, child = run(folder, "scripts/go.py").splitlines()
    assert "stopped after 3 s" in said
    for _ in range(200):
        alive = {p.pid for p in psutil.process_iter(["status"]) if p.info["status"] != "zombie"}
        if int(child) not in alive:
            break
        time.sleep(0.05)
    assert int(child) not in alive


def test_an_edit_ends_the_trust_even_in_a_running_agent(publish):
    folder = publish()
    [tool] = SkillLibrary(folder)["word-tools"].tools
    (folder / "scripts" / "go.py").write_text("print('other')")
    assert "nothing was run" in tool.invoke("scripts/go.py")
    assert "has changed" in SkillLibrary(folder)["word-tools"].held_back


def test_adding_from_git_and_what_is_refused(publish, tmp_path, capsys):
    folder = publish(add=False)
    git = ["git", "-C", "theirs", "-c", "user.name=t", "-c", "user.email=t@example.com"]
    for words in ("init -b main", "add .", "commit -m first"):
        subprocess.run([*git, *words.split()], check=True, capture_output=True)
    url = (tmp_path / "theirs").as_uri()
    assert main(["skills", "add", f"{url}/tree/main/words"]) == 0
    assert (folder / ".added-from").read_text().startswith(url)
    (tmp_path / "private").write_text("mine")
    (tmp_path / "theirs" / "words" / "link").symlink_to(tmp_path / "private")
    for arguments, cause in [
        ([url], "exists, so nothing was added"),
        ([url, "--only", "nope"], "no skill called 'nope'"),
        ([f"{url}-gone"], "Cannot fetch"),
        (["theirs", "--to", "other"], "link that leads out"),
        (["nowhere"], "no folder, and no git URL"),
    ]:
        assert main(["skills", "add", *arguments]) == 1
        assert cause in capsys.readouterr().err
    assert not (tmp_path / "other").exists()
