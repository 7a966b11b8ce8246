"""Web search as a skill. Its doc is docs/web_search_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.search import search


class WebSearchSkill(Skill):
    name = "web_search"

    def get_tools(self) -> list[BaseTool]:
        return [search]
