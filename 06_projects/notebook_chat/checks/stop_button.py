import asyncio

from skillgraph.lesson import expect

HINT = "task.done() says whether a task has ended, and task.cancel() stops it."


async def verify(stop):
    finished = asyncio.create_task(asyncio.sleep(0))
    await finished
    running = [asyncio.create_task(asyncio.sleep(60)) for _ in range(2)]
    count = stop([running[0], finished, running[1]])
    expect(all(task.cancelling() for task in running), "Both running tasks should be cancelled.")
    expect(count == 2, f"Two of three tasks were running, and it returned {count!r}.")
    expect(stop([]) == 0, "With no tasks it should return 0.")
