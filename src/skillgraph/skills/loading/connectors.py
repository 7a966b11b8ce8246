"""Tools that a SKILL.md gets with no code: from an OpenAPI file, and from a folder of documents."""

import re
import sys
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from skillgraph.settings import environment
from skillgraph.skills.skill import SkillDoc

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from skillgraph.tools.mcp import McpServer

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

    return [*filter(None, [doc.api_key]), *variables_in(doc.api_url)]


def api_server(skill: str, file: Path, doc: SkillDoc) -> "McpServer":
    from skillgraph.tools.mcp import McpServer
    from skillgraph.tools.mcp.variables import expand, variables_in

    values = environment()
    others = [key for key in doc.required_keys if key not in variables_in(doc.api_url)]
    key = doc.api_key or (others[0] if len(others) == 1 else "")
    return McpServer(
        skill,
        command=sys.executable,
        args=["-m", "skillgraph.servers.openapi", str(file), *doc.api_operations],
        env={"OPENAPI_URL": expand(doc.api_url, values), "OPENAPI_KEY": values.get(key, "")},
    )


def documents_folder(folder: Path, doc: SkillDoc) -> Path | None:
    named = folder / Path(doc.documents or DOCUMENTS).expanduser()
    return named if doc.documents or named.is_dir() else None


def search_tool(skill: str, documents: Path, description: str) -> "BaseTool":
    from skillgraph.retrieval.documents import document_files
    from skillgraph.tools.rag import make_rag_tool

    document_files(documents)  # says so now if it is no folder
    about = f"Search the documents: {description[:300]}"
    return make_rag_tool(documents, about, name=tool_name("search_{}", skill))
