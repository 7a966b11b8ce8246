"""Keep what the model has read on disk, because a CPU needs a minute for an agent's prompt.

llama.cpp holds one prompt in its *slot*, and can save the slot to a file and restore it. It does
not decide when to do so. We keep two files for each *prefix*, which is a request's system message
and tools: the prefix alone, and the latest conversation that began with it. llama.cpp compares the
tokens of whatever it restores, so a wrong or lost file costs time and never changes a reply.

The async functions take the client that `Server.reserved` gives.
"""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

import httpx2
from filelock import AsyncFileLock, FileLock

from skillgraph.models.embedded.server import server_folder, stop_server
from skillgraph.settings import settings

Json = dict[str, Any]

LIMIT_BYTES = 2_000_000_000  # SmolLM3 needs 74 kB a token
_PREFIX, _CONVERSATION = "prefix-", "conversation-"
# Marker files. Deleting a thread removes the last two, so that its text is not saved afterwards.
_IN_SLOT = "prefix-in-slot"  # holds the key of the prefix that is in the slot
_REQUESTED = "conversation-requested"
_MAY_SAVE = "conversation-may-be-saved"


def folder() -> Path:
    path = server_folder() / "prompts"
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def prefix_request(body: Json, question: str = "") -> Json:
    """The request with its system message and tools, and `question` as its whole conversation."""
    system = [each for each in body["messages"][:1] if each["role"] in ("system", "developer")]
    return {**body, "messages": [*system, {"role": "user", "content": question}]}


async def prompt_tokens(client: httpx2.AsyncClient, body: Json) -> list[int]:
    """The prompt as the model will see it, or nothing if llama.cpp would refuse the request."""
    rendered = await client.post("/apply-template", json=body)
    if rendered.is_error:
        return []
    text = {"content": rendered.json()["prompt"], "add_special": True}
    return list((await client.post("/tokenize", json=text)).json()["tokens"])


async def load_prefix(client: httpx2.AsyncClient, gguf: Path, body: Json) -> None:
    """Put the request's prefix in the slot: from disk, or else by reading it and saving that."""
    # Whatever the chat template, the prefix is what two different first questions have in common.
    one, other = [await prompt_tokens(client, prefix_request(body, text)) for text in "a1"]
    tokens = [a for a, _ in takewhile(lambda p: p[0] == p[1], zip(one, other, strict=False))]
    identity = [str(gguf), gguf.stat().st_mtime_ns, tokens]
    key = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]
    if not tokens or key == _key_in_slot():
        return
    await save_conversation(client)
    reset_slot()
    if not (await _restore(client, _CONVERSATION + key) or await _restore(client, _PREFIX + key)):
        if (await client.post("/completion", json={"prompt": tokens, "n_predict": 0})).is_error:
            return
        await _save(client, _PREFIX + key)
    with suppress(OSError):  # it is in use, so it is not the next to be evicted
        os.utime(folder() / f"{_PREFIX}{key}.bin")
    (folder() / _IN_SLOT).write_text(key, "utf-8")


def conversation_requested() -> None:
    (folder() / _REQUESTED).touch()


def conversation_answered() -> None:
    """The slot now holds this conversation, and it may be saved unless a thread was deleted."""
    with suppress(FileNotFoundError):
        (folder() / _REQUESTED).replace(folder() / _MAY_SAVE)


async def save_conversation(client: httpx2.AsyncClient) -> None:
    """Call this before the slot is overwritten, or the server exits."""
    async with AsyncFileLock(server_folder() / "prompts.lock", run_in_executor=False):
        if (key := _key_in_slot()) and (folder() / _MAY_SAVE).exists():
            await _save(client, _CONVERSATION + key)


def reset_slot() -> None:
    for marker in (_IN_SLOT, _MAY_SAVE):
        (folder() / marker).unlink(missing_ok=True)


def forget_conversations() -> None:
    """Delete all but the prefixes, since one thread's words may be in any conversation's prompt."""
    if (settings().cache_dir / "server").is_dir():
        with FileLock(server_folder() / "prompts.lock"):
            (folder() / _REQUESTED).unlink(missing_ok=True)  # first, or it could still be renamed
            for file in folder().iterdir():
                if not file.name.startswith(_PREFIX):
                    file.unlink(missing_ok=True)


def forget_prompts() -> int:
    """Stop the server and delete the whole cache. Returns the bytes freed."""
    stop_server()
    size = sum(file.stat().st_size for file in folder().iterdir())
    shutil.rmtree(folder())
    return size


def _key_in_slot() -> str | None:
    with suppress(FileNotFoundError):
        return (folder() / _IN_SLOT).read_text("utf-8")
    return None


async def _restore(client: httpx2.AsyncClient, name: str) -> bool:
    return (folder() / f"{name}.bin").exists() and await _slot_action(client, "restore", name)


async def _save(client: httpx2.AsyncClient, name: str) -> None:
    await _slot_action(client, "save", name)
    room = LIMIT_BYTES
    for file in sorted(folder().glob("*.bin"), key=os.path.getmtime, reverse=True):
        room -= file.stat().st_size
        if room < 0:
            file.unlink()


async def _slot_action(client: httpx2.AsyncClient, action: str, name: str) -> bool:
    answer = await client.post(f"/slots/0?action={action}", json={"filename": f"{name}.bin"})
    if answer.is_error:  # the file is damaged, or the disk is full
        (folder() / f"{name}.bin").unlink(missing_ok=True)
    return answer.is_success
