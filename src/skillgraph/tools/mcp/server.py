"""An MCP server as its client sees it."""

import asyncio
import atexit
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TextIO, TypeVar

from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langchain_core.utils.function_calling import convert_to_openai_function

from skillgraph.errors import SkillgraphError
from skillgraph.settings import child_environment, settings
from skillgraph.tools.mcp.connection import Connection, Disconnected, submit

if TYPE_CHECKING:
    from mcp import ClientSession
    from mcp.types import CallToolResult, Tool

T = TypeVar("T")

START_SECONDS = 120.0  # a first `npx` or `uvx` downloads the server
MAX_RESULT_CHARACTERS = 8_000

_connected: set["McpServer"] = set()


class McpServerError(SkillgraphError):
    """An MCP server could not be used, or reported that a call failed."""


class McpServer:
    """A server to start with `command`, or one already listening at `url`.

    Nothing happens until the first request. The connection then lasts until `close()` or exit,
    and is opened again if the server dies. Any thread or event loop may use it.
    """

    def __init__(
        self,
        name: str,
        *,
        command: str | None = None,
        args: Sequence[str] = (),
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        url: str | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float = 60.0,
    ) -> None:
        if bool(command) == bool(url):
            raise McpServerError(f"MCP server {name!r} needs either a command or a url.")
        self.name = name
        self.command = command
        self.args = list(args)
        self.env = dict(env or {})
        self.cwd = cwd
        self.url = url
        self.headers = dict(headers or {})
        self.timeout = timeout
        self._connection: Connection | None = None
        self._services = ""

    @classmethod
    def module(cls, module: str, *args: str) -> Self:
        """The server that `python -m module` starts, in this Python environment."""
        return cls(module.rpartition(".")[2], command=sys.executable, args=["-m", module, *args])

    def tools(self) -> list[BaseTool]:
        """Ask the server for its tools. Those that it does not call read-only need approval."""
        return [
            self._as_tool(
                tool.name,
                tool.description or "",
                tool.inputSchema,
                read_only=bool(tool.annotations and tool.annotations.readOnlyHint),
            )
            for tool in submit(self._request(_list_tools, repeatable=True)).result()
        ]

    def tool(self, function: Callable[..., Any], *, read_only: bool = True) -> BaseTool:
        """The server's tool with this function's name and signature, without starting it."""
        schema = convert_to_openai_function(StructuredTool.from_function(function))
        return self._as_tool(schema["name"], schema["description"], schema["parameters"], read_only)

    def call(self, tool: str, arguments: Mapping[str, Any], *, repeatable: bool = False) -> str:
        """Call a tool. A `repeatable` call is sent once more if the server dies during it."""
        return submit(self._call(tool, arguments, repeatable)).result()

    async def acall(
        self, tool: str, arguments: Mapping[str, Any], *, repeatable: bool = False
    ) -> str:
        """`call`, for async code."""
        return await asyncio.wrap_future(submit(self._call(tool, arguments, repeatable)))

    def close(self) -> None:
        """Disconnect, and stop the server if we started it. A later request connects again."""
        _connected.discard(self)
        if self._connection is not None:
            submit(self._connection.close()).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _as_tool(
        self, name: str, description: str, schema: dict[str, Any], read_only: bool
    ) -> BaseTool:
        takes_nothing = read_only and schema.get("properties") == {}
        takes_nothing &= schema.get("additionalProperties", False) is False

        async def forward(arguments: dict[str, Any]) -> str:
            if missing := [field for field in schema.get("required", ()) if field not in arguments]:
                raise ToolException(f"Invalid arguments. Missing: {', '.join(missing)}.")
            if takes_nothing:
                arguments = {}  # a small model makes some up, and the server would refuse the call
            try:
                return await self._call(name, arguments, repeatable=read_only)
            except McpServerError as error:
                raise ToolException(str(error)) from error

        def run(**arguments: Any) -> str:
            return submit(forward(arguments)).result()

        async def arun(**arguments: Any) -> str:
            return await asyncio.wrap_future(submit(forward(arguments)))

        shown = {"properties": {}, **schema}
        if shown.get("additionalProperties") is False:
            del shown["additionalProperties"]  # the server enforces it, and it costs tokens
        return StructuredTool(
            name=name,
            description=description,
            args_schema=shown,
            func=run,
            coroutine=arun,
            metadata={"read_only": True} if read_only else {"needs_approval": True},
            handle_tool_error=True,
        )

    async def _call(self, tool: str, arguments: Mapping[str, Any], repeatable: bool) -> str:
        result = await self._request(lambda s: s.call_tool(tool, dict(arguments)), repeatable)
        if result.isError:
            raise McpServerError(_text(result) or f"{tool} failed without saying why.")
        return _text(result)

    async def _request(
        self, send: Callable[["ClientSession"], Awaitable[T]], repeatable: bool, retry: bool = True
    ) -> T:
        from mcp import McpError

        connection = await self._connect()
        try:
            return await asyncio.wait_for(connection.request(send), self.timeout)
        except TimeoutError:
            raise self._error(f"did not answer within {self.timeout:g} s") from None
        except (McpError, RuntimeError, ValueError) as error:
            raise self._error(f"could not handle the request: {error}") from error
        except Disconnected as lost:
            if retry and (repeatable or not lost.delivered):
                return await self._request(send, repeatable, retry=False)
            raise self._error("stopped before it answered. The next call reconnects") from lost

    async def _connect(self) -> Connection:
        services = settings().services
        if self._connection is not None and self._services != services:
            await self._connection.close()  # a child keeps the mode that it was started in
        if self._connection is None or not self._connection.alive:
            self._connection, self._services = Connection(self._transport), services
            _connected.add(self)
        connection = self._connection
        patience = START_SECONDS if self.command else self.timeout
        try:
            await asyncio.wait_for(connection.opened(), patience)
        except TimeoutError:
            await connection.close()
            raise self._error("did not answer the handshake") from None
        except Disconnected as failure:
            problem = "could not be started" if self.command else "could not be reached"
            raise self._error(f"{problem}: {str(failure).rstrip('.')}") from None
        return connection

    @asynccontextmanager
    async def _transport(self, log: TextIO) -> AsyncIterator[tuple[Any, ...]]:
        import httpx
        from mcp import StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        if self.command:
            child = StdioServerParameters(
                command=self.command,
                args=self.args,
                env=self._environment(),
                cwd=self.cwd,
                encoding_error_handler="replace",
            )
            async with stdio_client(child, errlog=log) as pipes:
                yield pipes
        else:
            timeout = httpx.Timeout(None, connect=4.0)
            async with (
                httpx.AsyncClient(headers=self.headers, timeout=timeout) as client,
                streamable_http_client(str(self.url), http_client=client) as streams,
            ):
                yield streams

    def _environment(self) -> dict[str, str]:
        """Only the package's own servers are given its settings, which may include keys."""
        ours = self.command == sys.executable and " ".join(self.args).startswith("-m skillgraph.")
        return {
            **(child_environment() if ours else {}),
            "SKILLGRAPH_SERVICES": settings().services,
            "FASTMCP_CHECK_FOR_UPDATES": "off",
            **self.env,
        }

    def _error(self, problem: str) -> McpServerError:
        return McpServerError(f"The MCP server {self.name!r} {problem}.")


async def _list_tools(session: "ClientSession") -> list["Tool"]:
    from mcp.types import PaginatedRequestParams

    page = await session.list_tools()
    tools = list(page.tools)
    while page.nextCursor:
        page = await session.list_tools(params=PaginatedRequestParams(cursor=page.nextCursor))
        tools += page.tools
    return tools


def _text(result: "CallToolResult") -> str:
    text = "\n".join(
        getattr(getattr(block, "resource", block), "text", f"[{block.type} left out]")
        for block in result.content
    )
    extra = len(text) - MAX_RESULT_CHARACTERS
    return f"{text[:MAX_RESULT_CHARACTERS]}\n[{extra} more characters cut]" if extra > 0 else text


@atexit.register
def _close_all() -> None:
    for server in list(_connected):
        server.close()
