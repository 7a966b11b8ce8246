from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel

HINT = "The checkpointer loads the history by itself. What does a run need from you?"


def verify(send):
    model = ScriptedModel(replies=["A", "B", "C", "D"])
    graph = create_agent(model, checkpointer=InMemorySaver())
    replies = [send(graph, "mei", text) for text in ("yes", "no", "yes")]
    expect(replies == ["A", "B", "C"], f"It should return each reply's text, not {replies}.")
    saved = graph.get_state({"configurable": {"thread_id": "mei"}}).values.get("messages", [])
    texts = [message.text for message in saved]
    expect(texts == ["yes", "A", "no", "B", "yes", "C"], f"After 3 turns the thread is {texts}.")
    send(graph, "bo", "hello")
    expect(len(model.requests[-1].messages) == 1, "Another thread should start empty.")
