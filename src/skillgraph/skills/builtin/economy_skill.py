"""Documents on the US economy as a skill. Its doc is docs/economy_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.rag import rag_tool


class EconomySkill(Skill):
    name = "economy"

    def get_tools(self) -> list[BaseTool]:
        return [rag_tool]
