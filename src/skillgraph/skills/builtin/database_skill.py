"""Read-only SQL as a skill. Its doc is docs/database_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.database import describe_database, query_database


class DatabaseSkill(Skill):
    name = "database"

    def get_tools(self) -> list[BaseTool]:
        return [describe_database, query_database]
