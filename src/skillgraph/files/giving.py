"""What a tool calls to read the thread's files, or to add one for the user."""

import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import PureWindowsPath
from zipfile import ZIP_DEFLATED, ZipFile

from langgraph.config import get_stream_writer

from skillgraph.events import File, FileMade
from skillgraph.memory.files import ThreadFiles
from skillgraph.support.textfiles import UnreadableFile

MAX_NAME_BYTES = 150
GIVEN = "Created and saved for the user: "  # how a tool tells the model of a file that it made

_SINGLY_FROM_THE_TOP = 20
_SINGLY_FROM_A_SUBFOLDER = 5
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def give_file(name: str, content: str | bytes, *, to_folder: bool = True) -> File:
    """Hand the user a file. It joins `turn.files`, under a new name if this one is taken."""
    data = content.encode() if isinstance(content, str) else content
    [file] = thread_files().add([(safe_name(name), data)], to_folder=to_folder)
    get_stream_writer()(FileMade(file))
    return file


def give_changed(files: Mapping[str, bytes]) -> str:
    """Hand the user these files of the working folder, and return what to tell the model."""
    given, notes = [], []
    for path, data in _downloads(files):
        try:
            name = give_file(path, data, to_folder=False).name
            given.append(path if name == path else f"{path} (as {name})")
        except UnreadableFile as error:
            notes.append(f"The user cannot download {path}. {error}")
    return "\n".join([*([f"The user can download: {', '.join(given)}"] if given else []), *notes])


def _downloads(files: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Many files of one folder, such as an unpacked Word file's, become one ZIP file."""
    groups: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, data in files.items():
        if not (path.endswith("/") or path.startswith(".")):
            groups[path.split("/")[0] if "/" in path else ""][path] = data
    for folder, group in sorted(groups.items()):
        if len(group) <= (_SINGLY_FROM_A_SUBFOLDER if folder else _SINGLY_FROM_THE_TOP):
            yield from group.items()
            continue
        with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, data in group.items():
                archive.writestr(path, data)
        yield f"{folder or 'files'}.zip", buffer.getvalue()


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
