"""What the engine reads next: requests in the order they came, and between them, warm-up."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import httpx2

from skillgraph.models.embedded.engine import Running, Speed
from skillgraph.models.embedded.prompt_cache import PromptCache, Tokens, shared_length
from skillgraph.models.embedded.server import warm_up_folder
from skillgraph.models.embedded.warm_up import head_of

Json = dict[str, Any]

QUIET_SECONDS = 3  # a shorter pause is a tool at work, and the model's next call is on its way
WARM_UP_STEP = 16  # tokens; a request waits for one step at most


class Scheduler:
    def __init__(self, running: Running, gguf: Path) -> None:
        self.running = running
        self.engine = httpx2.AsyncClient(
            base_url=running.url,
            headers=running.headers,
            timeout=None,
            limits=httpx2.Limits(max_keepalive_connections=0),
            verify=False,
            trust_env=False,
        )
        self._cache = PromptCache(self.engine, gguf)
        self._turn = asyncio.Lock()
        self._requests = 0  # waiting or being answered
        self._reading: dict[str, int] = {}  # the prompt's length, by the id of its request
        self._to_warm = warm_up_folder()
        self._last_request = -float("inf")
        self._last_work = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return 0 if self._requests else time.monotonic() - self._last_work

    @property
    def heads_waiting(self) -> int:
        return len(list(self._to_warm.glob("*.json")))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self._requests += 1
        try:
            async with self._turn:
                yield
        finally:
            self._requests -= 1
            self._last_work = self._last_request = time.monotonic()

    @asynccontextmanager
    async def cached(self, body: Json, request_id: str) -> AsyncIterator[None]:
        """Within a turn: restore what is known of this prompt, and afterwards save it."""
        self._cache.begin_conversation()
        if not (tokens := await self._tokens(body)):
            yield  # the engine will say what is wrong with it
            return
        await self._cache.restore(tokens)
        earlier_task = (await self._slot()).get("id_task")
        self._reading = {request_id: len(tokens)}
        try:
            yield
        finally:
            self._reading = {}
        # A request that was refused, or withdrawn at once, has left another prompt in the engine.
        if (await self._slot()).get("id_task") != earlier_task:
            await self._cache.save(await self._head_tokens(body), tokens)

    async def progress(self, request_id: str) -> tuple[int, int] | None:
        """The tokens read and to be read, less those in the cache. None until it is begun."""
        if not (length := self._reading.get(request_id)):
            return None
        slot = await self._slot()
        if not slot["is_processing"] or "n_prompt_tokens_cache" not in slot:  # an older build
            return None
        total = length - slot["n_prompt_tokens_cache"]
        return min(slot["n_prompt_tokens_processed"], total), total

    async def speed(self) -> Speed:
        async with self.turn():
            self._cache.held = []
            return await asyncio.to_thread(self.running.time, 64, 12)

    async def warm_up(self) -> bool:
        """Read the newest head that waits, until a request comes. False if it is not the time."""
        if self._requests or time.monotonic() - self._last_request < QUIET_SECONDS:
            return False
        if not (file := max(self._to_warm.glob("*.json"), default=None)):
            return False
        async with self._turn:
            finished = True
            with suppress(OSError, ValueError, LookupError):  # a damaged file is only dropped
                finished = await self._read_head(json.loads(file.read_bytes()))
            if finished:
                file.unlink(missing_ok=True)
        self._last_work = time.monotonic()
        return True

    async def _read_head(self, body: Json) -> bool:
        """False if a request came first. What was read by then is kept."""
        tokens = await self._head_tokens(body)
        if self._cache.known(tokens) >= len(tokens):
            return True
        await self._cache.restore(tokens)
        done = shared_length(tokens, self._cache.held)
        while True:  # at least once, since the engine may hold a conversation after the head
            done += WARM_UP_STEP
            await self._cache.read(tokens[:done])
            if done >= len(tokens) or self._requests:
                break
        await self._cache.save_head(tokens)
        return done >= len(tokens)

    async def _slot(self) -> Json:
        slot: Json = (await self.engine.get("/slots")).json()[0]
        return slot

    async def _tokens(self, body: Json) -> Tokens:
        """The prompt as the engine will see it, or nothing if it would refuse the request."""
        text = await self.engine.post("/apply-template", json=body)
        if text.is_error:
            return []
        content = {"content": text.json()["prompt"], "add_special": True}
        tokens: Tokens = (await self.engine.post("/tokenize", json=content)).json()["tokens"]
        return tokens if len(tokens) < self.running.context else []

    async def _head_tokens(self, body: Json) -> Tokens:
        """Whatever the template, that is what two different first questions have in common."""
        one, other = [await self._tokens(head_of(body, question)) for question in "a1"]
        return one[: shared_length(one, other)]
