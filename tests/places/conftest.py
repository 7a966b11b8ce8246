import pytest
from langchain_core.messages import ToolMessage
from langgraph.graph import START, MessagesState, StateGraph

from skillgraph.context import TurnContext


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    folder = tmp_path / "workspace"
    folder.mkdir()
    monkeypatch.setenv("SKILLGRAPH_WORKSPACE", str(folder))
    return folder


@pytest.fixture(scope="session")
def call():
    """Call a tool as an agent does, in a run with the given context."""

    def call(tool, context=None, **args) -> ToolMessage:
        request = {"type": "tool_call", "id": "1", "name": tool.name, "args": args}
        if context is None:
            return tool.invoke(request)
        graph = StateGraph(MessagesState, context_schema=TurnContext)
        graph.add_node("call", lambda _: {"messages": [tool.invoke(request)]})
        graph.add_edge(START, "call")
        return graph.compile().invoke({"messages": []}, context=context)["messages"][-1]

    return call


@pytest.fixture(scope="session")
def refusal(call):
    """The message of a call that must fail."""

    def refusal(tool, context=None, **args):
        message = call(tool, context, **args)
        assert message.status == "error", message.text
        return message.text

    return refusal
