"""From a conversation that the client sends whole each time, to one of the agent's threads."""

import json
from collections.abc import AsyncGenerator, Sequence
from hashlib import sha256
from uuid import uuid4

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool

from skillgraph.events import Event, Turn
from skillgraph.files.intake import MAX_FILES
from skillgraph.memory import namespace
from webchat.completions.request import ChatMessage
from webchat.schemas import Approval, Choice, Message
from webchat.site import Visitor

APPROVE = ("approve", "yes", "批准")
REJECT = ("reject", "no", "拒绝")


class Conversation:
    """A thread is known by a hash of all that was said in it, which is noted after each reply."""

    def __init__(self, visitor: Visitor, messages: Sequence[ChatMessage]) -> None:
        *self._earlier, self._last = messages
        if self._last.role != "user":
            raise HTTPException(400, "messages: the last one must have the role user.")
        self._visitor, self._store = visitor, visitor.site.agent.memory.store
        self._place = namespace("completions", visitor.account.id)

    async def events(self) -> AsyncGenerator[Event]:
        turn = await self._latest_turn()
        word = self._last.text.strip(" \n.!。！`*").lower()
        if turn and turn.pending and word in APPROVE + REJECT:
            choice = Choice(action="approve" if word in APPROVE else "reject")
            approval = Approval(decisions={call.id: choice for call in turn.pending})
            return self._visitor.stream_resume(turn.thread_id, approval)
        files = self._last.files()
        text = self._last.text.strip() or ("See the attachment." if files else "")
        thread_id = turn.thread_id if turn else uuid4().hex
        message = Message.model_validate({"message": text, "thread_id": thread_id})
        if turn:
            return await self._visitor.stream(message, files=files)
        # It began elsewhere, or the user has edited it or asked for another reply.
        before = [file for earlier in self._earlier for file in earlier.files()]
        files = [*dict.fromkeys([*before, *files])][-max(MAX_FILES, len(files)) :]
        history = [_as_history(each) for each in self._earlier if each.text.strip()]
        return await self._visitor.stream(message, files=files, history=history)

    async def note(self, turn: Turn, reply: str) -> None:
        said = [*self._earlier, self._last, ChatMessage(role="assistant", content=reply)]
        mark = {"thread_id": turn.thread_id, "state": await self._state(turn.thread_id)}
        # A request for approval names its thread, so it is known however the rest was trimmed.
        for messages in (said, said[-1:]) if turn.pending else (said,):
            await run_in_threadpool(
                self._store.put, self._place, _hash(messages), mark, index=False
            )

    async def _latest_turn(self) -> Turn | None:
        for messages in (self._earlier, self._earlier[-1:]) if self._earlier else ():
            item = await run_in_threadpool(self._store.get, self._place, _hash(messages))
            # If the thread has moved on, this is a replay, and must not approve anything.
            if item and item.value["state"] == await self._state(item.value["thread_id"]):
                return (await self._visitor.turns(item.value["thread_id"]))[-1]
        return None

    async def _state(self, thread_id: str) -> str:
        turns = await self._visitor.turns_if_any(thread_id)
        return json.dumps(
            [len(turns), *([t.status, [c.id for c in t.pending]] for t in turns[-1:])]
        )


def _hash(messages: Sequence[ChatMessage]) -> str:
    said = [
        [m.role, m.text.split(), [sha256(data).hexdigest() for _, data in m.files()]]
        for m in messages
    ]
    return sha256(json.dumps(said).encode()).hexdigest()


def _as_history(message: ChatMessage) -> tuple[str, str]:
    """The system prompt is the server's. A client's counts as its user's wish."""
    if message.role in ("system", "developer"):
        return "user", f"For this conversation: {message.text}"
    return "assistant" if message.role == "assistant" else "user", message.text
