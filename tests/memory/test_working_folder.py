import base64
import hashlib
import io
import zipfile

import pytest
from langgraph.store.memory import InMemoryStore

from skillgraph import SkillAgent, open_memory
from skillgraph.events import Decision
from skillgraph.memory.base import namespace
from skillgraph.memory.files import ThreadFiles
from skillgraph.skills import SkillLibrary, attached
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.testing import ScriptedModel, calls


def turn_of(memory, *replies, **options):
    model = ScriptedModel(replies=[*replies, "Done."])
    agent = SkillAgent(model, skills=[], memory=memory, profile="large")
    turn = agent.ask("Go on", "t", pinned=["working_folder"], **options)
    return turn, agent.threads


def results(turn):
    return [call.result for call in turn.skill_calls]


def shell(command):
    return calls("run_in_sandbox", command=command)


@pytest.fixture
def memory():
    with open_memory(":memory:") as memory:
        yield memory


def test_an_attachment_is_searched_and_edited_and_the_original_stays(memory):
    turn, threads = turn_of(
        memory,
        calls("folder_list", containing="TWO"),
        calls("folder_edit", path="./a.txt", old="one\ntwo", new="1\n2"),
        calls("folder_write", path="notes/b.md", content="名"),
        calls("folder_list", pattern="**/*.md"),
        calls("folder_read", path="a.txt"),
        files=[("a.txt", b"one\r\ntwo\r\n")],
    )
    assert results(turn) == [
        "a.txt:2: two",
        "Edited a.txt. The user can download: a.txt (as a-2.txt)",
        "Wrote notes/b.md. The user can download: notes/b.md (as b.md)",
        "notes/b.md (3 bytes)",
        "1\n2\n",
    ]
    files = threads.files("t")
    assert [file.name for file in turn.files] == ["a-2.txt", "b.md"]
    assert (files.read("a.txt"), files.read("a-2.txt")) == (b"one\r\ntwo\r\n", b"1\r\n2\r\n")
    assert [file.name for file in files.folder.all()] == ["a.txt", "notes/b.md"]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (calls("folder_edit", path="a.txt", old="a", new="b"), "2 times"),
        (calls("folder_edit", path="a.txt", old="", new="b"), "does not have that text"),
        (calls("folder_read", path="b.txt"), "The nearest are: a.txt"),
        (calls("folder_write", path="../x", content=""), "not a path in the working folder"),
        (calls("folder_write", path="a.txt/x", content=""), "both a file and a folder"),
        (calls("folder_write", path="x/", content=""), "is a folder"),
    ],
)
def test_a_bad_call_is_explained_and_changes_nothing(memory, call, said):
    turn, threads = turn_of(memory, call, files=[("a.txt", b"a a")])
    assert said in results(turn)[0] and not turn.files
    assert threads.files("t").folder.contents() == {"a.txt": b"a a"}


@pytest.mark.sandbox
def test_the_folder_outlasts_a_worker_is_private_and_goes_with_its_thread(url):
    with open_memory(url) as first:
        turn_of(first, shell("mkdir -p a/empty; echo kept > a/b; echo > c"))
    with open_memory(url) as second:
        turn, threads = turn_of(second, shell("rm c; cat a/b; ls a"))
        assert results(turn) == ["kept\nb\nempty"]
        assert [file.name for file in threads.files("t").folder.all()] == ["a/b"]
        other, _ = turn_of(second, shell("find . /tmp -type f | wc -l"), user="bo")
        assert results(other) == ["0"]
        threads.delete("t")
        threads.delete("t", "bo")
        assert not second.store.search(("files",))


@pytest.mark.sandbox
def test_many_files_of_one_folder_reach_the_turn_as_one(memory):
    turn, threads = turn_of(memory, shell("mkdir parts; touch parts/{1..6}; echo > report.txt"))
    assert [file.name for file in turn.files] == ["report.txt", "parts.zip"]
    archive = zipfile.ZipFile(io.BytesIO(threads.files("t").read("parts.zip")))
    assert archive.namelist() == [f"parts/{n}" for n in range(1, 7)]


@pytest.mark.sandbox
def test_an_attached_zip_file_brings_the_folder_and_is_unpacked_there(memory):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("a.txt", "packed")
    replies = [calls("folder_read", path="a.zip"), shell("python -m zipfile -e a.zip .; cat a.txt")]
    agent = SkillAgent(ScriptedModel(replies=[*replies, "Done."]), skills=[], memory=memory)
    refusal, output = results(agent.ask("What is in it?", files=[("a.zip", file.getvalue())]))
    assert "Unpack it" in refusal and output.startswith("packed")


@pytest.mark.sandbox
def test_past_the_limit_the_folder_stays_as_it_was(memory, monkeypatch):
    monkeypatch.setattr("skillgraph.memory.files.MAX_FOLDER_FILES", 3)
    turn, threads = turn_of(memory, shell("rm a.txt; touch {1..4}"), files=[("a.txt", b"a")])
    assert "A working folder holds 3 files" in results(turn)[0]
    assert threads.files("t").folder.contents() == {"a.txt": b"a"}


def test_files_that_were_stored_before_there_were_folders_are_in_the_folder():
    store, digest = InMemoryStore(), hashlib.sha256(b"old").hexdigest()
    entry = {
        "name": "a.txt",
        "media_type": "text/plain",
        "size": 3,
        "digest": digest,
        "is_attached": True,
    }
    store.put(namespace("files", "t"), "list", {"all": [entry]})
    store.put(namespace("files", "t"), digest, {"base64": base64.b64encode(b"old").decode()})
    files = ThreadFiles(store, "t")
    assert files.folder.contents() == {"a.txt": b"old"}
    files.folder.update({"b": b"new"}, removed=["a.txt"])
    assert files.read("a.txt") == b"old"
    files.folder.update({"b": b"newer"})
    assert len(store.search(("files",))) == 3  # the list, the attachment and the last b
    with pytest.raises(UnreadableFile):
        files.folder.read("a.txt")


def test_an_attachment_never_overwrites_the_models_work():
    files = ThreadFiles(InMemoryStore(), "t")
    files.add([("a.txt", b"first")], attached=True)
    files.folder.update({"a.txt": b"edited", "b.txt": b"made"})
    files.add([("a.txt", b"first"), ("b.txt", b"other")], attached=True)
    assert sorted(files.folder.contents().values()) == [b"edited", b"first", b"made", b"other"]


def test_a_detached_file_leaves_the_folder_unless_it_was_changed():
    files = ThreadFiles(InMemoryStore(), "t")
    files.add([("a.txt", b"a"), ("b.txt", b"b")], attached=True)
    files.folder.update({"b.txt": b"edited"})
    files.detach(["a.txt", "b.txt"])
    assert files.folder.contents() == {"b.txt": b"edited"}
    assert not files.digests(attached_only=True) and files.read("a.txt") == b"a"


def test_what_write_file_wrote_can_be_downloaded(memory, tmp_path):
    model = ScriptedModel(replies=[calls("write_file", path="in/a.txt", content="milk"), "Done."])
    agent = SkillAgent(model, skills=SkillLibrary(only=["file"]), memory=memory)
    assert agent.ask("Save it", "t", pinned=["file"], workspace=tmp_path).pending
    [file] = agent.resume("t", Decision("approve"), workspace=tmp_path).files
    files = agent.threads.files("t")
    assert files.read(file.name) == (tmp_path / "in" / "a.txt").read_bytes() == b"milk"
    assert files.folder.all() == []


def test_only_a_large_model_that_may_write_code_is_offered_the_folder():
    code, math = ([*SkillLibrary(only=[name])] for name in ("code", "math"))
    assert [skill.name for skill in attached.offered(code, True)] == ["working_folder"]
    assert attached.offered(code, False) == attached.offered(math, True) == []


def test_a_large_model_loads_the_folder(memory):
    write = calls("folder_write", path="a.txt", content="a")
    model = ScriptedModel(replies=[calls("load_skill", name="working_folder"), write, "Done."])
    skills = SkillLibrary(only=["code"])
    turn = SkillAgent(model, skills=skills, memory=memory, profile="large").ask("Hello")
    assert [file.name for file in turn.files] == ["a.txt"]
