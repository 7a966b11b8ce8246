"""The tool that runs one of a trusted skill's scripts. It is no sandbox: see docs/skills.md."""

import os
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from langchain_core.tools import BaseTool

from skillgraph.files.giving import GIVEN, give_file
from skillgraph.memory.files import ThreadFiles, check_size
from skillgraph.models.embedded.server import kill_with_children
from skillgraph.settings import environment, settings
from skillgraph.skills.errors import SkillError
from skillgraph.skills.scripts.dependencies import (
    INSTALL_SECONDS,
    bare_environment,
    python_with,
    requirements,
)
from skillgraph.skills.scripts.trust import is_trusted, own_files
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.base import approval_tool
from skillgraph.tools.workspace import Workspace, WorkspaceError

MAX_OUTPUT_BYTES = 1_000_000
SHOWN_BYTES = 8_000
MAX_FILES_MADE = 20

_LAUNCHERS = (["python"], ["python3"], ["uv", "run"], ["bash"], ["sh"], ["node"])
_SHELL_WORDS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>&1"}


def script_tool(name: str, folder: Path, scripts: Sequence[str], keys: Sequence[str]) -> BaseTool:
    def run(command: str) -> str:
        if not is_trusted(folder):
            raise SkillError(
                "The skill is no longer trusted, or its files have changed, so nothing was run. "
                f"The user can run: skillgraph skills trust {folder.name}"
            )
        script, arguments = _parsed(command, scripts)
        python = python_with(requirements(folder, scripts), folder)
        program = _program(script, python)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            (work := Path(scratch, "work")).mkdir()
            given = dict(_inputs(arguments, folder))
            for path, data in given.items():
                (work / path).parent.mkdir(parents=True, exist_ok=True)
                (work / path).write_bytes(data)
            variables = bare_environment() | {key: environment().get(key, "") for key in keys}
            variables |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch)
            variables |= {
                "PATH": os.pathsep.join([str(python.parent), variables.get("PATH", os.defpath)]),
                "PYTHONPATH": str(folder),
                "PYTHONUTF8": "1",
                "PYTHONDONTWRITEBYTECODE": "1",
            }
            output, fault = _execute([program, str(folder / script), *arguments], work, variables)
            output = output.replace(f"{folder}{os.sep}", "").replace(f"{work}{os.sep}", "")
            for secret in (variables[key] for key in keys if len(variables[key]) > 7):
                output = output.replace(secret, "[key]")
            if fault:
                raise SkillError(f"{script} {fault}.\n{output}".strip())
            return "\n".join(filter(None, [output, *_hand_over(work, given)])) or "It ran silently."

    run.__name__ = name
    run.__doc__ = (
        f"Run one of these scripts: {', '.join(scripts[:20])}. `command` is its path and then its "
        "arguments, with no pipes or redirection."
    )
    tool = approval_tool(run)
    seconds = settings().script_seconds + INSTALL_SECONDS
    tool.metadata = {**(tool.metadata or {}), "timeout_seconds": seconds}
    return tool


def _parsed(command: str, scripts: Sequence[str]) -> tuple[str, list[str]]:
    """The user approves these very words, so nothing is expanded, guessed or left out."""
    try:
        words = shlex.split(command.replace("\\\n", " "))
    except ValueError as error:
        raise SkillError(f"The command cannot be read: {error}.") from None
    if shell := _SHELL_WORDS.intersection(words):
        raise SkillError(f"There is no shell, so {min(shell)} cannot be used. Run one script.")
    for launcher in _LAUNCHERS:
        if words[: len(launcher)] == launcher:
            words = words[len(launcher) :]
            break
    script = words[0].removeprefix("./") if words else ""
    if script not in scripts:
        raise SkillError(
            f"{script[:80]!r} is not a script. Start with one of: {', '.join(scripts)}"
        )
    return script, words[1:]


def _program(script: str, python: Path) -> str:
    if script.endswith(".py"):
        return str(python)
    name = "bash" if script.endswith(".sh") else "node"
    if not (found := shutil.which(name)):
        raise SkillError(f"{script} needs {name}, which is not installed.")
    return found


def _inputs(arguments: Sequence[str], folder: Path) -> Iterator[tuple[str, bytes]]:
    """Copies of the files that the arguments name: the thread's, the workspace's or the skill's."""
    files = ThreadFiles.current()
    in_thread = files.digests() if files else {}
    for word in {part for argument in arguments for part in (argument, argument.partition("=")[2])}:
        word = word.removeprefix("./")
        if files and word in in_thread:
            yield word, files.read(word)
        elif word and not Path(word).is_absolute() and ".." not in Path(word).parts:
            for place in (Workspace.current(), Workspace(folder.resolve())):
                with suppress(WorkspaceError, OSError):
                    if (file := place.locate(word)).is_file():
                        check_size(word, file.stat().st_size)
                        yield word, file.read_bytes()
                        break


def _execute(command: list[str], work: Path, variables: dict[str, str]) -> tuple[str, str]:
    """What it printed, and what went wrong."""
    seconds = settings().script_seconds
    deadline, fault = time.monotonic() + seconds, ""
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            command,
            cwd=work,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        while not fault and process.poll() is None:
            time.sleep(0.02)
            if time.monotonic() > deadline:
                fault = f"was stopped after {seconds:g} s (SKILLGRAPH_SCRIPT_SECONDS)"
            elif os.fstat(log.fileno()).st_size > MAX_OUTPUT_BYTES:
                fault = f"was stopped for printing over {MAX_OUTPUT_BYTES:,} bytes"
        if fault:
            kill_with_children(process.pid)
        with suppress(OSError, AttributeError):  # what it left running. Windows has no groups
            os.killpg(process.pid, signal.SIGKILL)
        if process.wait() and not fault:
            fault = f"failed with status {process.returncode}"
        log.seek(0)
        data = log.read(MAX_OUTPUT_BYTES)
    if (cut := len(data) - SHOWN_BYTES) > 0:
        data = b"%s\n[%d bytes cut]\n%s" % (
            data[: SHOWN_BYTES // 2],
            cut,
            data[-SHOWN_BYTES // 2 :],
        )
    return data.decode(errors="replace").strip(), fault


def _hand_over(work: Path, given: dict[str, bytes]) -> Iterator[str]:
    """Give the user each file that is new or changed."""
    room = MAX_FILES_MADE
    for file in own_files(work):
        name = file.relative_to(work).as_posix()
        if file.is_symlink() or not file.is_file():
            continue
        try:
            check_size(name, file.stat().st_size)
            if given.get(name) == (data := file.read_bytes()):
                continue
            if (room := room - 1) < 0:
                yield f"It made over {MAX_FILES_MADE} files, and the others were not kept."
                return
            yield f"{GIVEN}{give_file(name, data).name}"
        except UnreadableFile as error:
            yield f"{name} was not kept. {error}"
