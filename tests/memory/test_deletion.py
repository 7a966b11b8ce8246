"""What is deleted is in none of the database's files, while it is still open."""

import random
import sqlite3
from contextlib import closing

import pytest

from skillgraph import SkillAgent, open_memory
from skillgraph.events import Turn
from skillgraph.memory import StorageError, Threads, namespace
from skillgraph.memory.facts import Facts
from skillgraph.memory.threads import Thread
from skillgraph.testing import ScriptedModel


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def memory(tmp_path, letters):
    with open_memory(tmp_path / "memory.db", embeddings=letters()) as opened:
        yield opened


@pytest.fixture
def on_disk(tmp_path):
    return lambda: b"".join(file.read_bytes() for file in tmp_path.iterdir() if file.is_file())


def test_no_deleted_thread_leaves_a_word_among_many_others(memory, on_disk):
    chance = random.Random(0)
    threads = [Thread(memory, f"t{number}", "ana") for number in range(60)]
    for thread in chance.choices(threads, k=600):
        said = f"<{thread.id}>" * chance.choice([1, 5, 20, 50, 900])
        thread.append(Turn(thread.id, said, status="running"))
        thread.update(Turn(thread.id, said, reply=said))
    chance.shuffle(threads)
    for thread in threads:
        assert f"<{thread.id}>".encode() in on_disk()
        Threads(memory).delete(thread.id, "ana")
        assert on_disk().count(f"<{thread.id}>".encode()) == 0


def test_a_forgotten_fact_and_a_checkpointers_thread_go_too(memory, on_disk):
    facts = Facts(memory.store, "ana")
    facts.remember("I have ZEBRA fever")
    assert b"ZEBRA" in on_disk()
    facts.forget("I have ZEBRA fever")
    assert b"ZEBRA" not in on_disk()
    agent = SkillAgent(ScriptedModel(replies=["Hm."]), skills=[], memory=memory)
    agent.graph.invoke({"messages": ["OKAPI"]}, {"configurable": {"thread_id": "raw"}})
    assert b"OKAPI" in on_disk()
    memory.checkpointer.delete_thread("raw")
    assert b"OKAPI" not in on_disk()


def test_a_reader_that_keeps_the_text_alive_is_reported(memory, on_disk, tmp_path, monkeypatch):
    monkeypatch.setattr("skillgraph.memory.sqlite.BUSY_SECONDS", 0.2)
    Thread(memory, "t", "local").append(Turn("t", "ZEBRA"))
    with closing(sqlite3.connect(tmp_path / "memory.db")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM store;")
        with pytest.raises(StorageError, match="another program is reading"):
            Threads(memory).delete("t")
    assert Threads(memory).delete("t") is False
    assert b"ZEBRA" not in on_disk()


def test_only_its_own_completions_go(url):
    place = namespace("completions", "ana")
    with open_memory(url) as memory:
        for thread_id in ("1", "2", "it's"):
            memory.store.put(place, thread_id, {"thread_id": thread_id}, index=False)
        for thread_id in ("1", "it's"):
            Threads(memory).delete(thread_id, "ana")
        assert [item.key for item in memory.store.search(place)] == ["2"]


def test_a_turns_config_is_not_saved(url):
    config = {"configurable": {"pass": "ZEBRA"}, "metadata": {"team": "OKAPI"}}
    with open_memory(url) as memory:
        agent = SkillAgent(ScriptedModel(replies=["Hm."], repeat=True), skills=[], memory=memory)
        agent.ask("Hi", config=config)
        (saved,) = memory.checkpointer.list(None)
        assert saved.metadata["turn"] == 1 and not {"pass", "team"} & saved.metadata.keys()
        config["configurable"]["thread_id"] = "raw"
        agent.graph.invoke({"messages": ["Hi"]}, config)
        metadata = memory.checkpointer.get_tuple(config).metadata
        assert metadata["team"] == "OKAPI" and "pass" not in metadata
