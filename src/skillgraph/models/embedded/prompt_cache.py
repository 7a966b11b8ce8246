"""Prompts that the model has read, kept on disk: the latest one for each head.

A head is a request's system message and tools. The engine checks the tokens of whatever it is
given, so a wrong or lost file costs time and never changes a reply.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx2

from skillgraph.models.embedded.server import prompts_folder

LIMIT_BYTES = 2_000_000_000  # SmolLM3 needs 74 kB a token
_SYSTEM_ROLES = ("system", "developer")
Tokens = list[int]


def shared_length(one: Tokens, other: Tokens) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def head_of(body: dict[str, Any]) -> str:
    system = [message for message in body["messages"][:1] if message["role"] in _SYSTEM_ROLES]
    return _digest([system, body.get("tools") or []])


class PromptCache:
    """Each prompt is two files: the engine's state in `.bin`, and then its tokens in `.json`."""

    def __init__(self, engine: httpx2.AsyncClient, gguf: Path) -> None:
        self._engine, self._folder = engine, prompts_folder()
        self._model = _digest([str(gguf), gguf.stat().st_size, gguf.stat().st_mtime_ns])
        self._saved: dict[str, Tokens] = {}
        for file in self._folder.glob(f"{self._model}-*.json"):
            with suppress(OSError, ValueError):
                self._saved[file.stem] = json.loads(file.read_bytes())
        self.held: Tokens = []
        """What the engine has in its memory now."""

    def known(self, tokens: Tokens) -> int:
        """How many of `tokens` are on disk."""
        return max((shared_length(tokens, saved) for saved in self._saved.values()), default=0)

    async def restore(self, tokens: Tokens) -> None:
        """Give the engine the saved prompt that starts most like `tokens`, if it beats its own."""
        shared = {name: shared_length(tokens, saved) for name, saved in self._saved.items()}
        for name in sorted(shared, key=shared.__getitem__, reverse=True):
            if shared[name] <= shared_length(tokens, self.held):
                return
            if (await self._slot("restore", name)).is_success:
                self.held = self._saved[name]
                return
            self.held = []
            self._drop(name)

    async def save(self, head: str, tokens: Tokens) -> None:
        """Keep what the engine has read of `tokens`. A full disk only means that it is not kept."""
        name, self.held = f"{self._model}-{head}", tokens
        self._drop(name)
        answer = await self._slot("save", name)
        with suppress(OSError):
            if answer.is_success:
                self.held = tokens[: answer.json()["n_saved"]]
                (self._folder / f"{name}.json").write_text(json.dumps(self.held), "utf-8")
                self._saved[name] = self.held
                self._trim()
                return
        self._drop(name)

    async def _slot(self, action: str, name: str) -> httpx2.Response:
        return await self._engine.post(
            f"/slots/0?action={action}", json={"filename": f"{name}.bin"}
        )

    def _drop(self, name: str) -> None:
        self._saved.pop(name, None)
        for suffix in (".json", ".bin"):
            with suppress(OSError):
                (self._folder / f"{name}{suffix}").unlink()

    def _trim(self) -> None:
        room = LIMIT_BYTES
        for file in sorted(self._folder.glob("*.bin"), key=os.path.getmtime, reverse=True):
            room -= file.stat().st_size
            if room < 0:
                self._drop(file.stem)
