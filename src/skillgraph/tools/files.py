"""Read, write and list files, inside a workspace."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches, unified_diff
from pathlib import Path

from langchain_core.tools import BaseTool

from skillgraph.retrieval.documents import PACKED, document_text, size_limit
from skillgraph.services.base import shorten
from skillgraph.support.textfiles import UnreadableFile, read_text, write_atomically
from skillgraph.tools.base import approval_tool, read_only_tool
from skillgraph.tools.workspace import Workspace, WorkspaceError

MAX_WRITE_BYTES = 1_000_000
PAGE_CHARACTERS = 4_000
PAGE_ENTRIES = 100
MAX_COMPARED_LINES = 2_000


def file_tools(
    workspace: str | Path | None = None,
    skill_folders: Callable[[], Iterable[Path]] = tuple,
    on_write: Callable[[str, str], object] | None = None,
) -> list[BaseTool]:
    """`read_file`, `write_file` and `list_dir`.

    They work in the running turn's workspace, else in `workspace`, else in the one in the
    settings. Nothing is written into the folders that `skill_folders()` names. `on_write` is
    given the path and the content of each file that was written.
    """

    def read_file(path: str, page: int = 1) -> str:
        """Read a text file."""
        with _reporting("read", path):
            return _read(Workspace.current(workspace), path, page)

    def write_file(path: str, content: str) -> str:
        """Create or replace a text file."""
        with _reporting("write", path):
            result = _write(Workspace.current(workspace), path, content, skill_folders())
        if on_write:
            on_write(path, content)
        return result

    def list_dir(path: str = ".", page: int = 1) -> str:
        """List the files in a folder. "." is the current folder."""
        with _reporting("list", path):
            return _list(Workspace.current(workspace), path, page)

    def preview(path: str, content: str) -> str:
        with _reporting("read", path):
            return _difference(Workspace.current(workspace), path, content)

    writing = approval_tool(write_file)
    writing.metadata = {**(writing.metadata or {}), "preview": preview}
    return [read_only_tool(read_file), writing, read_only_tool(list_dir)]


@contextmanager
def _reporting(action: str, path: str) -> Iterator[None]:
    """The system's own messages name the absolute path, which is not the model's business."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "it is not valid text"
        raise WorkspaceError(f"Cannot {action} {shorten(path, 80)!r}: {cause}.") from error


def _existing(workspace: Workspace, path: str) -> Path:
    found = workspace.locate(path)
    if found.exists():
        return found
    siblings = sorted(p.name for p in found.parent.iterdir()) if found.parent.is_dir() else []
    # Users and models leave out the folder.
    nested = (found.parent / name / found.name for name in siblings)
    below = [workspace.name(p) for p in nested if _may_be_suggested(workspace, p)]
    close = below or get_close_matches(found.name, siblings, n=1)
    hint = f"Did you mean {close[0]!r}?" if close else "Create it only if the user said to."
    raise WorkspaceError(f"{workspace.name(found)!r} does not exist. {hint}")


def _may_be_suggested(workspace: Workspace, path: Path) -> bool:
    is_file = os.path.isfile(path)  # noqa: PTH113 - pathlib raises at a folder that is closed
    return is_file and not path.parent.is_symlink() and not workspace.is_secret(path)


def _read(workspace: Workspace, path: str, page: int) -> str:
    file = _existing(workspace, path)
    name = workspace.name(file)
    if not file.is_file():
        raise WorkspaceError(f"{name!r} is not a file. For a folder, use list_dir.")
    size, limit = file.stat().st_size, size_limit(name)
    if size > limit:
        raise WorkspaceError(
            f"{name!r} is {_size(size)}, over the limit of {_size(limit)}. "
            "Save the part that you need as a smaller file."
        )
    try:
        return page_of_file(file.read_bytes(), name, page)
    except UnreadableFile:
        if file.suffix.lower() in PACKED:
            raise
        raise WorkspaceError(
            f"{name!r} is a binary file of {_size(size)}. Only text can be read."
        ) from None


def page_of_file(data: bytes, name: str, page: int) -> str:
    """A page of any text, PDF or Office file, wherever it is kept."""
    if not data:
        return f"{name!r} is empty."
    return page_of(document_text(data, name), page) or f"{name!r} has no text."


def page_of(text: str, page: int) -> str:
    part, footer = _page(len(text), PAGE_CHARACTERS, page)
    return text[part] + footer


def _write(workspace: Workspace, path: str, content: str, skill_folders: Iterable[Path]) -> str:
    file = workspace.locate_for_writing(path, skill_folders)
    name, data, existed = workspace.name(file), content.encode(), file.exists()
    if path.endswith(("/", "\\")) or (existed and not file.is_file()):
        raise WorkspaceError(f"{name!r} is not a file. Give a file's name, like notes/todo.txt.")
    if len(data) > MAX_WRITE_BYTES:
        raise WorkspaceError(
            f"The content is {_size(len(data))}, over the limit of {_size(MAX_WRITE_BYTES)}. "
            "Split it into several files."
        )
    # Renaming over a read-only file would succeed, against its owner's wish.
    if existed and not file.stat().st_mode & 0o200:
        raise WorkspaceError(f"{name!r} is read-only. Choose another name.")
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, data)
    return f"{'Replaced' if existed else 'Created'} {name} ({_size(len(data))})."


def _difference(workspace: Workspace, path: str, content: str) -> str:
    file = workspace.locate(path)
    if not file.is_file():
        return ""
    notice = f"This replaces {workspace.name(file)}, which has {_size(file.stat().st_size)}."
    try:
        old = read_text(file, MAX_WRITE_BYTES)
    except UnreadableFile:
        return notice
    before, after = old.splitlines(), content.splitlines()
    if file.suffix.lower() in PACKED or max(len(before), len(after)) > MAX_COMPARED_LINES:
        return notice
    changes = list(unified_diff(before, after, lineterm=""))[2:]  # the first two name the files
    return "\n".join([notice, *changes])


def _list(workspace: Workspace, path: str, page: int) -> str:
    folder = _existing(workspace, path)
    if not folder.is_dir():
        raise WorkspaceError(f"{workspace.name(folder)!r} is a file. Use read_file.")
    entries = sorted(folder.iterdir(), key=lambda entry: (entry.name.casefold(), entry.name))
    part, footer = _page(len(entries), PAGE_ENTRIES, page)
    lines = [_entry(workspace, entry) for entry in entries[part]]
    return "\n".join(lines) + footer if lines else "The folder is empty."


def _entry(workspace: Workspace, entry: Path) -> str:
    name = entry.name if entry.name.isprintable() else ascii(entry.name)
    try:
        target = workspace.locate(workspace.name(entry))
        return f"{name}/" if target.is_dir() else f"{name} ({_size(target.stat().st_size)})"
    except (WorkspaceError, OSError):
        return f"{name} (no access)"


def _page(length: int, per_page: int, page: int) -> tuple[slice, str]:
    """The part to show, and the line that says what is left."""
    pages = max(1, math.ceil(length / per_page))
    if not 1 <= page <= pages:
        raise WorkspaceError(f"There is no page {page}. Use a page from 1 to {pages}.")
    more = f" Use page={page + 1} for more." if page < pages else ""
    footer = f"\n[Page {page} of {pages}.{more}]" if pages > 1 else ""
    return slice((page - 1) * per_page, page * per_page), footer


def _size(count: int) -> str:
    for unit, size in (("GB", 10**9), ("MB", 10**6), ("kB", 10**3)):
        if count >= size:
            return f"{round(count / size, 1):g} {unit}"
    return f"{count} bytes"
