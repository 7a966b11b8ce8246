"""Read-only SQL as a skill. Its doc is docs/database_skill.md."""

import re
from contextlib import suppress

from langchain_core.tools import BaseTool

from skillgraph.errors import SkillgraphError
from skillgraph.skills import Skill
from skillgraph.tools.database import describe_database, query_database, values_in

_FILE_NAME = re.compile(r"(?<![\w./-])[\w./-]{1,200}\.(?:db|sqlite3?)\b", re.ASCII)
_HINT_CHARACTERS = 600
_VALUES_NAMED = 4


class DatabaseSkill(Skill):
    name = "database"

    def get_tools(self) -> list[BaseTool]:
        return [describe_database, query_database]

    def hint(self, message: str) -> str:
        # Asked to look at the tables first, a small model guesses their columns all the same.
        path, *others = dict.fromkeys(_FILE_NAME.findall(message) or [""])
        if others:
            return ""
        call = {"type": "tool_call", "id": "hint", "args": {"path": path}}
        result = describe_database.invoke(call)
        if result.status == "error" or len(result.text) > _HINT_CHARACTERS:
            return ""
        lines = ["The database has only these tables and columns:", result.text]
        # It also guesses how a name is spelt, and which column holds it.
        with suppress(SkillgraphError):
            if values := values_in(message, path)[:_VALUES_NAMED]:
                lines.append(f"The request names: {', '.join(values)}")
        return "\n".join(lines)
