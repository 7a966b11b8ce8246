"""A tool has only so long to answer."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from concurrent.futures import wait

from langchain.agents.middleware import ToolCallRequest

from skillgraph.middleware.base import Middleware, ToolReply, refusal
from skillgraph.settings import BadSetting, settings
from skillgraph.support.background import in_background
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.own_thread import on_own_thread

TOO_SLOW = "Error: {tool} gave no answer in {seconds:g} s. It may still take effect."


class TimeLimitMiddleware(Middleware):
    """A tool's `metadata={"timeout_seconds": ...}` overrules `seconds`, and that the setting."""

    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = _checked(seconds, "tool_seconds") or settings().tool_seconds

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        seconds = self._limit(request)
        work = in_background(lambda: handler(request))
        return work.result() if wait([work], seconds).done else _too_slow(request, seconds)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        seconds = self._limit(request)
        if request.tool:
            request = request.override(tool=on_own_thread(request.tool))
        try:
            async with asyncio.timeout(seconds) as limit:
                return await handler(request)
        except TimeoutError:
            if not limit.expired():
                raise
            return _too_slow(request, seconds)

    def _limit(self, request: ToolCallRequest) -> float | None:
        name = request.tool_call["name"]
        own = (request.tool.metadata or {}).get("timeout_seconds") if request.tool else None
        seconds = _checked(own, f"The timeout_seconds of {name}") or self._seconds
        # A program has limits of its own, for itself and for each tool that it calls.
        return None if name == RUN_CODE or seconds == math.inf else seconds


def _checked(seconds: object, name: str) -> float | None:
    if seconds is None or (isinstance(seconds, int | float) and seconds > 0):
        return seconds
    raise BadSetting(f"{name} is {seconds!r}. Use a number above zero, or math.inf for no limit.")


def _too_slow(request: ToolCallRequest, seconds: float | None) -> ToolReply:
    reason = TOO_SLOW.format(tool=request.tool_call["name"], seconds=seconds)
    return refusal(request, reason, "interrupted")
