"""Find, start and stop the one model server that a user's programs share."""

import json
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

import httpx2
import psutil
from filelock import AsyncFileLock, FileLock, Timeout

from skillgraph.models.errors import ModelError
from skillgraph.settings import child_environment, settings
from skillgraph.support.processes import kill_with_children

CONTEXT_TOKENS = 8192
START_SECONDS = 300
CPU_BATCH = 64  # tokens read at a time; progress is seen, and a request stopped, between batches
# On Windows the server gets a hidden console of its own, which its children share.
_WINDOWS_FLAGS = ("CREATE_NO_WINDOW", "CREATE_NEW_PROCESS_GROUP")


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

    def client(self, timeout: float | None = None) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(
            base_url=self.url,
            headers={"authorization": f"Bearer {self.token}"},
            timeout=timeout,
            limits=httpx2.Limits(max_keepalive_connections=0),
            verify=False,  # it speaks plain HTTP on loopback, so there are no certificates to load
            trust_env=False,
        )

    @asynccontextmanager
    async def reserved(self, timeout: float | None = None) -> AsyncIterator[httpx2.AsyncClient]:
        """A client that has the server to itself, so that nobody else changes the cached prompt."""
        lock = AsyncFileLock(server_folder() / "request.lock", run_in_executor=False)
        await lock.acquire(timeout=timeout)
        try:
            async with self.client(timeout or None) as client:
                yield client
        finally:
            await lock.release()

    def announce(self) -> None:
        draft = server_folder() / "server.part"
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(asdict(self)), encoding="utf-8")
        draft.replace(server_folder() / "server.json")


def server_folder() -> Path:
    folder = settings().cache_dir / "server"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def mark_asked() -> None:
    with suppress(OSError):
        (server_folder() / "last-asked").touch()


def last_asked() -> float:
    """When a request last arrived, in any program."""
    with suppress(FileNotFoundError):
        return (server_folder() / "last-asked").stat().st_mtime
    return 0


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


def stop_server() -> bool:
    """Stop the server, and say whether one was running."""
    while _is_starting():
        time.sleep(0.1)
    server = running_server()
    if server is None:
        return False
    kill_with_children(server.pid)
    while server.process():
        time.sleep(0.05)
    return True


def _spawn(gguf: Path) -> "subprocess.Popen[bytes]":
    environment = {
        # Threads that spin while they wait slow to a crawl beside a busy kernel or browser.
        "GOMP_SPINCOUNT": "3000",
        **{name: v for name, v in child_environment().items() if not name.startswith("LLAMA_")},
        # The server runs in another folder, where a relative path would mean something else.
        "SKILLGRAPH_CACHE": str(settings().cache_dir),
        "SKILLGRAPH_ENGINE": str(settings().engine or ""),
    }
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
            creationflags=sum(getattr(subprocess, flag, 0) for flag in _WINDOWS_FLAGS),
        )


def ensure_server(gguf: Path) -> Server:
    """The server for `gguf`, started if need be."""
    # One program at a time: a spare server would take over as soon as the first was stopped.
    with FileLock(server_folder() / "start.lock"):
        while _is_starting():
            time.sleep(0.1)
        if server := running_server():
            if server.runs(gguf):
                return server
            stop_server()
        return _start(gguf)


def _start(gguf: Path) -> Server:
    if (engine := settings().engine) and not engine.is_file():
        raise ModelError(f"SKILLGRAPH_ENGINE is {engine}, which is not a file. Mend or unset it.")
    child = _spawn(gguf)
    deadline = time.monotonic() + START_SECONDS
    while True:
        given_up = child.poll() is not None or time.monotonic() > deadline
        if server := running_server():
            return server
        if given_up:
            if child.poll() is None:
                kill_with_children(child.pid)
            advice = (
                f"Unset SKILLGRAPH_ENGINE to run it without {engine}."
                if engine
                else "`skillgraph model remove`, then `fetch`, gets a new copy."
            )
            raise ModelError(
                f"The local model did not start: {gguf} may be damaged, or memory short. "
                f"{server_folder() / 'server.log'} has the details. {advice}"
            )
        time.sleep(0.1)
