"""Tools that a SKILL.md gets with no code: from an OpenAPI file, and from a folder of documents."""

import re
import zlib
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.settings import environment
from skillgraph.skills.skill import SkillDoc

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

API_FILES = ("openapi.yaml", "openapi.yml", "openapi.json")
DOCUMENTS = "documents"


def tool_name(pattern: str, skill: str) -> str:
    """One that every provider accepts, and that no other skill gets."""
    plain = re.sub(r"[^A-Za-z0-9]+", "_", skill)
    if not skill.isascii() or len(plain) > 40:
        plain = f"{plain[:30]}_{zlib.crc32(skill.encode()):08x}".strip("_")
    return pattern.format(plain)


def api_keys(doc: SkillDoc) -> list[str]:
    from skillgraph.tools.mcp.variables import variables_in

    return [*(name for _, name in doc.api_keys), *variables_in(doc.api_url)]


def api_tools(skill: str, file: Path, doc: SkillDoc, taken: Collection[str]) -> "list[BaseTool]":
    """One whose name is `taken` becomes SKILL_NAME."""
    from skillgraph.tools import openapi
    from skillgraph.tools.keys import keys_in
    from skillgraph.tools.mcp.tool import usable_names
    from skillgraph.tools.mcp.variables import expand, variables_in

    values, in_url = environment(), variables_in(doc.api_url)
    others = [key for key in doc.required_keys if key not in in_url]
    names = dict(doc.api_keys) or ({"": others[0]} if len(others) == 1 else {})
    tools = openapi.api_tools(
        file,
        url=expand(doc.api_url, values).strip(),
        keys={scheme: values.get(name, "").strip() for scheme, name in names.items()},
        operations=doc.api_operations,
        read_only=doc.api_read_only,
        masked=keys_in((name, values.get(name, "").strip()) for name in in_url),
    )
    for tool in (tool for tool in tools if tool.name in taken):
        [tool.name] = usable_names([f"{skill}_{tool.name}"], taken).values()
    return tools


def documents_folder(folder: Path, doc: SkillDoc) -> Path | None:
    named = folder / Path(doc.documents or DOCUMENTS).expanduser()
    return named if doc.documents or named.is_dir() else None


def search_tool(skill: str, documents: Path, description: str) -> "BaseTool":
    from skillgraph.retrieval.documents import document_files
    from skillgraph.tools.rag import make_rag_tool

    document_files(documents)  # says so now if it is no folder
    about = f"Search the documents: {description}"
    return make_rag_tool(documents, about, name=tool_name("search_{}", skill))
