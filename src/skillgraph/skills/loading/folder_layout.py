"""The second layout: NAME/SKILL.md of the Agent Skills standard, perhaps with tools beside it."""

import ast
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.skills.errors import SkillError
from skillgraph.skills.loading.doc import MAX_DOC_BYTES, read_doc
from skillgraph.skills.loading.modules import run_module
from skillgraph.skills.skill import Skill
from skillgraph.textfiles import read_text

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from skillgraph.tools.mcp import McpServer

TOOLS_FILE = "tools.py"
MCP_FILE = "mcp.json"
_MAX_REFERENCE_FILES = 500
_DECORATORS = ("tool", "read_only_tool", "approval_tool")


class FolderSkill(Skill):
    """Loading one reads files and runs nothing. Its code first runs when it is chosen."""

    lazy = True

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
        self.path, self.folder, self.trusted = path, path.parent, trusted
        beside = [self.folder / name for name in (TOOLS_FILE, MCP_FILE) if trusted]
        self.sources = (path, *(file for file in beside if file.is_file()))
        if trusted:
            self.needs, self.required_keys = doc.needs, doc.required_keys
            self.patterns = doc.patterns
        self._module = self.folder / TOOLS_FILE
        self._servers: list[McpServer] = []
        if self._has(MCP_FILE):
            keys = _variables(self.folder / MCP_FILE)
            self.required_keys = tuple(dict.fromkeys([*self.required_keys, *keys]))
            if not self._missing_keys():
                self._servers = _servers(self.folder / MCP_FILE)
        self._declared = list(_decorated_tools(self._module)) if self._has(TOOLS_FILE) else []

    def _has(self, name: str) -> bool:
        return self.folder / name in self.sources

    def get_tools(self) -> "list[BaseTool]":
        from langchain_core.tools import BaseTool

        # A server's process inherits nothing of ours.
        keys = {key: os.environ[key] for key in self.required_keys if key in os.environ}
        for server in self._servers:
            server.env = keys | server.env
        values = vars(run_module(self._module)).values() if self._has(TOOLS_FILE) else ()
        own = {value.name: value for value in values if isinstance(value, BaseTool)}
        if not self._has(MCP_FILE):
            return list(own.values())
        from skillgraph.tools.mcp.server import combined_tools

        self._servers = self._servers or _servers(self.folder / MCP_FILE)
        return combined_tools(own.values(), self._servers)

    def close(self) -> None:
        for server in self._servers:
            server.close()

    @property
    def tool_names(self) -> list[str]:
        if self._loaded_tools is not None:
            return super().tool_names
        # What a server offers, or a module imports, is known only by running it.
        unseen = self._has(MCP_FILE) or (self._has(TOOLS_FILE) and not self._declared)
        return list(dict.fromkeys([*self._declared, *(self.doc.tool_names if unseen else ())]))

    def reference_files(self) -> list[str]:
        return list(islice(self._readable_files(), _MAX_REFERENCE_FILES))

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
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for decorator in node.decorator_list:
                match decorator:
                    case ast.Call(args=[ast.Constant(value=str(name)), *_]):
                        pass
                    case _:
                        name = node.name
                if ast.unparse(decorator).partition("(")[0].rpartition(".")[2] in _DECORATORS:
                    yield name
