"""The engine's process. It ends when its input closes, so it cannot outlive whoever started it.

Tokens are not drafted: llama.cpp gives no `logprobs` for drafted ones, and cannot switch drafts
off for one request.
"""

import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

LONGEST_REPLY = 1024  # tokens; a small model can repeat itself without end
# The disk holds one conversation for each head. This holds the others that share it.
RECENT_PROMPTS_MIB = 512
# Tokens read at a time. Progress is seen, and a request can be stopped, only between batches.
CPU_BATCH, GPU_BATCH = 64, 512
NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


@dataclass(frozen=True)
class Launch:
    program: str | None
    gguf: str
    port: int
    context: int
    threads: int
    gpu: bool
    prompts: str
    template: str | None


def sees_a_gpu(program: str) -> bool:
    with suppress(OSError, subprocess.SubprocessError):
        command = [program, "--list-devices"]
        listing = subprocess.run(command, capture_output=True, timeout=60, creationflags=NO_WINDOW)
        # A BLAS library is listed as a device too, with no memory.
        return re.search(rb"\([1-9]\d* MiB", listing.stdout) is not None
    return False


def _run_wheel(launch: Launch) -> object:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = launch.gguf
    params.hostnames = ["127.0.0.1"]
    params.port = launch.port
    params.api_keys = [os.environ["LLAMA_API_KEY"]]
    params.ui = False
    params.warmup = False
    params.n_ctx = launch.context
    params.n_parallel = 1
    params.n_predict = LONGEST_REPLY
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = launch.threads
    params.cache_ram_mib = RECENT_PROMPTS_MIB
    # Otherwise, after small talk, llama.cpp builds on that short prompt and ignores its cache.
    params.slot_prompt_similarity = 0.0
    params.slot_save_path = launch.prompts + os.sep
    if launch.gpu and any("GPU" in device["type"].name for device in xllamacpp.get_device_info()):
        params.n_batch = GPU_BATCH
    else:
        params.n_batch, params.n_gpu_layers = CPU_BATCH, 0
        # On a CPU it is slower at the usual job, which is adding a few tokens to a long prompt.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    if launch.template:
        params.chat_template = Path(launch.template).read_text("utf-8")
    return xllamacpp.Server(params)


def _arguments(program: str, launch: Launch) -> list[str]:
    """The same as flags. The token is in the environment, where other users cannot see it."""
    options = {
        "--model": launch.gguf,
        "--host": "127.0.0.1",
        "--port": launch.port,
        "--ctx-size": launch.context,
        "--parallel": 1,
        "--n-predict": LONGEST_REPLY,
        "--threads": launch.threads,
        "--cache-ram": RECENT_PROMPTS_MIB,
        "--slot-prompt-similarity": 0,
        "--slot-save-path": launch.prompts,
    }
    if launch.gpu and sees_a_gpu(program):
        options["--batch-size"] = GPU_BATCH
    else:
        options |= {"--batch-size": CPU_BATCH, "--device": "none", "--flash-attn": "off"}
    if launch.template:
        options["--chat-template-file"] = launch.template
    pairs = [str(word) for pair in options.items() for word in pair]
    return ["--no-webui", "--no-warmup", "--jinja", *pairs]


def _when_input_closes(end: Callable[[], object]) -> None:
    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        end()

    threading.Thread(target=wait, daemon=True).start()


def host(launch: Launch) -> None:
    if launch.program:
        child = subprocess.Popen(
            [launch.program, *_arguments(launch.program, launch)], stdin=subprocess.DEVNULL
        )
        _when_input_closes(child.kill)
        try:
            child.wait()
        finally:
            child.kill()
    else:
        _server = _run_wheel(launch)
        try:
            sys.stdin.read()
        finally:
            os._exit(0)  # llama.cpp's threads would hold up an ordinary exit


if __name__ == "__main__":
    host(Launch(**json.loads(sys.argv[1])))
