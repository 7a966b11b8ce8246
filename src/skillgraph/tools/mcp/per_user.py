"""An MCP server that each user reaches with their own credential.

A session, a list of tools and even the instructions may be personal, so users share none of them.
"""

import math
import threading
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from cachetools import TTLCache
from langchain_core.tools import BaseTool, StructuredTool, ToolException

from skillgraph.connections.account import Account, NotConnected, Unauthorized
from skillgraph.context import current_context
from skillgraph.errors import SkillgraphError
from skillgraph.tools.mcp.config import USER_KEY
from skillgraph.tools.mcp.errors import RequestFailed
from skillgraph.tools.mcp.server import McpServer, combined_tools
from skillgraph.tools.user_account import as_user, user_tool

IDLE_SECONDS = 900


class _Session(McpServer):
    """A copy of `template` that holds one user's key, with the tools that it last listed."""

    def __init__(self, template: McpServer, user: str, key: str) -> None:
        env, headers = (
            {name: text.replace(USER_KEY, key) for name, text in values.items()}
            for values in (template.env, template.headers)
        )
        if headers == template.headers:
            others = {n: text for n, text in headers.items() if n.lower() != "authorization"}
            headers = others | {"Authorization": f"Bearer {key}"}
        super().__init__(
            template.name,
            command=template.command,
            args=template.args,
            env=env,
            cwd=template.cwd,
            url=template.url,
            headers=headers,
            timeout=template.timeout,
            needs_approval=template.needs_approval,
            keys=[*template.keys, key],
        )
        self.user = user
        self.offered: dict[str, Any] = {}
        self.failed = False

    def _check_approvals(self, tools: Collection[str]) -> None:
        """A missing tool may be for other users. It may also be misspelt, so "*" exempts none."""
        missing = self.needs_approval.keys() - {"*", *tools}
        if any(self.needs_approval[name] for name in missing) and not self.needs_approval.get("*"):
            self.needs_approval.pop("*", None)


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
        try:
            if not (session := as_user(self._account, self._listed)).failed:
                about = f"The account is already connected. {session.instructions}".strip()
                listed = list(session.offered.values())
        except NotConnected:  # A failed session stays, so that its key is not tried at each step.
            user = current_context().user
            self.close(lambda old: old.user == user and not old.failed)
        except SkillgraphError:
            pass  # A call to the connecting tool reports it.
        connect = StructuredTool(
            name=self._connect_tool,
            description=about,
            args_schema={"type": "object", "properties": {}},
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
            sessions = [session for session in self._sessions.values() if session.user == user]
        return [self._connect_tool, *(sessions[-1].offered if sessions else ())]

    def close(self, which: Callable[[_Session], bool] = lambda session: True) -> None:
        """End these sessions, and any that are idle."""
        with self._lock:
            ended = [session for _, session in self._sessions.expire()]
            owners = [owner for owner, session in self._sessions.items() if which(session)]
            ended += map(self._sessions.pop, owners)
        for session in ended:
            session.close()

    def _connect(self, _: dict[str, Any], key: str) -> tuple[str, None]:
        tools = self._listed(key, retry=True).offered
        return f"Connected. Now you can call: {', '.join(tools)}.", None

    def _call(self, name: str, arguments: dict[str, Any], key: str) -> Any:
        if (tool := self._listed(key, retry=True).offered.get(name)) is None:
            raise ToolException(f"The server does not offer {name} to this user.")
        try:
            return tool.func(**arguments)
        except ToolException as error:
            _raise_if_unauthorized(error.__cause__)
            raise

    def _listed(self, key: str, retry: bool = False) -> _Session:
        """After a failure only a call tries again, or each step would wait for a dead server."""
        session = self._session(key)
        if retry if session.failed else session.tools_changed or not session.offered:
            try:
                tools = combined_tools(self._own, [session])[len(self._own) :]
            except SkillgraphError as error:
                session.failed = True
                _raise_if_unauthorized(error)
                raise
            session.offered, session.failed = {tool.name: tool for tool in tools}, False
        return session

    def _session(self, key: str) -> _Session:
        """A refreshed token gets a new session, since calls may still be running in the old one."""
        user = current_context().user
        with self._lock:
            idle = self._sessions.expire()
            session = self._sessions.get((user, key)) or _Session(self._template, user, key)
            self._sessions[user, key] = session  # which starts its idle time again
        for _, old in idle:
            old.close()
        return session


def _raise_if_unauthorized(error: BaseException | None) -> None:
    if isinstance(error, RequestFailed) and error.unauthorized:
        raise Unauthorized(str(error)) from None
