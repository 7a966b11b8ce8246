"""An MCP server as its client sees it."""

import asyncio
import atexit
import os
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TextIO, TypeVar

from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langchain_core.utils.function_calling import convert_to_openai_function

from skillgraph.errors import extra
from skillgraph.services.base import shorten
from skillgraph.settings import child_environment, settings
from skillgraph.tools.keys import Mask, keys_in
from skillgraph.tools.mcp.errors import McpServerError, RequestFailed
from skillgraph.tools.mcp.results import result_files, result_text
from skillgraph.tools.remote import (
    AnswerLost,
    checked_arguments,
    remote_tool,
    submit,
    usable_names,
)

if TYPE_CHECKING:
    from fastmcp import Client
    from fastmcp.client.transports import ClientTransport
    from mcp.types import CallToolResult, Tool

    from skillgraph.tools.mcp.connection import McpConnection

T = TypeVar("T")

START_SECONDS = 120.0  # a first `npx` or `uvx` downloads the server

_connected: set["McpServer"] = set()


class McpServer:
    """A server to start with `command`, or one already listening at `url`.

    Nothing happens until the first request. The connection then lasts until `close()` or exit,
    and is opened again if the server dies or is stuck. Any thread or event loop may use it.
    `needs_approval` overrules the server's hints, by its tools' names or "*" for the rest.
    `keys` are masked in all that the server sends, as are those that its settings plainly hold.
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
        needs_approval: Mapping[str, bool] | None = None,
        keys: Iterable[str] = (),
    ) -> None:
        if bool(command) == bool(url):
            raise McpServerError(f"MCP server {name!r} needs either a command or a url.")
        if url and not url.startswith(("http://", "https://")):
            raise McpServerError(f"The url of MCP server {name!r} must start with http(s)://.")
        self.name = name
        self.command = command
        self.args = list(args)
        self.env = dict(env or {})
        self.cwd = cwd
        self.url = url
        self.headers = dict(headers or {})
        self.timeout = timeout
        self.needs_approval = dict(needs_approval or {})
        self.keys = list(keys)
        self.instructions = ""
        """How to use its tools, in the server's words. Known once it is connected."""
        self.tools_changed = False
        """Whether `tools()` may now give others, since the server said so or was started again."""
        self._listed = False
        self._mask = Mask(())
        self._connection: McpConnection | None = None
        self._connecting = asyncio.Lock()
        self._services = ""

    @classmethod
    def module(cls, module: str, *args: str) -> Self:
        """The server that `python -m module` starts, in this Python environment."""
        return cls(module.rpartition(".")[2], command=sys.executable, args=["-m", module, *args])

    def tools(self) -> list[BaseTool]:
        """Ask the server for its tools. Those that it does not call read-only need approval."""
        listed = submit(self._request(self._list_tools, repeatable=True)).result()
        names = usable_names(tool.name for tool in listed)
        if not self._listed:  # Later, a tool that is missing has been withdrawn, not misspelt.
            self._check_approvals(names)
        self._listed = True
        return [
            self._as_tool(
                tool.name,
                self._mask(tool.description or tool.title or ""),
                self._mask(tool.inputSchema),
                read_only=bool(tool.annotations and tool.annotations.readOnlyHint),
            ).model_copy(
                update={"name": names[tool.name], "server_instructions": self.instructions}
            )
            for tool in listed
        ]

    def tool(self, function: Callable[..., Any], *, read_only: bool = True) -> BaseTool:
        """The server's tool with this function's name and signature, without starting it."""
        schema = convert_to_openai_function(StructuredTool.from_function(function))
        return self._as_tool(schema["name"], schema["description"], schema["parameters"], read_only)

    def call(self, tool: str, arguments: Mapping[str, Any], *, repeatable: bool = False) -> str:
        """Call a tool. A `repeatable` call is sent once more if the server dies during it."""
        return result_text(submit(self._call(tool, arguments, repeatable)).result(), self._mask)

    async def acall(
        self, tool: str, arguments: Mapping[str, Any], *, repeatable: bool = False
    ) -> str:
        """`call`, for async code."""
        result = await asyncio.wrap_future(submit(self._call(tool, arguments, repeatable)))
        return result_text(result, self._mask)

    def close(self) -> None:
        """Disconnect, and stop the server if we started it. A later request connects again."""
        _connected.discard(self)
        if self._connection is not None:
            submit(self._connection.close()).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_approvals(self, tools: Collection[str]) -> None:
        if unknown := sorted(self.needs_approval.keys() - {"*", *tools}):
            raise McpServerError(
                f"The MCP server {self.name!r} has no tool {unknown[0]!r}, which needs_approval "
                f"names. Use one of: {', '.join(sorted(tools))}."
            )

    def _as_tool(
        self, name: str, description: str, schema: dict[str, Any], read_only: bool
    ) -> BaseTool:
        asks = self.needs_approval.get(name, self.needs_approval.get("*", not read_only))
        read_only &= not asks

        async def forward(arguments: dict[str, Any]) -> tuple[str, object]:
            arguments = checked_arguments(arguments, schema, read_only)
            try:
                result = await self._call(name, arguments, repeatable=read_only)
            except McpServerError as error:
                if isinstance(error, RequestFailed) and error.may_have_run and not read_only:
                    raise AnswerLost(str(error)) from None
                raise ToolException(str(error)) from error
            return result_text(result, self._mask), result_files(result, self._mask) or None

        flags = {"needs_approval": True} if asks else {"read_only": read_only}
        return remote_tool(name, description, schema, forward, flags)

    async def _list_tools(self, client: "Client[Any]") -> list["Tool"]:
        self.tools_changed = False  # first, so that a change during the request is not missed
        try:
            return await client.list_tools()
        except BaseException:
            self._note_change()
            raise

    def _note_change(self) -> None:
        self.tools_changed = True

    async def _call(
        self, tool: str, arguments: Mapping[str, Any], repeatable: bool
    ) -> "CallToolResult":
        result = await self._request(
            lambda client: client.call_tool_mcp(tool, dict(arguments)), repeatable
        )
        if result.isError:
            text = result_text(result, self._mask)
            raise McpServerError(text or f"{tool} failed without saying why.")
        return result

    async def _request(
        self, send: Callable[["Client[Any]"], Awaitable[T]], repeatable: bool, retry: bool = True
    ) -> T:
        connection = await self._connect()
        try:
            return await connection.request(send, self.timeout)
        except RequestFailed as failure:
            is_safe = repeatable or not failure.may_have_run
            if retry and is_safe and failure.disconnected and not failure.unauthorized:
                return await self._request(send, repeatable, retry=False)
            failure.args = (self._says(str(failure)),)
            raise

    async def _connect(self) -> "McpConnection":
        # FastMCP would read .env itself, and fail on one that is not UTF-8.
        os.environ.setdefault("FASTMCP_ENV_FILE", "")
        with extra("mcp", f"The MCP server {self.name!r}"):
            from skillgraph.tools.mcp.connection import McpConnection
        async with self._connecting:
            services = settings().services  # a child keeps the mode that it was started in
            if self._connection is not None:
                if await self._connection.is_open() and self._services == services:
                    return self._connection
                await self._connection.close()
            self._mask = Mask([*self.keys, *keys_in(self._settings())])
            self._connection = connection = McpConnection(self._transport, self._note_change)
            self._services, self.tools_changed = services, True
            _connected.add(self)
            try:
                instructions = await connection.open(
                    START_SECONDS if self.command else self.timeout
                )
            except RequestFailed as failure:
                problem = "could not be started" if self.command else "could not be reached"
                cause = shorten(self._mask(str(failure)), 200).rstrip(".")
                failure.args = (self._says(f"{problem}: {cause}"),)
                raise
            self.instructions = self._mask(instructions)
            return connection

    def _transport(self, log: TextIO) -> "ClientTransport":
        from skillgraph.tools.mcp import transport

        if self.url:
            return transport.http(self.url, self.headers)
        return transport.Stdio(
            log, command=self.command, args=self.args, env=self._environment(), cwd=self.cwd
        )

    def _environment(self) -> dict[str, str]:
        """Only the package's own servers are given its settings, which may include keys."""
        ours = self.command == sys.executable and " ".join(self.args).startswith("-m skillgraph.")
        return {
            **(child_environment() if ours else {}),
            "SKILLGRAPH_SERVICES": settings().services,
            "FASTMCP_CHECK_FOR_UPDATES": "off",
            **self.env,
        }

    def _settings(self) -> list[tuple[str, str]]:
        """All that the server is given, by name. An argument's name is the flag before it."""
        flags = ((flag * flag.startswith("-"), text) for flag, text in pairwise(["", *self.args]))
        return [*self.env.items(), *self.headers.items(), *flags, ("", self.url or "")]

    def _says(self, problem: str) -> str:
        return f"The MCP server {self.name!r} {self._mask(problem)}."


def combined_tools(own: Iterable[BaseTool], servers: Iterable[McpServer]) -> list[BaseTool]:
    """`own` and the servers' tools. Where names clash, a server's tool becomes SERVER_TOOL."""
    tools = list(own)
    offered = [(server.name, tool) for server in servers for tool in server.tools()]
    times = Counter(tool.name for tool in (*tools, *(tool for _, tool in offered)))
    taken = set(times)
    for server, tool in offered:
        if times[tool.name] > 1:
            [tool.name] = usable_names([f"{server}_{tool.name}"], taken).values()
            taken.add(tool.name)
        tools.append(tool)
    return tools


@atexit.register
def _close_all() -> None:
    for server in list(_connected):
        server.close()
