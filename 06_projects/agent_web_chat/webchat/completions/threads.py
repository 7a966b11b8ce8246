"""From a conversation that the client sends whole each time, to one of the agent's threads."""

import json
import re
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager, closing
from dataclasses import replace
from hashlib import sha256
from typing import Any, Literal
from uuid import uuid4

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool

from skillgraph.events import Done, Event, Token, Turn, Usage
from skillgraph.memory import namespace
from webchat.completions.request import ChatMessage
from webchat.schemas import Approval, Choice, Message
from webchat.site import Visitor

Action = Literal["approve", "reject"]

ACTIONS: dict[str, Action] = {
    **dict.fromkeys(("approve", "yes", "批准"), "approve"),
    **dict.fromkeys(("reject", "no", "拒绝"), "reject"),
}
UNCLEAR = (
    "Other text came before your last word, so it was not taken as a decision. "
    "To decide whatever comes before it, reply **approve {code}** or **reject {code}**."
)
# Where Open WebUI's templates end. What the user typed follows.
_END_OF_PASSAGES = re.compile(r"</(?:context|user_query)>[ \t\r]*\n")


class Conversation:
    """A thread is known by a hash of all that was said in it, which is noted after each reply."""

    def __init__(self, visitor: Visitor, messages: Sequence[ChatMessage]) -> None:
        *self._earlier, self._last = messages
        if self._last.role != "user":
            raise HTTPException(400, "messages: the last one must have the role user.")
        self._visitor, self._store = visitor, visitor.site.agent.memory.store
        self._place = namespace("completions", visitor.account.id)

    async def events(self) -> AsyncGenerator[Event]:
        async with self._claimed_turn() as turn, aclosing(self._begin(turn)) as events:
            async for event in events:
                yield event

    def _begin(self, turn: Turn | None) -> AsyncGenerator[Event]:
        if turn and turn.pending and (action := decision_in(self._last.text, turn.thread_id)):
            if action == "unclear":
                return _ask_again(turn)
            approval = Approval(decisions={call.id: Choice(action=action) for call in turn.pending})
            return self._visitor.stream_resume(turn.thread_id, approval)
        thread_id = turn.thread_id if turn else uuid4().hex
        message = Message.model_validate({"message": _text(self._last), "thread_id": thread_id})
        # Without a turn, it began elsewhere, was edited or regenerated, or has branched.
        history = [] if turn else [_as_history(each) for each in self._earlier if _text(each)]
        return self._visitor.stream(message, files=self._last.files(), history=history)

    async def note(self, turn: Turn, reply: str) -> None:
        said = [*self._earlier, self._last, ChatMessage(role="assistant", content=reply)]
        mark = {"thread_id": turn.thread_id, "state": await self._state(turn.thread_id)}
        # A request for approval names its thread, so it is known however the rest was trimmed.
        for messages in (said, said[-1:]) if turn.pending else (said,):
            await run_in_threadpool(
                self._store.put, self._place, _hash(messages), mark, index=False
            )

    @asynccontextmanager
    async def _claimed_turn(self) -> AsyncIterator[Turn | None]:
        """The turn that this goes on from, unless another request has, on any worker."""
        locks = self._visitor.site.agent.memory.locks
        for messages in (self._earlier, self._earlier[-1:]) if self._earlier else ():
            if item := await run_in_threadpool(self._store.get, self._place, _hash(messages)):
                thread_id = item.value["thread_id"]
                with closing(locks.join("/".join([*self._place, thread_id]))) as claim:
                    is_first = await run_in_threadpool(claim.try_enter)
                    # If the thread has moved on, this is a replay, and must not approve anything.
                    if is_first and item.value["state"] == await self._state(thread_id):
                        yield next(reversed(await self._visitor.chat.turns(thread_id)), None)
                        return
        yield None

    async def _state(self, thread_id: str) -> str:
        turns = await self._visitor.chat.turns(thread_id)
        return json.dumps(
            [len(turns), *([t.status, [c.id for c in t.pending]] for t in turns[-1:])]
        )


def code_of(thread_id: str) -> str:
    """No passage holds it, and nobody types it by chance."""
    return thread_id[:6]


def decision_in(text: str, thread_id: str) -> Action | Literal["unclear"] | None:
    """A word on the last line is not enough, since the line above may say "do not"."""
    typed = _END_OF_PASSAGES.split(text)[-1].strip()
    *above, last = typed.splitlines() or [""]
    word, *rest = last.strip(" .!。！`*").lower().split() or [""]
    if word not in ACTIONS or rest not in ([], [code_of(thread_id)]):
        return None
    return ACTIONS[word] if rest or not above else "unclear"


def _hash(messages: Sequence[ChatMessage]) -> str:
    said = [
        [m.role, m.text.split(), [sha256(data).hexdigest() for _, data in m.files()]]
        for m in messages
    ]
    return sha256(json.dumps(said).encode()).hexdigest()


def _text(message: ChatMessage) -> str:
    return message.text.strip() or ("See the attachment." if message.files() else "")


def _as_history(message: ChatMessage) -> dict[str, Any]:
    """The system prompt is the server's. A client's counts as its user's wish."""
    wish = "For this conversation: " if message.role in ("system", "developer") else ""
    role = "assistant" if message.role == "assistant" else "user"
    return {"role": role, "content": wish + _text(message), "files": message.files()}


async def _ask_again(turn: Turn) -> AsyncGenerator[Event]:
    reply = UNCLEAR.format(code=code_of(turn.thread_id))
    yield Token(reply)
    yield Done(replace(turn, reply=reply, usage=Usage()))
