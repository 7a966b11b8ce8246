"""Command-line programs as a skill. Its doc is docs/cli_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.dns import dig_query


class CliSkill(Skill):
    name = "cli"

    def get_tools(self) -> list[BaseTool]:
        return [dig_query]
