"""The tools that read and search a thread's documents."""

from collections.abc import Sequence

from skillgraph.files.giving import attached_file
from skillgraph.files.intake import kind_of
from skillgraph.files.prepared import attached, prepared
from skillgraph.retrieval.documents import packed_text
from skillgraph.retrieval.passages import PassageIndex
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.files import page_of
from skillgraph.tools.rag import findings

_PASSAGES = 4


@read_only_tool
def read_attachment(name: str = "", page: int = 1) -> str:
    """Read an attached file from its start. With no name, the latest one."""
    name = name or next(reversed(attached("document") or attached("table")), "")
    data = attached_file(name)
    if kind_of(name) == "image":
        raise UnreadableFile(f"{name} is an image, and has no text to read.")
    return page_of(packed_text(data, name), page) or f"{name} has no text."


@read_only_tool
def search_attachments(question: str) -> str:
    """Find the passages of the attached documents that answer a question."""
    return findings(prepared("document", _index), question, _PASSAGES)


def _index(files: Sequence[tuple[str, bytes]]) -> PassageIndex:
    return PassageIndex(files=files)
