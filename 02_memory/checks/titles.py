from checks._saver import WatchedSaver
from langgraph.graph import START, MessagesState, StateGraph

from skillgraph.lesson import expect

HINT = (
    "The id is in .config['configurable']['thread_id']. Skip the checkpoints whose "
    "channel_values have no 'messages' yet."
)


def verify(titles):
    builder = StateGraph(MessagesState).add_node("chat", lambda _: {"messages": [("ai", "Yes.")]})
    with WatchedSaver.from_conn_string(":memory:") as saver:
        expect(titles(saver) == {}, "An empty database should give an empty dict.")
        graph = builder.add_edge(START, "chat").compile(checkpointer=saver)
        for thread_id, text in [("a", "Plan a trip"), ("b", "Fix my code"), ("a", "By train")]:
            graph.invoke({"messages": text}, {"configurable": {"thread_id": thread_id}})
        with saver.cursor() as cursor:  # as pruning leaves a thread
            newest = "SELECT MAX(checkpoint_id) FROM checkpoints WHERE thread_id = 'b'"
            cursor.execute(
                f"DELETE FROM checkpoints WHERE thread_id = 'b' AND checkpoint_id < ({newest})"
            )
        found, expected = titles(saver), {"a": "Plan a trip", "b": "Fix my code"}
    expect(found == expected, f"Expected {expected}, and got {found!r:.200}.")
