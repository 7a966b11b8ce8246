"""The skills for a thread's own files: its attachments and its working folder.

They are in no library's list, so a selector or a model hears of one only where it can be of use.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from skillgraph.skills.selectors import Selection

_MANY_ROWS = "A name may be in many rows. To total or rank names, use GROUP BY with SUM or COUNT."


class AttachedTables(Skill):
    name = "attached_tables"
    description = (
        "Totals, counts, rankings, charts and exports from the CSV files and spreadsheets that "
        "the user attached to this conversation."
    )
    use_cases = (
        "What is the total for each group in the sheet?",
        "Draw a chart of that",
        "Give me those rows as an Excel file",
    )
    instructions = (
        "Get every figure with query_table. Never work one out yourself. The user does not see "
        "its result, so give the figures in your answer."
    )
    replaces = ("database", "file", "math", "code")

    def get_tools(self) -> "list[BaseTool]":
        from skillgraph.files.querying import query_table

        return [query_table]

    def hint(self, message: str) -> str:
        from skillgraph.files.querying import describe_tables

        return f"{describe_tables()}\n{_MANY_ROWS}"


class AttachedDocuments(Skill):
    name = "attached_documents"
    description = (
        "Read, summarise and search the PDF, Word, PowerPoint and text files that the user "
        "attached to this conversation."
    )
    use_cases = (
        "Summarise the document",
        "What does it say about the deadline?",
        "Which slide has the budget?",
    )
    instructions = "Answer from the attached files only, and name the file and the page."
    replaces = ("file",)

    def get_tools(self) -> "list[BaseTool]":
        from skillgraph.files.reading import read_attachment, search_attachments

        return [search_attachments, read_attachment]


class WorkingFolder(Skill):
    """`packages` are installed for the Python of its commands."""

    name = "working_folder"
    description = (
        "Write, edit and convert files for the user to download, and run shell commands and "
        "Python scripts on them in a sandbox. Attached files are in its folder."
    )
    use_cases = (
        "Write a script for this and run it",
        "Fix the typos in the attached file and send it back",
        "Convert it to JSON and give me the file",
    )
    instructions = (
        "This conversation has a folder of its own, which holds the attached files. Use relative "
        "paths. The user can download each file that you make or change there."
    )

    def __init__(self, packages: Sequence[str] = ()) -> None:
        super().__init__()
        self._packages = packages

    def get_tools(self) -> "list[BaseTool]":
        from skillgraph.files.commands import command_tool
        from skillgraph.files.folder_tools import FOLDER_TOOLS

        return [*FOLDER_TOOLS, command_tool(self._packages)]


FOR_KIND: dict[str, Skill] = {
    "table": AttachedTables(),
    "document": AttachedDocuments(),
    "archive": WorkingFolder(),
}
BY_NAME = {skill.name: skill for skill in FOR_KIND.values()}


def offered(listed: Sequence[Skill], with_folder: bool) -> list[Skill]:
    """Those that can be chosen or loaded in the running thread, beside the `listed` skills.

    `with_folder` adds the working folder, if the model has files to work on or may already write
    code. Otherwise the folder comes only with a skill that needs it.
    """
    attachments = names()
    skills = skills_for(attachments)
    runs_code = any(s.name == "code" or WorkingFolder.name in s.needs for s in listed)
    if with_folder and (attachments or runs_code) and FOR_KIND["archive"] not in skills:
        skills.append(BY_NAME[WorkingFolder.name])
    return [skill for skill in skills if all(skill.name != other.name for other in listed)]


def skills_for(names: Sequence[str]) -> list[Skill]:
    from skillgraph.files.intake import kind_of

    kinds = set(map(kind_of, names))
    return [skill for kind, skill in FOR_KIND.items() if kind in kinds]


def names() -> list[str]:
    """Those of the running thread's attachments."""
    from skillgraph.memory.files import ThreadFiles

    files = ThreadFiles.current()
    return list(files.digests(attached_only=True)) if files else []


def leading(message: str, selection: "Selection") -> "Selection":
    """A message that brings a file, or names one, is about it. Only its other parts may not be."""
    if not (skills := skills_for([n for n in names() if n.casefold() in message.casefold()])):
        return selection
    own = dict.fromkeys((skill.name for skill in skills), message)
    others = {name: part for name, part in selection.parts.items() if part != message}
    reasons = dict.fromkeys(own, "for the attached file")
    return replace(
        selection, reasons={**reasons, **selection.reasons, **reasons}, parts=own | others | own
    )
