"""What an HTTP server needs besides a `ChatSession`: a health check, and checks of its input."""

import asyncio
from dataclasses import dataclass

from skillgraph.agent import AgentRunner
from skillgraph.context import DEFAULT_USER
from skillgraph.files.intake import image_type
from skillgraph.memory.base import in_thread
from skillgraph.memory.threads import BadInput, ThreadBusy
from skillgraph.support.untrusted import TooDeep, check_depth, load_json
from skillgraph.toolbox.own_thread import abandoned_calls

__all__ = [
    "DEFAULT_USER",
    "BadInput",
    "ThreadBusy",
    "TooDeep",
    "check_depth",
    "check_health",
    "image_type",
    "load_json",
]

PROBE_SECONDS = 3.0


@dataclass(frozen=True)
class Health:
    problem: str | None
    """What would hold up a turn, in words that anyone may be shown."""
    abandoned_calls: int
    """How many sync tools still run although their turn has ended."""


async def check_health(agent: AgentRunner) -> Health:
    """Find out whether a turn could start on this event loop, without asking the model."""
    store = agent.memory.store
    probes = {
        "Every worker thread is stuck. Restart the server.": asyncio.to_thread(int),
        "The database does not answer.": in_thread(store.get, ("skillgraph",), "health"),
    }
    tasks = {problem: asyncio.ensure_future(probe) for problem, probe in probes.items()}
    await asyncio.wait(tasks.values(), timeout=PROBE_SECONDS)
    failed = [problem for problem, task in tasks.items() if task.cancel() or task.exception()]
    return Health(" ".join(failed) or None, abandoned_calls())
