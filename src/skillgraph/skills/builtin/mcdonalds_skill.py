"""An MCP server as a skill. Its doc is docs/mcdonalds_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.mcdonalds import mcdonalds_tools


class McdonaldsSkill(Skill):
    name = "mcdonalds"

    def get_tools(self) -> list[BaseTool]:
        return mcdonalds_tools()
