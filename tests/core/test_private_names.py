"""The private names of other packages that we rely on. Each test fails if one of them changes."""

import inspect

import pytest
from langchain_core.runnables.config import ensure_config, var_child_runnable_config
from langchain_core.tools import BaseTool
from langchain_openai.chat_models.base import BaseChatOpenAI
from langgraph.checkpoint.base import CheckpointMetadata

from skillgraph.models.chat import CourseChat


def parameters(function):
    return [(each.name, each.kind) for each in inspect.signature(function).parameters.values()]


def is_called(name, owner):
    return f"self.{name}(" in inspect.getsource(owner)


@pytest.mark.parametrize(
    "name", ["_get_request_payload", "_create_chat_result", "_convert_chunk_to_generation_chunk"]
)
def test_langchain_openai_still_calls_what_we_override(name):
    ours, theirs = vars(CourseChat)[name], getattr(BaseChatOpenAI, name)
    assert [kind for _, kind in parameters(ours)] == [kind for _, kind in parameters(theirs)]
    assert is_called(name, BaseChatOpenAI)


def test_the_postgres_saver_still_gets_its_cursors_in_one_place():
    saver = pytest.importorskip("langgraph.checkpoint.postgres").PostgresSaver
    from skillgraph.memory.postgres import _Saver

    assert parameters(_Saver._cursor) == parameters(saver._cursor)
    assert all(is_called("_cursor", getattr(saver, name)) for name in ("get_tuple", "put"))


def test_a_delta_channel_still_leaves_the_mark_that_stops_pruning():
    assert "counters_since_delta_snapshot" in CheckpointMetadata.__annotations__


def test_a_sync_tool_still_goes_through_the_hooks_that_we_look_at():
    assert "self._arun" in inspect.getsource(BaseTool.arun)
    assert "run_in_executor" in inspect.getsource(BaseTool._arun)


def test_a_programs_step_can_still_hand_its_config_to_a_tool():
    token = var_child_runnable_config.set({"configurable": {"step": 1}})
    try:
        assert ensure_config()["configurable"] == {"step": 1}
    finally:
        var_child_runnable_config.reset(token)
