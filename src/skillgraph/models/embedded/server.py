"""Find, start and stop the one model server that a user's kernels share."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

import psutil
from filelock import FileLock

from skillgraph.models.errors import ModelError
from skillgraph.settings import child_environment, settings

CONTEXT_TOKENS = 8192
START_SECONDS = 300


@dataclass(frozen=True)
class Server:
    """What a running server tells its clients, through a file that only its user can read."""

    pid: int
    started: float
    url: str
    token: str = field(repr=False)
    gguf: str
    context_tokens: int

    def process(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            # After a reboot, the same id may belong to another program.
            same = abs(process.create_time() - self.started) < 2
            if same and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None

    def announce(self) -> None:
        draft = server_folder() / "server.part"
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(server_folder() / "server.json")


def server_folder() -> Path:
    return settings().cache_dir / "server"


def context_tokens() -> int:
    return settings().context_tokens or CONTEXT_TOKENS


def running_server() -> Server | None:
    try:
        server = Server(**json.loads((server_folder() / "server.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return server if server.process() else None


def stop_server() -> bool:
    """Stop the server, and say whether one was running."""
    server = running_server()
    if server is None:
        return False
    with suppress(psutil.NoSuchProcess):
        if process := server.process():
            process.kill()  # it holds nothing worth saving
    while server.process():
        time.sleep(0.05)
    return True


def _spawn(gguf: Path, log: Path) -> "subprocess.Popen[bytes]":
    # Threads that spin while they wait slow to a crawl beside a busy kernel or browser.
    environment = {"GOMP_SPINCOUNT": "3000", **child_environment()}
    environment["SKILLGRAPH_CACHE"] = str(settings().cache_dir)
    detached = 0
    if sys.platform == "win32":
        detached = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    with log.open("wb") as output:
        # Its own session, so that it outlives this kernel and ignores this terminal's Ctrl-C.
        return subprocess.Popen(
            [sys.executable, "-m", "skillgraph.models.embedded.serve", os.fspath(gguf)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=log.parent,
            env=environment,
            start_new_session=True,
            creationflags=detached,
        )


def ensure_server(gguf: Path) -> Server:
    """The server for `gguf`, started if need be."""
    server_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    # One kernel at a time: a spare server would take over as soon as the first was stopped.
    with FileLock(server_folder() / "start.lock"):
        if server := running_server():
            if (server.gguf, server.context_tokens) == (str(gguf), context_tokens()):
                return server
            stop_server()
        return _start(gguf)


def _start(gguf: Path) -> Server:
    log = server_folder() / "server.log"
    child = _spawn(gguf, log)
    deadline = time.monotonic() + START_SECONDS
    while True:
        given_up = child.poll() is not None or time.monotonic() > deadline
        if server := running_server():
            return server
        if given_up:
            child.kill()
            raise ModelError(
                f"The embedded model did not start: {gguf} may be damaged, or memory short. "
                f"{log} has the details. `skillgraph model remove`, then `fetch`, gets a new copy."
            )
        time.sleep(0.1)
