"""Run a command on the thread's working folder, keep what it changed, and tell the model."""

import io
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from zipfile import BadZipFile, ZipFile

from langchain_core.tools import BaseTool

from skillgraph import sandbox
from skillgraph.files.folder_tools import folder_tool, is_usable
from skillgraph.files.giving import give_changed
from skillgraph.memory.files import MAX_FILE_BYTES, Folder, ThreadFiles
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.keys import Mask

SHOWN_CHARACTERS = 8_000
OWN_TIME_LIMIT = {"timeout_seconds": math.inf}  # the sandbox and uv each have one

Command = Callable[[Mapping[str, bytes]], sandbox.CommandResult]


def command_tool(packages: Sequence[str] = ()) -> BaseTool:
    def run_in_sandbox(command: str) -> str:
        """Run a bash command in the working folder. It has Python, and no network."""
        return run_in_folder(partial(sandbox.run, command, packages=packages))

    if packages:
        run_in_sandbox.__doc__ = f"{run_in_sandbox.__doc__} Installed: {', '.join(packages)}."
    tool = folder_tool(run_in_sandbox)
    tool.metadata = {**(tool.metadata or {}), **OWN_TIME_LIMIT}
    return tool


def run_in_folder(command: Command, keys: Sequence[str] = ()) -> str:
    """`keys` are the secrets that the command has, and that neither model nor user may get."""
    folder = files.folder if (files := ThreadFiles.current()) else None
    if folder and not folder.exists():
        folder.update({})
    before = folder.contents() if folder else {}
    result = command(before)
    mask = Mask(keys)
    notes = [_shortened(mask(result.output))]
    if result.files != before:
        # The user may have stopped the turn and deleted the thread while the command ran.
        if folder and folder.exists():
            notes += _keep(folder, before, result.files, mask if keys else None)
        else:
            notes.append("Its files were not kept, since there is no thread to keep them in.")
    report = mask("\n".join(filter(None, notes)))
    if result.error:
        raise sandbox.SandboxError(f"The command {result.error}.\n{report}".strip())
    return report or "It ran, and printed nothing."


def _keep(
    folder: Folder, before: Mapping[str, bytes], after: Mapping[str, bytes], mask: Mask | None
) -> Iterator[str]:
    """Only the differences are saved, so that two commands at once do not undo each other."""
    changed, refused = {}, []
    for path, data in after.items():
        if data == before.get(path):
            continue
        if mask:
            with suppress(UnicodeDecodeError):
                data = mask(data.decode()).encode()
        if not is_usable(path):
            refused.append(f"{path[:80]!a} was not kept: its name cannot be stored.")
        elif len(data) > MAX_FILE_BYTES:
            refused.append(f"{path} was not kept: it has over {MAX_FILE_BYTES:,} bytes.")
        elif mask and (mask.finds(path) or _holds_key(data, mask)):
            refused.append(f"{path} was not kept: it holds a key.")
        else:
            changed[path] = data
    yield from refused[:10]
    try:
        # A refused file may be an old one under a new name, so then nothing is removed.
        folder.update(changed, removed=() if refused else before.keys() - after.keys())
    except UnreadableFile as error:
        raise sandbox.SandboxError(f"None of the command's changes were kept. {error}") from error
    yield give_changed(changed)


def _holds_key(data: bytes, mask: Mask) -> bool:
    """Office files are ZIP files, so those are looked into."""
    with suppress(BadZipFile, RuntimeError), ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            with archive.open(member) as content:
                if mask.finds(content.read(MAX_FILE_BYTES).decode("latin-1")):
                    return True
    return mask.finds(data.decode("latin-1"))


def _shortened(output: str) -> str:
    if (cut := len(output) - SHOWN_CHARACTERS) <= 0:
        return output
    half = SHOWN_CHARACTERS // 2
    return f"{output[:half]}\n[{cut:,} characters cut]\n{output[-half:]}"
