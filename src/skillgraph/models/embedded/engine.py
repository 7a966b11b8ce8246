"""A build of llama.cpp: how to start it on loopback, and how fast it is."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO

import httpx2
import psutil

from skillgraph.models.embedded.host import NO_WINDOW, Launch
from skillgraph.models.embedded.server import context_tokens, kill_with_children, prompts_folder
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings

WHEEL = "wheel"
LOAD_SECONDS = 140  # a second engine must still fit into the server's START_SECONDS
_TIMING_SECONDS = 300


@dataclass(frozen=True)
class Speed:
    """Tokens a second."""

    reads: float
    writes: float

    def __str__(self) -> str:
        return f"reads {self.reads:.1f} and writes {self.writes:.1f} tokens a second"


@dataclass(frozen=True)
class Running:
    """An engine that answers, for as long as `process` lives."""

    engine: "Engine"
    process: "subprocess.Popen[bytes]"
    url: str
    headers: dict[str, str] = field(repr=False)
    context: int

    def client(self) -> httpx2.Client:
        return httpx2.Client(base_url=self.url, headers=self.headers, verify=False, trust_env=False)

    def time(self, read: int = 128, write: int = 16) -> Speed:
        with self.client() as client:
            # The first request only brings the weights into memory.
            for tokens, reply in ((8, 2), (read, write)):
                body = {
                    "prompt": [number % 250 for number in range(tokens)],
                    "n_predict": reply,
                    "cache_prompt": False,
                    "grammar": "root ::= [a-z ]{999}",  # valid UTF-8, which does not end early
                }
                answer = client.post("/completion", json=body, timeout=_TIMING_SECONDS)
                timings = answer.raise_for_status().json()["timings"]
        return Speed(timings["prompt_per_second"], timings["predicted_per_second"])


@dataclass(frozen=True)
class Engine:
    program: str = WHEEL
    """A `llama-server`, or the build that pip installed."""
    gpu: bool = True
    """Whether it may use a GPU, if the build and the computer have one."""

    def __str__(self) -> str:
        name = "the xllamacpp wheel" if self.program == WHEEL else self.program
        return name if self.gpu else f"{name} without the GPU"

    @contextmanager
    def running(self, gguf: Path, log: IO[bytes] | None = None) -> Iterator[Running]:
        """Load `gguf`. The engine ends with the block, or with this process however that ends."""
        launch, token = self._launch(gguf), secrets.token_urlsafe(32)
        environment = {
            # Threads that spin while they wait slow to a crawl beside a busy kernel or browser.
            "GOMP_SPINCOUNT": "3000",
            **{name: value for name, value in os.environ.items() if not name.startswith("LLAMA_")},
            "LLAMA_API_KEY": token,
        }
        with subprocess.Popen(
            [sys.executable, "-m", "skillgraph.models.embedded.host", json.dumps(asdict(launch))],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            env=environment,
            creationflags=NO_WINDOW,
        ) as process:
            url = f"http://127.0.0.1:{launch.port}"
            headers = {"authorization": f"Bearer {token}"}
            running = Running(self, process, url, headers, launch.context)
            _wait_until_loaded(running)
            yield running

    def _launch(self, gguf: Path) -> Launch:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        ours = "smollm3" in gguf.name.lower()
        return Launch(
            program=None if self.program == WHEEL else self.program,
            gguf=str(gguf),
            port=port,
            context=context_tokens(),
            threads=settings().threads or psutil.cpu_count(logical=False) or 2,
            gpu=self.gpu,
            prompts=str(prompts_folder()),
            template=str(Path(__file__).with_name("smollm3.jinja")) if ours else None,
        )


def _wait_until_loaded(running: Running) -> None:
    deadline = time.monotonic() + LOAD_SECONDS
    with running.client() as client:
        while running.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx2.TransportError):
                if client.get("/health").is_success:
                    return
            time.sleep(0.05)
    kill_with_children(running.process.pid)
    raise ModelError(f"The model did not load in {running.engine}.")
