"""What a tool calls to read the thread's files, or to add one for the user."""

import re
import unicodedata
from pathlib import PureWindowsPath

from langgraph.config import get_stream_writer

from skillgraph.events import File, FileMade
from skillgraph.memory.files import ThreadFiles
from skillgraph.support.textfiles import UnreadableFile

MAX_NAME_BYTES = 150
GIVEN = "Created and saved for the user: "  # how a tool tells the model of a file that it made

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def give_file(name: str, content: str | bytes) -> File:
    """Hand the user a file. It joins `turn.files`, under a new name if this one is taken."""
    data = content.encode() if isinstance(content, str) else content
    [file] = thread_files().add([(safe_name(name), data)])
    get_stream_writer()(FileMade(file))
    return file


def attached_file(name: str) -> bytes:
    """One of the running thread's files."""
    return thread_files().read(name)


def thread_files() -> ThreadFiles:
    if (files := ThreadFiles.current()) is None:
        raise UnreadableFile("Files need a thread and a store. Run the graph in an AgentRunner.")
    return files


def safe_name(name: str) -> str:
    """A name that is one visible file on any system, wherever it is saved."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))[-1]
    usable = "".join(c if c.isprintable() and c not in '<>:"|?*' else "_" for c in last)
    path = PureWindowsPath(usable.strip(". ") or "file")
    suffix = path.suffix[:10]
    stem = path.stem.encode()[: MAX_NAME_BYTES - len(suffix.encode())].decode(errors="ignore")
    name = f"{stem}{suffix}".rstrip(". ")
    return f"_{name}" if _DEVICE.match(name) else name
