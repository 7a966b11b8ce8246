"""Keep sync tools out of the event loop's few workers, which every conversation needs."""

import asyncio
from concurrent.futures import Future
from typing import Any

from langchain_core.tools import BaseTool

from skillgraph.support.background import in_background

_abandoned: set[Future[Any]] = set()


def abandoned_calls() -> int:
    """How many sync calls still run with nobody waiting for them. Python cannot stop a thread."""
    return len(_abandoned)


def on_own_thread(tool: BaseTool) -> BaseTool:
    """A copy of a sync tool whose every call gets a new thread. An async tool as it is."""
    if _is_async(tool):
        return tool

    def invoke(*args: Any, **kwargs: Any) -> Any:
        try:
            return tool.invoke(*args, **kwargs)
        except (SystemExit, StopIteration) as error:  # one ends the loop, the other hangs a future
            raise RuntimeError(f"{tool.name} raised {error!r}") from error

    async def ainvoke(*args: Any, **kwargs: Any) -> Any:
        work = in_background(lambda: invoke(*args, **kwargs))
        try:
            return await asyncio.wrap_future(work)
        except asyncio.CancelledError:
            _abandoned.add(work)
            work.add_done_callback(_abandoned.discard)
            raise

    return tool.model_copy(update={"ainvoke": ainvoke})


def _is_async(tool: BaseTool) -> bool:
    if hasattr(tool, "coroutine"):
        return tool.coroutine is not None
    hooks = ("_arun", "arun", "ainvoke")
    return any(getattr(type(tool), hook) is not getattr(BaseTool, hook) for hook in hooks)
