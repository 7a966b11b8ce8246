"""Whether a turn could start now."""

import asyncio

from skillgraph.memory import Memory
from skillgraph.memory.base import in_thread

PROBE_SECONDS = 3.0


async def obstacle_to_turns(memory: Memory) -> str | None:
    """What would hold up a turn on this event loop, in words that anyone may be shown."""
    probes = {
        "Every worker thread is stuck. Restart the server.": asyncio.to_thread(int),
        "The database does not answer.": in_thread(memory.store.get, ("skillgraph",), "health"),
    }
    tasks = {obstacle: asyncio.ensure_future(probe) for obstacle, probe in probes.items()}
    await asyncio.wait(tasks.values(), timeout=PROBE_SECONDS)
    failed = [obstacle for obstacle, task in tasks.items() if task.cancel() or task.exception()]
    return " ".join(failed) or None
