"""The server process: an engine behind our routes, on loopback, until it has been idle a while."""

import asyncio
import os
import secrets
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import uvicorn
from filelock import FileLock, Timeout

from skillgraph.models.embedded.engine import WHEEL, Engine, Running
from skillgraph.models.embedded.routes import Routes
from skillgraph.models.embedded.scheduler import Scheduler
from skillgraph.models.embedded.server import Server, running_server, server_folder
from skillgraph.models.embedded.tuning import chosen_engine
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings


def _start_engine(gguf: Path, stack: ExitStack) -> Running:
    engine = chosen_engine()
    try:
        return stack.enter_context(engine.running(gguf))
    except ModelError as error:
        if engine.program == WHEEL:
            raise
        print(f"{error} Falling back to the wheel.", flush=True)
        return stack.enter_context(Engine().running(gguf))


async def _answer_until_idle(running: Running, gguf: Path) -> None:
    scheduler, token = Scheduler(running, gguf), secrets.token_urlsafe(32)
    listener = socket.create_server(("127.0.0.1", 0))
    config = uvicorn.Config(
        Routes(scheduler, token), lifespan="off", ws="none", log_level="warning"
    )
    answering = asyncio.create_task(uvicorn.Server(config).serve([listener]))
    me, url = psutil.Process(), f"http://127.0.0.1:{listener.getsockname()[1]}"
    Server(me.pid, me.create_time(), url, token, str(gguf), running.context).announce()
    limit = 60 * settings().idle_minutes
    while (
        scheduler.idle_seconds < limit and running.process.poll() is None and not answering.done()
    ):
        if not await scheduler.warm_up():
            await asyncio.sleep(0.25)
    (server_folder() / "server.json").unlink(missing_ok=True)
    os._exit(0)  # at once, so that a request that comes now is cut off and sent again


def serve(gguf: Path) -> None:
    only_server = FileLock(server_folder() / "server.lock")
    while not only_server.is_locked:
        try:
            only_server.acquire(timeout=0.2)
        except Timeout:
            if running_server():
                return
    (server_folder() / "server.log").write_bytes(b"")
    with ExitStack() as stack:
        asyncio.run(_answer_until_idle(_start_engine(gguf, stack), gguf))


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
