def stop(tasks):
    running = [task for task in tasks if not task.done()]
    for task in running:
        task.cancel()
    return len(running)
