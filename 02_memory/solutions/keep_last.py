def keep_last(saver, thread_id, count):
    checkpoints = list(saver.list({"configurable": {"thread_id": thread_id}}))
    with saver.cursor() as cursor:
        for old in checkpoints[count:]:
            for table in ("checkpoints", "writes"):
                query = f"DELETE FROM {table} WHERE thread_id = ? AND checkpoint_id = ?"
                cursor.execute(query, (thread_id, old.checkpoint["id"]))
