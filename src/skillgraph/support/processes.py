"""Run a child process to its end, within limits."""

import os
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import psutil

MAX_LOG_BYTES = 1_000_000
_POLL_SECONDS = 0.05

Watcher = Callable[[list[psutil.Process]], str]
"""Is given a running process and its descendants. Returns the reason to stop them, or ""."""


@dataclass(frozen=True)
class Finished:
    status: int
    stdout: bytes
    stderr: str
    stopped: str
    """The limit at which it was killed, such as "after 60 s". Empty if it ended by itself."""

    @property
    def ok(self) -> bool:
        return self.status == 0 and not self.stopped


def run_process(
    command: Sequence[str | Path],
    *,
    seconds: float,
    stdin: bytes = b"",
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    watch: Watcher | None = None,
) -> Finished:
    """Like `subprocess.run`, which leaves grandchildren running and limits nothing but time."""
    # With files in place of pipes, neither side can block the other.
    with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as log:
        given.write(stdin)
        given.seek(0)
        deadline, stopped = time.monotonic() + seconds, ""
        process = subprocess.Popen(command, stdin=given, stdout=out, stderr=log, cwd=cwd, env=env)
        try:
            while not stopped and not _ends_soon(process):
                if time.monotonic() > deadline:
                    stopped = f"after {seconds:g} s"
                elif os.fstat(log.fileno()).st_size > MAX_LOG_BYTES:
                    stopped = f"for printing over {MAX_LOG_BYTES:,} bytes"
                elif watch:
                    stopped = watch(_with_descendants(process.pid))
        finally:
            if process.poll() is None:
                kill_with_children(process.pid)
        status = process.wait()
        out.seek(0)
        log.seek(0)
        return Finished(
            status, out.read(), log.read(MAX_LOG_BYTES).decode(errors="replace"), stopped
        )


def kill_with_children(pid: int) -> None:
    """A process may end itself in this way, and is then the last to go."""
    for process in sorted(_with_descendants(pid), key=lambda each: each.pid == os.getpid()):
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _ends_soon(process: "subprocess.Popen[bytes]") -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(_POLL_SECONDS)
    return process.returncode is not None


def _with_descendants(pid: int) -> list[psutil.Process]:
    try:
        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.NoSuchProcess:
        return []
