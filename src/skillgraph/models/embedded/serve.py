"""The server process. It runs llama.cpp on loopback until nobody has used it for a while.

llama.cpp's own `--sleep-idle-seconds` would keep the process and lose the conversation in memory.
Speculative decoding stays off, because llama.cpp gives no `logprobs` for drafted tokens.
"""

import asyncio
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import psutil
from filelock import FileLock, Timeout

from skillgraph.models.embedded import prompt_cache
from skillgraph.models.embedded.server import (
    CPU_BATCH,
    Server,
    context_tokens,
    last_asked,
    running_server,
    server_folder,
)
from skillgraph.settings import settings
from skillgraph.support.processes import kill_with_children, run_process

GPU_BATCH = 512
LONGEST_REPLY = 1024  # tokens; a small model can repeat itself without end
RECENT_PROMPTS_MIB = 512  # for conversations that take turns under one system prompt


def _template(gguf: Path) -> Path | None:
    return Path(__file__).with_name("smollm3.jinja") if "smollm3" in gguf.name.lower() else None


def _threads() -> int:
    return settings().threads or psutil.cpu_count(logical=False) or 2


def _start_wheel(gguf: Path, port: int, token: str) -> object:
    """Run the llama.cpp that pip installed, on threads of this process."""
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = str(gguf)
    params.hostnames = ["127.0.0.1"]
    params.port = port
    params.api_keys = [token]
    params.ui = False
    params.warmup = False
    params.n_ctx = context_tokens()
    params.n_parallel = 1
    params.n_predict = LONGEST_REPLY
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    params.cache_ram_mib = RECENT_PROMPTS_MIB
    # Otherwise, after small talk, llama.cpp builds on that short prompt and ignores its cache.
    params.slot_prompt_similarity = 0.0
    params.slot_save_path = f"{prompt_cache.folder()}{os.sep}"
    if any("GPU" in device["type"].name for device in xllamacpp.get_device_info()):
        params.n_batch = GPU_BATCH
    else:
        params.n_batch, params.n_gpu_layers = CPU_BATCH, 0
        # On a CPU it is slower at the usual job, which is adding a few tokens to a long prompt.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    if template := _template(gguf):
        params.chat_template = template.read_text("utf-8")
    return xllamacpp.Server(params)


def _start_program(program: Path, gguf: Path, port: int, token: str) -> "subprocess.Popen[bytes]":
    """Run the user's own `llama-server` with the same options."""
    options: dict[str, object] = {
        "--model": gguf,
        "--host": "127.0.0.1",
        "--port": port,
        "--ctx-size": context_tokens(),
        "--parallel": 1,
        "--n-predict": LONGEST_REPLY,
        "--threads": _threads(),
        "--cache-ram": RECENT_PROMPTS_MIB,
        "--slot-prompt-similarity": 0,
        "--slot-save-path": prompt_cache.folder(),
    }
    listing = run_process([program, "--list-devices"], seconds=60)
    # A BLAS library is listed as a device too, with no memory.
    if re.search(rb"\([1-9]\d* MiB", listing.stdout):
        options["--batch-size"] = GPU_BATCH
    else:
        options |= {"--batch-size": CPU_BATCH, "--device": "none", "--flash-attn": "off"}
    if template := _template(gguf):
        options["--chat-template-file"] = template
    pairs = [str(word) for pair in options.items() for word in pair]
    return subprocess.Popen(
        [program, "--no-webui", "--no-warmup", "--jinja", *pairs],
        env={**os.environ, "LLAMA_API_KEY": token},  # other users can see a command line
    )


async def _is_loaded(server: Server) -> bool:
    with suppress(httpx2.TransportError):
        async with server.client() as client:
            return (await client.get("/health")).is_success
    return False


async def _serve_until_idle(gguf: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    me, token, program = psutil.Process(), secrets.token_urlsafe(32), settings().engine
    url = f"http://127.0.0.1:{port}"
    server = Server(me.pid, me.create_time(), url, token, str(gguf), context_tokens())
    engine = (
        _start_program(program, gguf, port, token) if program else _start_wheel(gguf, port, token)
    )
    signal.signal(signal.SIGTERM, lambda *_: kill_with_children(me.pid))

    async def wait(seconds: float) -> None:
        await asyncio.sleep(seconds)
        if isinstance(engine, subprocess.Popen) and engine.poll() is not None:
            sys.exit(f"{program} ended with status {engine.returncode}.")

    while not await _is_loaded(server):
        await wait(0.05)
    server.announce()
    last_busy, idle_seconds = time.time(), 60 * settings().idle_minutes
    while True:
        await wait(1)
        try:
            async with server.reserved(timeout=0) as client:
                if time.time() - max(last_busy, last_asked()) > idle_seconds:
                    with suppress(httpx2.HTTPError):
                        await prompt_cache.save_conversation(client)
                    # llama.cpp's threads would hold up an ordinary exit.
                    kill_with_children(me.pid)
        except Timeout:
            last_busy = time.time()


def serve(gguf: Path) -> None:
    only_server = FileLock(server_folder() / "server.lock")
    while not only_server.is_locked:
        with suppress(Timeout):
            only_server.acquire(timeout=0.2)
        if running_server():
            return
    (server_folder() / "server.log").write_bytes(b"")
    prompt_cache.reset_slot()
    asyncio.run(_serve_until_idle(gguf))


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
