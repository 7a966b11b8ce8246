"""Prompts that the model has read, kept on disk: each head, and its latest conversation.

A head is a request's system message and tools. It has files of its own, which stay when threads are
deleted. The engine checks the tokens of whatever it is given, so a wrong or lost file costs time
and never changes a reply.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

import httpx2

from skillgraph.models.embedded.forgetting import HEAD, prompts_locked
from skillgraph.models.embedded.server import prompts_folder

LIMIT_BYTES = 2_000_000_000  # SmolLM3 needs 74 kB a token
Tokens = list[int]


def shared_length(one: Tokens, other: Tokens) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


class PromptCache:
    """Each prompt is two files: the engine's state in `.bin`, and then its tokens in `.json`."""

    def __init__(self, engine: httpx2.AsyncClient, gguf: Path) -> None:
        self._engine, self._folder = engine, prompts_folder()
        self._model = _digest([str(gguf), gguf.stat().st_size, gguf.stat().st_mtime_ns])
        self._saved: dict[str, Tokens] = {}
        for file in self._folder.glob(f"*{self._model}-*.json"):
            with suppress(OSError, ValueError):
                self._saved[file.stem] = json.loads(file.read_bytes())
        self._permit = self._folder / "may-save"
        self.held: Tokens = []
        """What the engine has in its memory now."""

    def begin_conversation(self) -> None:
        """A deletion from now on takes this file too, and so tells `save` to keep nothing."""
        with suppress(OSError):
            self._permit.touch()

    def known(self, head: Tokens) -> int:
        """How many tokens of `head` are on disk, in its own file."""
        return len(self._on_disk().get(self._head_name(head), ()))

    async def restore(self, tokens: Tokens) -> None:
        """Give the engine the saved prompt that starts most like `tokens`, if it beats its own."""
        shared = {name: shared_length(tokens, saved) for name, saved in self._on_disk().items()}
        # In a tie, the longer: given a bare head, the engine would not look in its own cache.
        for name in sorted(shared, key=lambda n: (shared[n], len(self._saved[n])), reverse=True):
            if shared[name] <= shared_length(tokens, self.held):
                return
            if (await self._slot("restore", name)).is_success:
                self.held = self._saved[name]
                return
            self.held = []
            self._drop(name)

    async def save(self, head: Tokens, tokens: Tokens) -> None:
        """Keep what the engine has read of a conversation, and then its head if that is new."""
        self.held = tokens
        with suppress(OSError), prompts_locked():
            if self._permit.exists():
                await self._save(self._name(head))
        if (read := shared_length(head, self.held)) > self.known(head):
            await self.read(head[:read])
            await self.save_head(head)
        with suppress(OSError):  # it is in use, so it is not the next to go
            os.utime(self._folder / f"{self._head_name(head)}.bin")

    async def read(self, tokens: Tokens) -> None:
        """Have the engine hold these tokens, and drop whatever followed them."""
        answer = await self._engine.post("/completion", json={"prompt": tokens, "n_predict": 0})
        self.held = tokens if answer.is_success else []

    async def save_head(self, head: Tokens) -> None:
        """After `read`, of the head or of its start."""
        if self.held:
            await self._save(self._head_name(head))

    def _name(self, head: Tokens) -> str:
        return f"{self._model}-{_digest(head)}"

    def _head_name(self, head: Tokens) -> str:
        return HEAD + self._name(head)

    def _on_disk(self) -> dict[str, Tokens]:
        there = {file.stem for file in self._folder.glob("*.json")}
        self._saved = {name: tokens for name, tokens in self._saved.items() if name in there}
        return self._saved

    async def _save(self, name: str) -> None:
        """A full disk only means that the prompt is not kept."""
        self._drop(name)
        answer = await self._slot("save", name)
        with suppress(OSError):
            if answer.is_success:
                self.held = self.held[: answer.json()["n_saved"]]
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
