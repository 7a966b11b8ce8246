"""A skill: a doc that says when it helps, and the tools that do the work."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.settings import environment, export
from skillgraph.skills.errors import SkillError, describe
from skillgraph.tools.keys import declare_keys

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from skillgraph.connections import Account
# The agent's own tools, whose names no skill may take.
LOAD_SKILL = "load_skill"
READ_SKILL_FILE = "read_skill_file"


@dataclass(frozen=True)
class SkillDoc:
    """A skill's Markdown doc, split into what the selector, the model and people read."""

    text: str = ""
    """The whole file."""
    name: str = ""
    description: str = ""
    use_cases: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()
    """The regular expressions of the section "Always choose for"."""
    instructions: str = ""
    """The Instructions section."""
    body: str = ""
    """Everything but the frontmatter and the lists that are for the selector."""
    tool_names: tuple[str, ...] = ()
    """The tools that the Tool functions section describes."""
    allowed_tools: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    required_keys: tuple[str, ...] = ()
    allowed_hosts: tuple[str, ...] = ()
    """The hosts that its scripts may reach."""
    api_url: str = ""
    api_keys: tuple[tuple[str, str], ...] = ()
    """Each security scheme, or "" for any, with the name of the variable that holds its key."""
    api_operations: tuple[str, ...] = ()
    api_read_only: tuple[str, ...] = ()
    documents: str = ""
    user_account: object = None
    """The field `user-account`, as it was written."""


class Skill:
    """Subclass it in `NAME_skill.py` and override `get_tools`, or make one from its parts.

    The loader fills what a subclass leaves out from the file's name and the doc.
    """

    name: str = ""
    description: str = ""
    use_cases: Sequence[str] = ()
    """Messages that should choose this skill. Only the selector reads them."""
    patterns: Sequence[str] = ()
    """Regular expressions. The local selector chooses the skill wherever one matches."""
    instructions: str = ""
    """What the model is told while the skill is active."""
    needs: Sequence[str] = ()
    """Skills that are active whenever this one is."""
    replaces: Sequence[str] = ()
    """Skills that are not chosen for a message that plainly needs this one."""
    required_keys: Sequence[str] = ()
    """Environment variables without which the skill cannot work. Those in `.env` are exported."""
    lazy: bool = False
    """Call `get_tools` only once the skill is chosen, because it connects or runs foreign code."""

    doc: SkillDoc = SkillDoc()
    path: Path | None = None
    sources: Sequence[Path] = ()
    """The files that the skill was loaded from."""
    trusted: bool = True
    """False for a skill from an untrusted folder, which is text and nothing more."""
    held_back: str = ""
    """What it brings that may not run yet, and how to allow that."""
    failure: str | None = None
    """Why `get_tools` failed the last time that it was called."""

    _given_tools: "Sequence[BaseTool]" = ()
    _loaded_tools: "list[BaseTool] | None" = None

    def __init__(
        self,
        name: str = "",
        description: str = "",
        *,
        tools: "Sequence[BaseTool]" = (),
        use_cases: Sequence[str] = (),
        instructions: str = "",
        needs: Sequence[str] = (),
    ) -> None:
        self._given_tools = tools
        given = {
            "name": name,
            "description": description,
            "use_cases": use_cases,
            "instructions": instructions,
            "needs": needs,
        }
        vars(self).update({field: value for field, value in given.items() if value})

    def get_tools(self) -> "list[BaseTool]":
        """Make the skill's tools. It is called once, unless it fails."""
        return list(self._given_tools)

    def recognise(self, message: str) -> str:
        """Any words of the message that name something of this skill's. They get it chosen."""
        return ""

    def hint(self, message: str) -> str:
        """What the model should know before its first call for this message, if anything."""
        return ""

    def unavailable(self) -> str | None:
        """Why the skill cannot be used just now, if it cannot."""
        return self._missing_keys() or self.failure

    def close(self) -> None:
        """Let go of any connection. The library calls it when the skill's files change or go."""

    def reference_files(self) -> list[str]:
        """Files that the model may read on demand, relative to the skill's folder."""
        return []

    @property
    def account(self) -> "Account | None":
        """The service at which each user needs an account of their own, if there is one."""
        return None

    @property
    def secret_keys(self) -> Sequence[str]:
        """The variables whose values are masked in tools' results."""
        return self.required_keys

    @property
    def connects(self) -> bool:
        """Whether making its tools may start a server or take long, and so must wait for a need."""
        return self.lazy

    @property
    def tools(self) -> "list[BaseTool]":
        """What `get_tools` gave; none while the skill is unavailable."""
        if not self.failure:
            self.prepare()
        return [] if self.unavailable() else list(self._loaded_tools or ())

    @property
    def tool_names(self) -> list[str]:
        """Runs none of the skill's code: until the tools are made, these are the doc's."""
        if self._loaded_tools is None:
            return list(self.doc.tool_names)
        return [tool.name for tool in self._loaded_tools]

    def prepare(self) -> None:
        """Make the tools if that is still to do. A failure becomes the `unavailable` reason."""
        # Made here, since a subclass's __init__ need not call ours.
        with vars(self).setdefault("_preparing", threading.RLock()):
            export(self.required_keys)
            declare_keys(self.secret_keys)
            if self._missing_keys():
                return
            try:
                known = self._loaded_tools
                tools = _checked(self.get_tools()) if known is None else self._current(known)
                if tools is not known:
                    self._add_instructions_of(tools)
                self._loaded_tools, self.failure = tools, None
            except (Exception, SystemExit) as error:
                self.failure = f"Its tools failed to load. {describe(error)}"

    def _current(self, tools: "list[BaseTool]") -> "list[BaseTool]":
        """The same list, unless the tools have changed since they were made."""
        return tools

    def _add_instructions_of(self, tools: "list[BaseTool]") -> None:
        """What MCP servers say about their tools follows the skill's own words."""
        texts = dict.fromkeys(getattr(tool, "server_instructions", "") for tool in tools)
        if any(texts):
            own = vars(self).setdefault("_own_instructions", self.instructions or self.description)
            vars(self)["instructions"] = "\n\n".join(filter(None, [own, *texts]))

    def _missing_keys(self) -> str | None:
        if missing := [key for key in self.required_keys if not environment().get(key)]:
            return f"It needs {' and '.join(missing)}, to be set in .env or the environment."
        return None

    def __repr__(self) -> str:
        return f"Skill({self.name!r}, tools={self.tool_names})"


def _checked(tools: object) -> "list[BaseTool]":
    from langchain_core.tools import BaseTool

    if not isinstance(tools, list | tuple):
        raise SkillError(f"get_tools() gave {type(tools).__name__}. Return a list of tools.")
    for tool in tools:
        if not isinstance(tool, BaseTool):
            name = getattr(tool, "__name__", repr(tool))
            raise SkillError(f"get_tools() gave {name}, which is no tool. Decorate it with @tool.")
    return list(tools)
