"""An MCP server that each user reaches with their own credential.

A session, a list of tools and even the instructions may be personal, so users share none of them.
"""

import math
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from cachetools import TTLCache
from langchain_core.tools import BaseTool, StructuredTool, ToolException

from skillgraph.connections.account import Account, Unauthorized
from skillgraph.context import current_context
from skillgraph.errors import SkillgraphError
from skillgraph.tools.mcp.config import USER_KEY
from skillgraph.tools.mcp.errors import RequestFailed
from skillgraph.tools.mcp.server import McpServer, combined_tools
from skillgraph.tools.user_account import as_user, user_tool

IDLE_SECONDS = 900


@dataclass
class _Session:
    server: McpServer
    tools: dict[str, Any] = field(default_factory=dict)
    failed: bool = False


class PerUserServer:
    """`template` is never connected. `own` are the skill's other tools, which keep their names."""

    def __init__(
        self, template: McpServer, account: Account, connect_tool: str, own: list[BaseTool]
    ) -> None:
        self._template, self._account = template, account
        self._connect_tool, self._own = connect_tool, own
        self._sessions: TTLCache[tuple[str, str], _Session] = TTLCache(math.inf, IDLE_SECONDS)
        self._lock = threading.Lock()

    def tools(self) -> list[BaseTool]:
        """The calling user's. Until they have connected, there is only the tool that asks them."""
        about = f"Connect the user's {self._account.name} account. Call this to get its tools."
        listed: list[BaseTool] = []
        with suppress(SkillgraphError):  # a call to the connecting tool reports it
            if not (session := as_user(self._account, self._listed)).failed:
                about = f"The account is already connected. {session.server.instructions}".strip()
                listed = list(session.tools.values())
        no_arguments = {"type": "object", "properties": {}}
        connect = StructuredTool(
            name=self._connect_tool,
            description=about,
            args_schema=no_arguments,
            metadata={"read_only": True},
        )
        return [
            user_tool(connect, self._account, self._connect),
            *(user_tool(tool, self._account, partial(self._call, tool.name)) for tool in listed),
        ]

    def tool_names(self) -> list[str]:
        """Those last listed for the calling user. It sends nothing."""
        user = current_context().user
        with self._lock:
            sessions = [session for (owner, _), session in self._sessions.items() if owner == user]
        return [self._connect_tool, *(sessions[-1].tools if sessions else ())]

    def close(self) -> None:
        with self._lock:
            sessions = [*self._sessions.values(), *(old for _, old in self._sessions.expire())]
            self._sessions.clear()
        for session in sessions:
            session.server.close()

    def _connect(self, _: dict[str, Any], key: str) -> tuple[str, None]:
        tools = self._listed(key, retry=True).tools
        return f"Connected. Now you can call: {', '.join(tools)}.", None

    def _call(self, name: str, arguments: dict[str, Any], key: str) -> Any:
        if (tool := self._listed(key, retry=True).tools.get(name)) is None:
            raise ToolException(f"The server does not offer {name} to this user.")
        try:
            return tool.func(**arguments)
        except ToolException as error:
            _raise_if_unauthorized(error.__cause__)
            raise

    def _listed(self, key: str, retry: bool = False) -> _Session:
        """After a failure only a call tries again, or each step would wait for a dead server."""
        session = self._session(key)
        if retry if session.failed else session.server.tools_changed or not session.tools:
            try:
                tools = combined_tools(self._own, [session.server])[len(self._own) :]
            except SkillgraphError as error:
                session.failed = True
                _raise_if_unauthorized(error)
                raise
            session.tools, session.failed = {tool.name: tool for tool in tools}, False
        return session

    def _session(self, key: str) -> _Session:
        owner = (current_context().user, key)
        with self._lock:
            idle = self._sessions.expire()
            session = self._sessions.get(owner) or _Session(self._server(key))
            self._sessions[owner] = session  # which starts its idle time again
        for _, old in idle:
            old.server.close()
        return session

    def _server(self, key: str) -> McpServer:
        given = self._template
        env, headers = (
            {name: text.replace(USER_KEY, key) for name, text in values.items()}
            for values in (given.env, given.headers)
        )
        if headers == given.headers:
            others = {
                name: text for name, text in headers.items() if name.lower() != "authorization"
            }
            headers = others | {"Authorization": f"Bearer {key}"}
        return McpServer(
            given.name,
            command=given.command,
            args=given.args,
            env=env,
            cwd=given.cwd,
            url=given.url,
            headers=headers,
            timeout=given.timeout,
            needs_approval=given.needs_approval,
            keys=[*given.keys, key],
        )


def _raise_if_unauthorized(error: BaseException | None) -> None:
    if isinstance(error, RequestFailed) and error.unauthorized:
        raise Unauthorized(str(error)) from None
