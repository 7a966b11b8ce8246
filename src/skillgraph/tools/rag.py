"""Retrieval as a tool: the passages that bear on a question, each with its source."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path

from langchain_core.tools import BaseTool

from skillgraph.retrieval import unread
from skillgraph.retrieval.documents import ECONOMY, folder_stamp
from skillgraph.retrieval.passages import PassageIndex
from skillgraph.tools.base import read_only_tool

logger = logging.getLogger(__name__)

NO_MATCH = (
    "No passage matched these words. The documents may still cover it in other words, or in "
    "another language."
)
_MAX_NAMED = 20


def make_rag_tool(
    folder: str | Path | Sequence[str | Path], description: str, k: int = 3, name: str = "rag_tool"
) -> BaseTool:
    """A tool that searches a folder, or a list of folders, of documents.

    The model chooses the tool by `description`, so say what the documents are about. The folder
    is indexed on the first call, and again when a file changes. An agent's second such tool needs
    a `name` of its own.
    """
    named = [folder] if isinstance(folder, str | Path) else folder
    paths = [Path(path).expanduser().absolute() for path in named]
    lock = threading.Lock()
    latest: tuple[object, PassageIndex] | None = None

    def current_index() -> PassageIndex:
        nonlocal latest
        with lock:
            stamp = [folder_stamp(path) for path in paths]
            if latest is None or latest[0] != stamp:
                latest = stamp, PassageIndex(*paths)
                for problem in latest[1].problems:
                    logger.warning("Skipped: %s", problem)
            return latest[1]

    @read_only_tool
    def rag_tool(question: str) -> str:
        """Search the documents."""
        return findings(current_index(), question, k)

    rag_tool.name, rag_tool.description = name, description
    return rag_tool


def findings(index: PassageIndex, question: str, k: int) -> str:
    lines = [f"[{found.source}] {found.text}" for found in index.search(question, k)]
    lines = lines or [NO_MATCH]
    if named := index.skipped[:_MAX_NAMED]:
        more = len(index.skipped) - len(named)
        rest = f", and {more} more" if more else ""
        lines.append(f"These could not be read, and were not searched: {', '.join(named)}{rest}.")
        unread.caution(lines[-1])
    return "\n".join(lines)


rag_tool = make_rag_tool(ECONOMY, "Look up US GDP, growth and recessions in our documents.")
