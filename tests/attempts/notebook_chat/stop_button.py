# Wrong: counts the finished tasks too
def stop(tasks):
    for task in tasks:
        task.cancel()
    return len(tasks)


# Wrong: stops only the latest task
def stop(tasks):
    return int(bool(tasks) and tasks[-1].cancel())


# Wrong: counts by cancelled(), which is not yet true
def stop(tasks):
    for task in tasks:
        if not task.done():
            task.cancel()
    return sum(task.cancelled() for task in tasks)


# Right: counts down from all, newest first
def stop(tasks):
    count = len(tasks)
    for task in reversed(tasks):
        if task.done():
            count -= 1
        else:
            task.cancel("The user pressed Stop.")
    return count
