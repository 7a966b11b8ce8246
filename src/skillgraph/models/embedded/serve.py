"""The server process: llama.cpp on loopback, behind a token, until it has been idle a while."""

import os
import secrets
import sys
import time
from pathlib import Path

import psutil
import xllamacpp
from filelock import FileLock, Timeout

from skillgraph.models.embedded.server import Server, context_tokens, running_server, server_folder
from skillgraph.settings import settings

LONGEST_REPLY = 1024  # tokens; a small model can repeat itself without end


def _prompt_cache_mib() -> int:
    """A tenth of the memory, within bounds. The prompt for one set of skills takes about 40 MiB."""
    return min(max(psutil.virtual_memory().total // 10 // 2**20, 768), 2048)


def _parameters(gguf: Path, token: str) -> xllamacpp.CommonParams:
    params = xllamacpp.CommonParams()
    params.model.path = str(gguf)
    params.hostnames = ["127.0.0.1"]
    params.port = 0  # any free one: a port just closed cannot be bound again at once
    params.api_keys = [token]
    params.ui = False
    params.endpoint_metrics = True
    params.n_ctx = context_tokens()
    params.n_parallel = 1
    params.n_predict = LONGEST_REPLY
    params.n_batch = 256  # a cancelled request stops at the end of a batch
    params.cache_ram_mib = _prompt_cache_mib()
    # Otherwise, after small talk, llama.cpp builds on that short prompt and ignores its cache.
    params.slot_prompt_similarity = 0.0
    params.warmup = False
    threads = settings().threads or psutil.cpu_count(logical=False) or 2
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    if "smollm3" in gguf.name.lower():
        params.chat_template = Path(__file__).with_name("smollm3.jinja").read_text("utf-8")
    return params


def _wait_until_idle(llama: xllamacpp.Server, seconds: float) -> None:
    last_work, last_change = None, time.monotonic()
    while time.monotonic() - last_change < seconds:
        time.sleep(min(10, seconds / 4))
        metrics = llama.handle_metrics().splitlines()
        work = [line for line in metrics if "n_decode_total" in line]
        if work != last_work:
            last_work, last_change = work, time.monotonic()


def serve(gguf: Path) -> None:
    only_server = FileLock(server_folder() / "server.lock")
    while not only_server.is_locked:
        try:
            only_server.acquire(timeout=0.2)
        except Timeout:
            if running_server():
                return
    token = secrets.token_urlsafe(32)
    llama = xllamacpp.Server(_parameters(gguf, token))
    me = psutil.Process()
    url = llama.listening_address
    Server(me.pid, me.create_time(), url, token, str(gguf), context_tokens()).announce()
    _wait_until_idle(llama, 60 * settings().idle_minutes)
    (server_folder() / "server.json").unlink(missing_ok=True)
    os._exit(0)  # llama.cpp's threads would hold up an ordinary exit


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
