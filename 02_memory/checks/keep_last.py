from checks._saver import WatchedSaver
from langgraph.graph import START, MessagesState, StateGraph

from skillgraph.lesson import expect

HINT = "Put saver.list(...) in a list, then delete all but its first `count` from both tables."


def verify(keep_last):
    builder = StateGraph(MessagesState).add_node("chat", lambda _: {"messages": [("ai", "Yes.")]})
    with WatchedSaver.from_conn_string(":memory:") as saver:
        graph = builder.add_edge(START, "chat").compile(checkpointer=saver)
        for thread_id in "babab":
            graph.invoke({"messages": "Hello?"}, {"configurable": {"thread_id": thread_id}})

        def ids(table, thread_id):
            query = f"SELECT DISTINCT checkpoint_id FROM {table} WHERE thread_id = ? ORDER BY 1"
            return [row[0] for row in saver.conn.execute(query, [thread_id])]

        before, other = ids("checkpoints", "a"), ids("checkpoints", "b")
        other_writes = ids("writes", "b")
        newest_writes = [key for key in ids("writes", "a") if key in before[-4:]]
        keep_last(saver, "a", 50)
        expect(ids("checkpoints", "a") == before, "With count=50, all 6 checkpoints should stay.")
        keep_last(saver, "a", 4)
        left = ids("checkpoints", "a")
        expect(len(left) == 4, f"With count=4, {len(left)} of the 6 checkpoints were left.")
        expect(left == before[-4:], "Four checkpoints were left, but not the newest four.")
        expect(ids("writes", "a") == newest_writes, "Keep the writes of those four, and no others.")
        expect(ids("checkpoints", "b") == other, "Another thread lost checkpoints.")
        expect(ids("writes", "b") == other_writes, "Another thread lost writes.")
