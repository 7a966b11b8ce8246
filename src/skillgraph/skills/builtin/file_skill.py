"""Files in the workspace as a skill. Its doc is docs/file_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill, skill_folders
from skillgraph.tools.files import file_tools


class FileSkill(Skill):
    name = "file"

    def get_tools(self) -> list[BaseTool]:
        return file_tools(skill_folders=skill_folders)
