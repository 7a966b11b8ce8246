from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph

from skillgraph.lesson import expect

HINT = (
    "The id is in .config['configurable']['thread_id']. Skip the checkpoints whose "
    "channel_values have no 'messages' yet."
)


class WatchedSaver(SqliteSaver):
    """Says so where a real saver would hang, waiting for its own lock."""

    listing = False

    def list(self, *args, **kwargs):
        checkpoints = [*super().list(*args, **kwargs)]
        self.listing = True
        try:
            yield from checkpoints
        finally:
            self.listing = False

    def cursor(self, transaction=True):
        problem = "Using the saver while saver.list yields would hang. Use list(saver.list(...))."
        expect(not self.listing, problem)
        return super().cursor(transaction)


def verify(titles):
    builder = StateGraph(MessagesState).add_node("chat", lambda _: {"messages": [("ai", "Yes.")]})
    with WatchedSaver.from_conn_string(":memory:") as saver:
        expect(titles(saver) == {}, "An empty database should give an empty dict.")
        graph = builder.add_edge(START, "chat").compile(checkpointer=saver)
        for thread_id, text in [("a", "Plan a trip"), ("b", "Fix my code"), ("a", "By train")]:
            graph.invoke({"messages": text}, {"configurable": {"thread_id": thread_id}})
        found, expected = titles(saver), {"a": "Plan a trip", "b": "Fix my code"}
    expect(found == expected, f"Expected {expected}, and got {found!r:.200}.")
