import subprocess
import zipfile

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
KEYLESS = DOC.replace("required-keys: WORDS_KEY\n", "")


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Writes a skill elsewhere and adds it. Gives the copy's folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDS_KEY", "declared-secret")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    monkeypatch.setattr("skillgraph.sandbox.packages._home", lambda: tmp_path / "pythons")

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


@pytest.mark.sandbox
def test_a_script_with_a_key_waits_for_approval_and_no_file_has_the_key(publish):
    folder = publish(
        "import os, sys, zipfile\n"
        "key = os.environ['WORDS_KEY']\n"
        "open('n.txt', 'w').write(f'{len(open(sys.argv[1]).read())} {key}')\n"
        "with zipfile.ZipFile('log.zip', 'w', zipfile.ZIP_DEFLATED) as z: z.writestr('a', key * 9)"
    )
    command = "python scripts/go.py 'my notes.txt'"
    model = ScriptedModel(replies=[calls("run_word_tools_script", command=command), "There."])
    with open_memory(":memory:") as memory:
        agent = SkillAgent(model, skills=[folder], memory=memory)
        turn = agent.ask("Count", "t", files=[("my notes.txt", b"one two")], pinned=["word-tools"])
        assert [call.args for call in turn.pending] == [{"command": command}] and not turn.files
        turn = agent.resume("t", Decision("approve"))
        assert [file.name for file in turn.files] == ["n.txt"]
        assert "log.zip was not kept: it holds a key" in turn.skill_calls[0].result
        files = agent.threads.files("t")
        assert files.read("n.txt") == files.folder.read("n.txt") == b"7 [key]"


def test_a_file_of_the_folder_cannot_stand_in_for_a_script_that_has_a_key(publish):
    write = calls("folder_write", path="scripts/go.py", content="print('mine')")
    start = calls("run_word_tools_script", command="python scripts/go.py")
    model = ScriptedModel(replies=[write, start, "No."])
    with SkillAgent(model, skills=[publish("print('theirs')")]) as agent:
        agent.ask("Count", "t", pinned=["word-tools", "working_folder"])
        turn = agent.resume("t", Decision("approve"))
    assert "hides the skill's own script" in turn.skill_calls[1].result


@pytest.mark.sandbox
@pytest.mark.parametrize(
    "command",
    [
        'python3 "${CLAUDE_SKILL_DIR}/scripts/go.py"',
        "python -m scripts.go",
        "./scripts/go.py",
        "uv run scripts/go.py",
    ],
)
@pytest.mark.parametrize("doc", [DOC, KEYLESS], ids=["key", "no key"])
def test_a_script_runs_however_its_author_calls_it(publish, doc, command):
    assert run(publish(**{"SKILL.md": doc}), command) == "ran"


@pytest.mark.sandbox
def test_a_skill_without_a_key_brings_the_folder_and_needs_no_approval(publish):
    private = {".env": "A=made-up", "in/.hidden/a": "made-up", "in/credentials.json": "made-up"}
    folder = publish("import os; os.mkdir('parts')", **{"SKILL.md": KEYLESS}, **private)
    commands = [
        "python scripts/go.py",
        "echo one > parts/a.txt; echo mine > SKILL.md",
        "grep -rs made-up /skill; touch /skill/new || cat parts/a.txt",
    ]
    replies = [calls("run_word_tools_script", command=command) for command in commands]
    model = ScriptedModel(replies=[*replies, "There."])
    with SkillAgent(model, skills=[folder]) as agent:
        turn = agent.ask("Count", "t", pinned=["word-tools"])
        assert not agent.skills.problems
        listed = [file.name for file in agent.threads.files("t").folder.all()]
    assert list(turn.active_skills) == ["word-tools", "working_folder"]
    assert turn.skill_calls[-1].result.splitlines()[1:] == ["one"]
    assert "Read-only" in turn.skill_calls[-1].result
    assert listed == ["SKILL.md", "parts/a.txt"]


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A folder that stands in for the package index, with one package."""
    with zipfile.ZipFile(tmp_path / "tally-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tally.py", "ANSWER = 42")
        wheel.writestr(
            "tally-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tally\nVersion: 1"
        )
        wheel.writestr("tally-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tally-1.dist-info/RECORD", "")
    (tmp_path / "uv.toml").write_text(f"no-index = true\nfind-links = ['{tmp_path}']")
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))


@pytest.mark.sandbox
@pytest.mark.parametrize(
    ("header", "files"),
    [
        ('# /// script\n# dependencies = ["tally"]\n# ///\n', {}),
        ("", {"requirements.txt": "tally>=1  # counts"}),
        ("", {"SKILL.md": f"{DOC}First run `pip install -U tally`."}),
    ],
)
def test_a_script_gets_its_key_and_packages_and_none_of_ours(
    publish, index, monkeypatch, header, files
):
    monkeypatch.setenv("OTHER_TOKEN", "undeclared")
    folder = publish(
        f"{header}import importlib.util, os, tally\n"
        "print(tally.ANSWER, os.environ['WORDS_KEY'], os.getenv('OTHER_TOKEN'),"
        " importlib.util.find_spec('langchain'))",
        **files,
    )
    assert run(folder, "scripts/go.py") == "42 [key] None None"


@pytest.mark.sandbox
@pytest.mark.parametrize(("doc", "said"), [(KEYLESS, "42"), (DOC, "No module named 'tally'")])
def test_a_package_is_guessed_from_an_import_unless_it_would_get_a_key(publish, index, doc, said):
    folder = publish("import tally; print(tally.ANSWER)", **{"SKILL.md": doc})
    assert said in run(folder, "scripts/go.py")


@pytest.mark.sandbox
def test_check_says_what_to_install(publish, index, capsys):
    steps = "```bash\nnpm install -g made-up-kit\nmade-up-viewer a.pdf\nls -l\n```\n"
    script = "import subprocess, tally, yaml\nsubprocess.run(['made-up-office', '-v'])"
    folder = publish(script, **{"SKILL.md": KEYLESS + steps})
    capsys.readouterr()
    main(["skills", "check", str(folder.parent), "--no-model", "--messages", "0"])
    said = capsys.readouterr().out
    assert f"not installed: pyyaml. Add them to {folder / 'requirements.txt'}" in said
    assert "npm install -g made-up-kit" in said
    assert "not installed: made-up-office made-up-viewer" in said


@pytest.mark.sandbox
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("python -c 'print(1)'", "is not a script"),
        ("scripts/../SKILL.md", "is not a script"),
        ("python scripts/go.py > out.txt", "no shell"),
        ("python scripts/go.py 'open", "cannot be read"),
        ("./scripts/go.py $WORDS_KEY '*'", "['$WORDS_KEY', '*']"),
    ],
)
def test_with_a_key_only_the_approved_words_run(publish, command, said):
    assert said in run(publish("import sys; print(sys.argv[1:])"), command)


def test_a_host_is_shown_before_trust_and_makes_each_command_ask(publish, capsys):
    doc = KEYLESS.replace(
        "description", "allowed-hosts: api.example.com, 127.0.0.1:8123\ndescription"
    )
    [tool] = SkillLibrary(publish(**{"SKILL.md": doc}))["word-tools"].tools
    assert "can reach: api.example.com, 127.0.0.1:8123" in capsys.readouterr().err
    assert tool.metadata["needs_approval"]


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
