# Wrong: leaves the old writes behind
def keep_last(saver, thread_id, count):
    saved = list(saver.list({"configurable": {"thread_id": thread_id}}))
    with saver.cursor() as cursor:
        for old in saved[count:]:
            query = "DELETE FROM checkpoints WHERE thread_id = ? AND checkpoint_id = ?"
            cursor.execute(query, (thread_id, old.checkpoint["id"]))


# Wrong: deletes other threads' older writes too
def keep_last(saver, thread_id, count):
    saved = list(saver.list({"configurable": {"thread_id": thread_id}}))
    if len(saved) <= count:
        return
    oldest = saved[count - 1].checkpoint["id"]
    with saver.cursor() as cursor:
        query = "DELETE FROM checkpoints WHERE thread_id = ? AND checkpoint_id < ?"
        cursor.execute(query, (thread_id, oldest))
        cursor.execute("DELETE FROM writes WHERE checkpoint_id < ?", (oldest,))


# Wrong: fails on a thread with fewer checkpoints than the count
def keep_last(saver, thread_id, count):
    saved = list(saver.list({"configurable": {"thread_id": thread_id}}))
    oldest = saved[count - 1].checkpoint["id"]
    with saver.cursor() as cursor:
        for table in ("checkpoints", "writes"):
            query = f"DELETE FROM {table} WHERE thread_id = ? AND checkpoint_id < ?"
            cursor.execute(query, (thread_id, oldest))


# Right: lets SQL pick the newest
def keep_last(saver, thread_id, count):
    newest = (
        "SELECT checkpoint_id FROM checkpoints WHERE thread_id = :thread "
        "ORDER BY checkpoint_id DESC LIMIT :count"
    )
    with saver.cursor() as cursor:
        for table in ("writes", "checkpoints"):
            cursor.execute(
                f"DELETE FROM {table} WHERE thread_id = :thread "
                f"AND checkpoint_id NOT IN ({newest})",
                {"thread": thread_id, "count": count},
            )
