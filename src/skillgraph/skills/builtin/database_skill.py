"""Read-only SQL as a skill. Its doc is docs/database_skill.md."""

from contextlib import suppress

from langchain_core.tools import BaseTool

from skillgraph.errors import SkillgraphError
from skillgraph.settings import settings
from skillgraph.skills import Skill
from skillgraph.tools.database import describe_database, is_database, query_database, values_in
from skillgraph.tools.workspace import file_names, files_named_in

_HINT_CHARACTERS = 600
_VALUES_NAMED = 4
_WITH_POSTGRES = (
    "Answer questions from our Postgres database, or from a SQLite file, with read-only SQL "
    "queries, and show the tables and columns."
)
_POSTGRES_TOOLS = {
    "describe_database": "List the Postgres tables and columns. Give path only for a SQLite file.",
    "query_database": "Run one SQL SELECT on Postgres. Give path only for a SQLite file.",
}


class DatabaseSkill(Skill):
    name = "database"

    def __init__(self) -> None:
        # The model must know which dialect to write, so it hears of Postgres where there is one.
        super().__init__(description=_WITH_POSTGRES if settings().sql_url else "")

    def get_tools(self) -> list[BaseTool]:
        tools = [describe_database, query_database]
        if not settings().sql_url:
            return tools
        return [
            tool.model_copy(update={"description": _POSTGRES_TOOLS[tool.name]}) for tool in tools
        ]

    def recognise(self, message: str) -> str:
        return next(filter(is_database, files_named_in(message)), "")

    def hint(self, message: str) -> str:
        # Asked to look at the tables first, a small model guesses their columns all the same.
        path, *others = [*filter(is_database, files_named_in(message))] or [""]
        is_missing = not path and any(map(is_database, file_names(message)))
        if others or is_missing:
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
