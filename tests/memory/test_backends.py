"""What must hold on SQLite and on Postgres alike."""

import asyncio
from typing import Annotated, TypedDict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langgraph.channels import DeltaChannel
from langgraph.graph import START, MessagesState, StateGraph

from skillgraph.memory import StorageError, namespace, open_memory

CONFIG = {"configurable": {"thread_id": "t"}}


def echo_graph(memory, state=MessagesState):
    builder = StateGraph(state).add_node("echo", lambda _: {"messages": ["echo"]})
    return builder.add_edge(START, "echo").compile(checkpointer=memory.checkpointer)


def test_a_thread_continues_sync_and_async_and_after_pruning(url):
    with open_memory(url) as memory:
        echo_graph(memory).invoke({"messages": ["one"]}, CONFIG)
        echo_graph(memory).invoke({"messages": ["other"]}, {"configurable": {"thread_id": "u"}})
    with open_memory(url) as memory:
        graph = echo_graph(memory)
        asyncio.run(graph.ainvoke({"messages": ["two"]}, CONFIG))
        memory.checkpointer.prune(["t"])

        (latest,) = graph.get_state_history(CONFIG)
        assert [m.text for m in latest.values["messages"]] == ["one", "echo", "two", "echo"]
        assert len(list(memory.checkpointer.list(None))) == 1 + 3


def test_pruning_refuses_a_thread_that_it_would_destroy(url):
    class Deltas(TypedDict):
        messages: Annotated[list, DeltaChannel(lambda old, new: sum(new, old))]

    with open_memory(url) as memory:
        graph = echo_graph(memory, Deltas)
        graph.invoke({"messages": ["one"]}, CONFIG)
        with pytest.raises(NotImplementedError, match="DeltaChannel"):
            memory.checkpointer.prune(["t"])
        assert graph.get_state(CONFIG).values["messages"] == ["one", "echo"]


def test_search_is_by_the_text_field_and_for_one_user(url, letters):
    ana = namespace("facts", "ana")
    with open_memory(url, embeddings=letters()) as memory:
        memory.store.put(ana, "1", {"text": "aaa", "other": "bbbbbbbb"})
        memory.store.put(ana, "2", {"text": "ccc"})
        memory.store.put(ana, "2", {"text": "abb"})
        memory.store.put(namespace("facts", "ana.b"), "3", {"text": "b"})
        found = asyncio.run(memory.store.asearch(ana, query="b"))
        assert [(item.key, round(item.score, 1)) for item in found] == [("2", 0.9), ("1", 0.0)]

        memory.store.delete(ana, "2")
        assert [item.key for item in memory.store.search(ana, query="b")] == ["1"]


@pytest.mark.parametrize("alphabet", ["xyz", "wxyz"])
def test_another_embedding_model_is_refused_until_a_reindex(url, letters, alphabet):
    with open_memory(url, embeddings=letters("abc")) as memory:
        memory.store.put(("facts",), "1", {"text": "ax"})
        memory.store.put(("facts",), "2", {"text": "ay"})
    with open_memory(url, embeddings=letters(alphabet)) as memory:
        with pytest.raises(StorageError, match=f"letters-abc.*letters-{alphabet}.*reindex"):
            memory.store.search(("facts",), query="y")
        with pytest.raises(StorageError, match="reindex"):
            memory.store.put(("facts",), "3", {"text": "z"})
        assert memory.store.get(("facts",), "1").value == {"text": "ax"}

        assert memory.reindex() == 2
        assert [item.key for item in memory.store.search(("facts",), query="y")] == ["2", "1"]


@settings(derandomize=True, max_examples=100)
@given(st.text("a.%2E/*é ", min_size=1), st.text("a.%2E/*é ", min_size=1))
def test_different_names_get_different_valid_labels(first, second):
    assert (namespace("facts", first) == namespace("facts", second)) == (first == second)
    assert not set("./") & set(namespace("facts", first)[1])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("mysql://root:hunter2@127.0.0.1/db", "mysql://"),
        ("sqlite://", "sqlite:///path"),
        ("host=127.0.0.1 password=hunter2", "as a URL"),
        pytest.param(
            "postgresql://u:hunter2%zz@127.0.0.1/db", "malformed", marks=pytest.mark.postgres
        ),
        pytest.param(
            "postgresql://u:a@hunter2@127.0.0.1/db", "malformed", marks=pytest.mark.postgres
        ),
    ],
)
def test_a_bad_url_is_explained_without_its_password(bad, cause):
    if bad.startswith("postgres"):
        pytest.importorskip("psycopg")
    with pytest.raises(StorageError, match=cause) as raised:
        open_memory(bad)
    assert "hunter2" not in str(raised.value)
