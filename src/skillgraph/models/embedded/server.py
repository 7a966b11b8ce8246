"""Find, start and stop the one model server that a user's kernels share."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import psutil
from filelock import FileLock, Timeout

from skillgraph.models.embedded.host import NO_WINDOW
from skillgraph.models.errors import ModelError
from skillgraph.settings import child_environment, settings

CONTEXT_TOKENS = 8192
START_SECONDS = 300
_SAVE_SECONDS = 3
REQUEST_ID = "x-request-id"  # the header by which a client asks how far its prompt has been read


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

    def runs(self, gguf: Path) -> bool:
        return (self.gguf, self.context_tokens) == (str(gguf), context_tokens())

    def get(self, path: str, request_id: str = "", timeout: float = 10) -> Any:
        """The answer of one of the server's own routes, or None. An older server has none."""
        import httpx2

        headers = {"authorization": f"Bearer {self.token}", REQUEST_ID: request_id}
        with suppress(httpx2.HTTPError):
            answer = httpx2.get(
                self.url + path, headers=headers, timeout=timeout, verify=False, trust_env=False
            )
            return answer.raise_for_status().json()
        return None

    def announce(self) -> None:
        draft = server_folder() / "server.part"
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(server_folder() / "server.json")


def server_folder() -> Path:
    folder = settings().cache_dir / "server"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def prompts_folder() -> Path:
    folder = server_folder() / "prompts"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def warm_up_folder() -> Path:
    """Where clients leave requests whose heads the server should read when it has time."""
    folder = server_folder() / "warm-up"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def context_tokens() -> int:
    return settings().context_tokens or CONTEXT_TOKENS


def running_server() -> Server | None:
    try:
        server = Server(**json.loads((server_folder() / "server.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return server if server.process() else None


def _is_starting() -> bool:
    try:
        with FileLock(server_folder() / "server.lock", timeout=0):
            return False
    except Timeout:
        return running_server() is None


def kill_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in [parent, *parent.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def stop_server() -> bool:
    """Stop the server, and say whether one was running."""
    while _is_starting():
        time.sleep(0.1)
    server = running_server()
    if server is None:
        return False
    server.get("/saved", timeout=_SAVE_SECONDS)
    kill_with_children(server.pid)
    while server.process():
        time.sleep(0.05)
    return True


def forget_prompts() -> int:
    """Stop the server and delete its prompt cache. Returns the bytes freed."""
    stop_server()
    size = sum(file.stat().st_size for file in prompts_folder().iterdir())
    shutil.rmtree(prompts_folder())
    shutil.rmtree(warm_up_folder())
    return size


def _spawn(gguf: Path) -> "subprocess.Popen[bytes]":
    environment = {**child_environment(), "SKILLGRAPH_CACHE": str(settings().cache_dir)}
    if engine := settings().engine:
        environment["SKILLGRAPH_ENGINE"] = engine  # the server runs in another folder
    with (server_folder() / "server.log").open("ab") as output:
        # Its own session, so that it outlives this kernel and ignores this terminal's Ctrl-C.
        return subprocess.Popen(
            [sys.executable, "-m", "skillgraph.models.embedded.serve", os.fspath(gguf)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=server_folder(),
            env=environment,
            start_new_session=True,
            creationflags=NO_WINDOW | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )


def start_early(gguf: Path) -> None:
    """Have a server started, without waiting for it. One that runs is left as it is."""
    if not running_server() and not _is_starting():
        threading.Thread(target=_spawn(gguf).wait, daemon=True).start()


def ensure_server(gguf: Path) -> Server:
    """The server for `gguf`, started if need be."""
    # One kernel at a time: a spare server would take over as soon as the first was stopped.
    with FileLock(server_folder() / "start.lock"):
        while _is_starting():
            time.sleep(0.1)
        if server := running_server():
            if server.runs(gguf):
                return server
            stop_server()
        return _start(gguf)


def _start(gguf: Path) -> Server:
    child = _spawn(gguf)
    deadline = time.monotonic() + START_SECONDS
    while True:
        given_up = child.poll() is not None or time.monotonic() > deadline
        if server := running_server():
            return server
        if given_up:
            child.kill()
            raise ModelError(
                f"The embedded model did not start: {gguf} may be damaged, or memory short. "
                f"{server_folder() / 'server.log'} has the details. `skillgraph model remove`, "
                "then `fetch`, gets a new copy."
            )
        time.sleep(0.1)
