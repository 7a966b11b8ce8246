"""A tool of an MCP server or an HTTP API, as LangChain and the model providers need it."""

import asyncio
import re
import zlib
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

from langchain_core.messages import ToolMessage
from langchain_core.tools import StructuredTool, ToolException

from skillgraph.support.background import background_loop
from skillgraph.support.json_schema import written_out

T = TypeVar("T")

MAX_NAME_CHARACTERS = 64
MAX_RESULT_CHARACTERS = 200_000  # the agent shows a long result page by page
MAY_HAVE_ACTED = "The call may have taken effect, so check before you repeat it."

_USABLE_NAME = re.compile(rf"[A-Za-z0-9_-]{{1,{MAX_NAME_CHARACTERS}}}")
_PLAIN_KEYWORDS = {"$schema", "type", "title", "description", "properties"}


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """A session belongs to one event loop, and its callers have many, so all use this one."""
    return asyncio.run_coroutine_threadsafe(work, background_loop("mcp"))


class AnswerLost(ToolException):
    """A call that changes things was sent, and nobody knows what came of it."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} {MAY_HAVE_ACTED}")


class RemoteTool(StructuredTool):
    """Passes on every argument. `StructuredTool` keeps `config`, `run_manager` and `self`."""

    func: Callable[..., Any]
    server_instructions: str = ""

    def run(self, *args: Any, **kwargs: Any) -> Any:
        return _with_outcome(super().run(*args, **kwargs))

    async def arun(self, *args: Any, **kwargs: Any) -> Any:
        return _with_outcome(await super().arun(*args, **kwargs))

    def _run(self, /, **arguments: Any) -> Any:  # type: ignore[override]
        return self.func(**arguments)

    async def _arun(self, /, **arguments: Any) -> Any:  # type: ignore[override]
        if self.coroutine is None:
            return await asyncio.to_thread(self.func, **arguments)
        return await self.coroutine(**arguments)


def _with_outcome(reply: object) -> object:
    if isinstance(reply, ToolMessage) and reply.text.endswith(MAY_HAVE_ACTED):
        reply.response_metadata["outcome"] = "interrupted"
    return reply


def remote_tool(
    name: str,
    description: str,
    schema: dict[str, Any],
    forward: Callable[[dict[str, Any]], Coroutine[Any, Any, tuple[str, object]]],
    flags: dict[str, bool],
) -> RemoteTool:
    """`forward` gives a call's text and files. It runs on the connections' loop."""

    def run(**arguments: Any) -> tuple[str, object]:
        return submit(forward(arguments)).result()

    async def arun(**arguments: Any) -> tuple[str, object]:
        return await asyncio.wrap_future(submit(forward(arguments)))

    return RemoteTool(
        name=name,
        description=description,
        args_schema=shown_schema(schema),
        func=run,
        coroutine=arun,
        response_format="content_and_artifact",
        metadata=flags,
        handle_tool_error=True,
    )


def within_limit(text: str) -> str:
    """The end is kept too, since that is where a list says how it goes on."""
    if (extra := len(text) - MAX_RESULT_CHARACTERS) <= 0:
        return text
    end = MAX_RESULT_CHARACTERS // 100
    return f"{text[: MAX_RESULT_CHARACTERS - end]}\n[{extra} characters cut]\n{text[-end:]}"


def usable_names(names: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """For each name, one that providers accept and no other has. A good name stays as it is."""
    names, used = sorted(set(names)), set(taken)
    usable = {name: name for name in names if _USABLE_NAME.fullmatch(name) and name not in used}
    used |= usable.keys()
    for name in (name for name in names if name not in usable):
        new = re.sub(r"[^A-Za-z0-9_-]", "_", name)
        while new in used or not _USABLE_NAME.fullmatch(new):
            new = f"{new[: MAX_NAME_CHARACTERS - 9]}_{zlib.crc32(f'{name} {new}'.encode()):08x}"
        usable[name] = new
        used.add(new)
    return usable


def shown_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """The input schema for the model. The server still checks calls against its own."""
    shown = {"properties": {}, **written_out(schema, schema)}
    shown.setdefault("type", "object")
    if shown.get("additionalProperties") is False:
        del shown["additionalProperties"]  # it costs tokens
    return shown


def checked_arguments(
    arguments: dict[str, Any], schema: dict[str, Any], read_only: bool
) -> dict[str, Any]:
    if missing := [field for field in schema.get("required") or () if field not in arguments]:
        raise ToolException(f"Invalid arguments. Missing: {', '.join(missing)}.")
    # A small model makes up arguments for a tool that takes none, and the server would refuse.
    takes_none = schema.get("properties") == {} and all(
        value in (False, []) for keyword, value in schema.items() if keyword not in _PLAIN_KEYWORDS
    )
    return {} if read_only and takes_none else arguments
