"""The second layout: NAME/SKILL.md of the Agent Skills standard, perhaps with tools beside it."""

import ast
import os
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.skills.attached import WorkingFolder
from skillgraph.skills.errors import SkillError
from skillgraph.skills.loading import connectors
from skillgraph.skills.loading.doc import MAX_DOC_BYTES, read_doc
from skillgraph.skills.loading.modules import run_module
from skillgraph.skills.scripts import Scripts, is_script
from skillgraph.skills.scripts.trust import is_trusted, was_added, was_trusted
from skillgraph.skills.skill import Skill
from skillgraph.support.textfiles import read_text
from skillgraph.tools.keys import given_as_keys

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from skillgraph.connections import Account
    from skillgraph.tools.mcp import McpServer
    from skillgraph.tools.mcp.per_user import PerUserServer

TOOLS_FILE = "tools.py"
MCP_FILE = "mcp.json"
CODE_FILES = (TOOLS_FILE, MCP_FILE, *connectors.API_FILES)
BESIDE = (*CODE_FILES, connectors.DOCUMENTS, "scripts")
"""The skill is loaded again when one of these changes."""
_MAX_REFERENCE_FILES = 500
_DECORATORS = ("tool", "read_only_tool", "approval_tool")


class FolderSkill(Skill):
    """Loading one reads files and runs nothing. Its code runs when an agent needs its tools."""

    lazy = True
    _per_user: "PerUserServer | None" = None

    def __init__(self, path: Path, trusted: bool = True) -> None:
        self.doc = doc = read_doc(path)
        if not doc.description:
            raise SkillError(
                "It has no description. Add `description: what it does and when to use it` "
                "to the frontmatter."
            )
        super().__init__(
            doc.name or path.parent.name,
            doc.description,
            use_cases=doc.use_cases,
            instructions=doc.body,
        )
        self.path, self.folder = path, path.parent
        self.scripts = self._find_scripts()
        self.code = [name for name in CODE_FILES if (self.folder / name).is_file()]
        self._added = was_added(self.folder)
        is_allowed = trusted and bool(self.scripts or self._added) and is_trusted(self.folder)
        self.trusted = trusted and (is_allowed or not self._added)
        self._runs_scripts = is_allowed and bool(self.scripts)
        self.sources = (path, *(self.folder / name for name in self.code if self.trusted))
        self._module = self.folder / TOOLS_FILE
        self._servers: list[McpServer] = []
        self._own_tools: list[BaseTool] = []
        self._api = next((file for file in self.sources if file.name in connectors.API_FILES), None)
        documents = connectors.documents_folder(self.folder, doc)
        self._documents = documents if self.trusted else None
        if not is_allowed:
            others = [*self.code, *([connectors.DOCUMENTS] if documents else [])]
            self._hold_back([*self.scripts, *([] if self.trusted else others)], may_allow=trusted)
        if self.trusted:
            self.needs, self.patterns = doc.needs, doc.patterns
            self.required_keys = self.declared_keys()
        if self._runs_scripts:
            self.needs = (*self.needs, WorkingFolder.name)
        if self._has(MCP_FILE) and not self._missing_keys():
            _servers(self.folder / MCP_FILE)  # to report its faults now
        self._declared = list(_decorated_tools(self._module)) if self._has(TOOLS_FILE) else []

    def declared_keys(self) -> tuple[str, ...]:
        keys = list(self.doc.required_keys)
        if MCP_FILE in self.code:
            keys += _variables(self.folder / MCP_FILE)
        if set(self.code) & set(connectors.API_FILES):
            keys += connectors.api_keys(self.doc)
        return tuple(dict.fromkeys(keys))

    @property
    def secret_keys(self) -> tuple[str, ...]:
        """A `${VAR}` in mcp.json or `api-url` may be a plain setting, such as a host."""
        return self.doc.required_keys

    @cached_property
    def account(self) -> "Account | None":
        if self.doc.user_account is None or not self.trusted:
            return None
        servers = _servers(self.folder / MCP_FILE) if self._has(MCP_FILE) else []
        return connectors.user_account(self.name, self.doc, self._api, servers)

    def script_set(self) -> Scripts:
        keys, hosts = self.declared_keys(), self.doc.allowed_hosts
        return Scripts(self.folder, self.scripts, self.doc.text, keys, hosts)

    def _find_scripts(self) -> list[str]:
        """Those in scripts/, and any other that the doc names. The rest are tools.py's helpers."""
        return [
            name
            for name in islice(self._readable_files(), _MAX_REFERENCE_FILES)
            if Path(name).name != TOOLS_FILE and is_script(name, self.doc.text)
        ]

    def _hold_back(self, parts: list[str], may_allow: bool) -> None:
        if not parts:
            return
        named = ", ".join(parts[:3]) + (", ..." if len(parts) > 3 else "")
        cause = "has changed since it was" if was_trusted(self.folder) else "is not"
        self.held_back = f"{named} cannot be used: the skill {cause} trusted."
        if may_allow:
            self.held_back += f" To allow it, run: skillgraph skills trust {self.folder.name}"

    def _has(self, name: str) -> bool:
        return self.folder / name in self.sources

    def get_tools(self) -> "list[BaseTool]":
        from langchain_core.tools import BaseTool

        if self._added and self.trusted and not is_trusted(self.folder):
            raise SkillError("Its files have changed since it was trusted. Trust it again.")
        values = vars(run_module(self._module)).values() if self._has(TOOLS_FILE) else ()
        own = list({value.name: value for value in values if isinstance(value, BaseTool)}.values())
        if self._documents:
            own.append(connectors.search_tool(self.name, self._documents, self.description))
        if self._runs_scripts:
            from skillgraph.skills.scripts.running import script_tool

            own.append(script_tool(self._runner, self.script_set()))
        account = self.account
        if self._api:
            taken = [tool.name for tool in own]
            own += connectors.api_tools(self.name, self._api, self.doc, taken, account)
        if not self._has(MCP_FILE):
            return own
        from skillgraph.tools.mcp.server import combined_tools

        self.close()
        self._own_tools, self._servers = own, _servers(self.folder / MCP_FILE)
        # A server's process inherits nothing of ours.
        keys = {key: os.environ[key] for key in self.required_keys if key in os.environ}
        for server in self._servers:
            server.env = keys | server.env
            server.keys += given_as_keys(keys.get(key, "") for key in self.doc.required_keys)
        if account:
            self._per_user = connectors.per_user_server(self._servers.pop(), account, own)
        return combined_tools(own, self._servers)

    def prepare(self) -> None:
        super().prepare()
        if self._per_user:
            self._per_user.tools()  # so that `tool_names` has this user's

    @property
    def tools(self) -> "list[BaseTool]":
        shared = super().tools
        return shared + self._per_user.tools() if self._per_user else shared

    def _current(self, tools: "list[BaseTool]") -> "list[BaseTool]":
        if not any(server.tools_changed for server in self._servers):
            return tools
        from skillgraph.tools.mcp.server import combined_tools

        # New tools go last, so that the start of the request stays in the provider's cache.
        places = {tool.name: place for place, tool in enumerate(tools)}
        current = combined_tools(self._own_tools, self._servers)
        return sorted(current, key=lambda tool: places.get(tool.name, len(places)))

    @property
    def connects(self) -> bool:
        return bool(self._has(MCP_FILE) or self._api)

    @property
    def _runner(self) -> str:
        return connectors.tool_name("run_{}_script", self.name)

    def close(self) -> None:
        for server in self._servers:
            server.close()
        if self._per_user:
            self._per_user.close()

    @property
    def tool_names(self) -> list[str]:
        if self._loaded_tools is not None:
            return super().tool_names + (self._per_user.tool_names() if self._per_user else [])
        # What a server offers, or a module imports, is known only by running it.
        unseen = self._has(MCP_FILE) or self._api or (self._has(TOOLS_FILE) and not self._declared)
        names = [*self._declared, *(self.doc.tool_names if unseen else ())]
        names += [connectors.tool_name("search_{}", self.name)] if self._documents else []
        return list(dict.fromkeys([*names, *([self._runner] if self._runs_scripts else [])]))

    def reference_files(self) -> list[str]:
        names = islice(self._readable_files(), _MAX_REFERENCE_FILES)
        # Documents are searched instead.
        searched = f"{connectors.DOCUMENTS}/" if self._documents else "/"
        return [name for name in names if not name.startswith(searched)]

    def _readable_files(self) -> Iterator[str]:
        """Hidden files and mcp.json may hold keys, and a link may lead anywhere."""
        for parent, folders, files in os.walk(self.folder):
            folders[:] = sorted(
                name for name in folders if name[0] not in "._" and name != "node_modules"
            )
            for name in sorted(files):
                file = Path(parent, name)
                private = name.startswith(".") or name.lower() == MCP_FILE or file.is_symlink()
                if not private and file not in self.sources:
                    yield file.relative_to(self.folder).as_posix()


def _servers(path: Path) -> "list[McpServer]":
    from skillgraph.tools.mcp import load_servers

    return list(load_servers(path).values())


def _variables(path: Path) -> list[str]:
    from skillgraph.tools.mcp.config import required_variables

    return required_variables(path)


def _decorated_tools(path: Path) -> Iterator[str]:
    """The names of the file's decorated functions, found without running it."""
    try:
        tree = ast.parse(read_text(path, MAX_DOC_BYTES), path.name)
    except SyntaxError as error:
        raise SkillError(
            f"{path.name} has an error at line {error.lineno}: {error.msg}."
        ) from error
    yield from filter(None, map(tool_name_of, tree.body))


def tool_name_of(node: ast.stmt) -> str | None:
    """The name of the tool that this statement defines with `@tool`, if it defines one."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for decorator in node.decorator_list:
            if ast.unparse(decorator).partition("(")[0].rpartition(".")[2] in _DECORATORS:
                match decorator:
                    case ast.Call(args=[ast.Constant(value=str(name)), *_]):
                        return name
                return node.name
    return None
