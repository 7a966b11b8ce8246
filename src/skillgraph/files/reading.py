"""The tools that read and search a thread's documents."""

import threading

from cachetools import LRUCache, cached

from skillgraph.files.giving import attached_file, thread_files
from skillgraph.files.intake import kind_of
from skillgraph.retrieval.passages import PassageIndex
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.files import page_of_file
from skillgraph.tools.rag import findings

_PASSAGES = 4
_INDEXES_KEPT = 8


@read_only_tool
def read_attachment(name: str = "", page: int = 1) -> str:
    """Read an attached file from its start. With no name, the latest one."""
    name = name or next(reversed(_attached("document") or _attached("table")), "")
    data = attached_file(name)
    if kind_of(name) == "image":
        raise UnreadableFile(f"{name} is an image, and has no text to read.")
    return page_of_file(data, name, page)


@read_only_tool
def search_attachments(question: str) -> str:
    """Find the passages of the attached documents that answer a question."""
    if not (documents := _attached("document")):
        raise UnreadableFile("No document is attached to this conversation. Ask the user for one.")
    return findings(_index(tuple(documents.items())), question, _PASSAGES)


def _attached(kind: str) -> dict[str, str]:
    """The names of the thread's attachments of one kind, each with a hash of its content."""
    digests = thread_files().digests(attached_only=True)
    return {name: digest for name, digest in digests.items() if kind_of(name) == kind}


@cached(LRUCache(_INDEXES_KEPT), condition=threading.Condition())
def _index(documents: tuple[tuple[str, str], ...]) -> PassageIndex:
    """Kept by the files' names and hashes, so that the next question need not build it again."""
    return PassageIndex(files=[(name, attached_file(name)) for name, _ in documents])
