"""Files in the workspace as a skill. Its doc is docs/file_skill.md."""

import re
from contextlib import suppress

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill, skill_folders
from skillgraph.tools.files import file_tools
from skillgraph.tools.workspace import Workspace, WorkspaceError

_FILE_NAME = re.compile(r"(?<![\w./-])[\w./-]{1,200}\.(?!db|sqlite)[a-z]{2,4}\b", re.ASCII)


class FileSkill(Skill):
    name = "file"

    def get_tools(self) -> list[BaseTool]:
        return file_tools(skill_folders=skill_folders)

    def hint(self, message: str) -> str:
        # Told of "the host in server.txt", a small model looks up the host "server.txt".
        for name in _FILE_NAME.findall(message)[:10]:
            with suppress(WorkspaceError, OSError):
                if Workspace.current().locate(name).is_file():
                    return f"To see what {name} says, call read_file first."
        return ""
