"""List, search, read, write and edit the files of a thread's working folder."""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatch

from langchain_core.tools import BaseTool

from skillgraph.files.giving import give_changed, thread_files
from skillgraph.retrieval.documents import document_text
from skillgraph.sandbox.bubblewrap import WORK
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.base import approval_tool, read_only_tool
from skillgraph.tools.files import page_of, page_of_file

_AROUND_A_MATCH = 100  # characters; a Word file's XML may be one line


def folder_tool(function: Callable[..., str]) -> BaseTool:
    """A tool that changes only the working folder, and so needs no approval."""
    tool = approval_tool(function)
    tool.metadata = {"needs_approval": False}
    return tool


def is_usable(path: str) -> bool:
    """Whether a store can keep this path, and Linux can make it again."""
    if not path.isprintable() or len(path) > 1_000:
        return False
    return all(len(part.encode()) <= 255 for part in path.split("/"))


@read_only_tool
def folder_list(pattern: str = "*", containing: str = "", page: int = 1) -> str:
    """List the working folder's files. With `containing`, find that text in them."""
    folder, pattern = thread_files().folder, _relative(pattern)
    files = [f for f in folder.all() if pattern == "." or _matches(f.name, pattern)]
    if containing:
        contents = folder.contents()
        lines = [line for f in files for line in _found(f.name, contents[f.name], containing)]
    else:
        lines = [f"{file.name} ({file.size:,} bytes)" for file in files]
    return page_of("\n".join(lines), page) or "Nothing was found."


@read_only_tool
def folder_read(path: str, page: int = 1) -> str:
    """Read a file of the working folder."""
    path = _relative(path)
    return page_of_file(thread_files().folder.read(path), path, page)


@folder_tool
def folder_write(path: str, content: str) -> str:
    """Create or replace a text file in the working folder."""
    if path.endswith("/") or (path := _relative(path)) == ".":
        raise UnreadableFile(f"{path!r} is a folder. Give a file's name, like notes/todo.txt.")
    return _save(path, content, "Wrote")


@folder_tool
def folder_edit(path: str, old: str, new: str, replace_all: bool = False) -> str:
    """Replace the exact text `old` in a file of the working folder."""
    folder, path = thread_files().folder, _relative(path)
    with folder.lock:
        try:
            text = folder.read(path).decode()
        except UnicodeDecodeError:
            raise UnreadableFile(f"{path} is not UTF-8 text. Change it with a command.") from None
        if "\r\n" in text and ("\n" not in old or old not in text):  # it is read with plain ones
            old, new = (part.replace("\r\n", "\n").replace("\n", "\r\n") for part in (old, new))
        if not old or not (count := text.count(old)):
            raise UnreadableFile(f"{path} does not have that text. Read it, and copy it exactly.")
        if count > 1 and not replace_all:
            raise UnreadableFile(
                f"{path} has that text {count} times. Give more around it, or set replace_all."
            )
        return _save(path, text.replace(old, new), "Edited")


FOLDER_TOOLS = (folder_list, folder_read, folder_write, folder_edit)


def _relative(path: str) -> str:
    found = posixpath.normpath(posixpath.join(WORK, path))
    if not (f"{found}/".startswith(f"{WORK}/") and is_usable(found)):
        raise UnreadableFile(
            f"{path[:80]!r} is not a path in the working folder. Give one like notes/todo.txt."
        )
    return posixpath.relpath(found, WORK)


def _matches(path: str, pattern: str) -> bool:
    pattern = pattern.replace("**/", "*")  # here one star already crosses folders
    return path == pattern or fnmatch(path, pattern) or path.startswith(f"{pattern}/")


def _found(path: str, data: bytes, wanted: str) -> Iterator[str]:
    with suppress(UnreadableFile):  # a picture, for example
        for number, line in enumerate(document_text(data, path).split("\n"), 1):
            if (at := line.lower().find(wanted.lower())) >= 0:
                start, end = max(at - _AROUND_A_MATCH, 0), at + len(wanted) + _AROUND_A_MATCH
                yield f"{path}:{number}: {line[start:end]}"


def _save(path: str, text: str, verb: str) -> str:
    files = {path: text.encode(errors="replace")}
    thread_files().folder.update(files)
    return f"{verb} {path}. {give_changed(files)}".strip()
