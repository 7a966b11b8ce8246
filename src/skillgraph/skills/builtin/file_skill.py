"""Files in the workspace as a skill. Its doc is docs/file_skill.md."""

from contextlib import suppress

from langchain_core.tools import BaseTool

from skillgraph.files.giving import give_file
from skillgraph.skills import Skill, skill_folders
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.database import is_database
from skillgraph.tools.files import file_tools
from skillgraph.tools.workspace import files_named_in


class FileSkill(Skill):
    name = "file"

    def get_tools(self) -> list[BaseTool]:
        return file_tools(skill_folders=skill_folders, on_write=_offer_copy)

    def recognise(self, message: str) -> str:
        return next((name for name in files_named_in(message) if not is_database(name)), "")


def _offer_copy(path: str, content: str) -> None:
    """Someone in a web chat cannot open the workspace. A full thread must not fail the write."""
    with suppress(UnreadableFile):
        give_file(path, content, to_folder=False)
