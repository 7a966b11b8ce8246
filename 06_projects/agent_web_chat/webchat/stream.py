"""The WebSocket that streams a turn's events to a program."""

import asyncio
import json
import logging
from contextlib import aclosing, suppress
from typing import Any

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from skillgraph import SkillgraphError
from skillgraph.events import Failed, FailureKind
from skillgraph.ui.server import TooDeep, load_json
from webchat.guard import MAX_REQUEST_BYTES, TOO_LARGE
from webchat.schemas import Approval, Message, Name, explain
from webchat.site import Visitor, current_visitor

PROTOCOL = """\
`/ws` is a WebSocket that streams turns. Send JSON objects:

- the body of `POST /chat`, to start a turn;
- `{"type": "approval", "thread_id": ..., "decisions": ...}`, to resume one;
- `{"type": "stop"}`, to stop what is running. Closing the socket does that too.

Each answer has a `type`. First comes `thread`, with the `thread_id`. Then come `skills`, `token`,
`reading`, `tool_call`, `tool_result`, `file`, `caution`, `todos` and `approval`, as they happen.
`retract` takes back the tokens since the last tool call, which were a draft. The last is `done`,
with the `turn`, or `error`, with a `kind` and a `message`, or `stopped`.
"""
MAX_WAITING_REQUESTS = 8

router = APIRouter()
log = logging.getLogger(__name__)


class ThreadApproval(Approval):
    thread_id: Name


@router.websocket("/ws")
async def stream(socket: WebSocket) -> None:
    try:
        await current_visitor(socket)
    except HTTPException as refusal:
        await socket.close(1008, refusal.detail)
        return
    await socket.accept()
    await Conversation(socket).serve()


class Conversation:
    """One socket. It runs requests in order, and keeps listening so that Stop is heard."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._tasks: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()

    async def serve(self) -> None:
        try:
            while (frame := await self._socket.receive())["type"] != "websocket.disconnect":
                await self._accept(frame.get("text") or frame.get("bytes") or "")
        finally:
            await self._cancel()

    async def _accept(self, frame: str | bytes) -> None:
        if len(frame) > MAX_REQUEST_BYTES:
            return await self._fail("bad-input", TOO_LARGE)
        try:
            request = load_json(frame, "The request")
        except TooDeep as error:
            return await self._fail("bad-input", str(error))
        except ValueError:
            request = None
        if not isinstance(request, dict):
            return await self._fail("bad-input", 'Send a JSON object such as {"message": "Hi"}.')
        if request.get("type") == "stop":
            await self._cancel()
            return await self._send({"type": "stopped"})
        if len(self._tasks) >= MAX_WAITING_REQUESTS:
            return await self._fail("busy", f"{len(self._tasks)} requests are waiting. Try later.")
        task = asyncio.create_task(self._run(request))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, request: dict[str, Any]) -> None:
        async with self._one_at_a_time:
            try:
                # Asked again for each request, so that signing out ends an open socket's rights.
                await self._dispatch(await current_visitor(self._socket), request)
            except ValidationError as error:
                await self._fail("bad-input", explain(error.errors()))
            except HTTPException as error:
                await self._fail("bad-input", error.detail)
            except SkillgraphError as error:
                await self._fail("internal", str(error))
            except Exception:
                log.exception("A WebSocket request failed")
                await self._fail("internal", "The server failed. Its log has the cause.")

    async def _dispatch(self, visitor: Visitor, request: dict[str, Any]) -> None:
        match request.pop("type", "message"):
            case "message":
                message = Message.model_validate(request)
                await self._send({"type": "thread", "thread_id": message.thread_id})
                events = visitor.stream(message)
            case "approval":
                approval = ThreadApproval.model_validate(request)
                await visitor.turns(approval.thread_id)
                await self._send({"type": "thread", "thread_id": approval.thread_id})
                events = visitor.stream_resume(approval.thread_id, approval)
            case _:
                raise HTTPException(422, "type: use message, approval or stop.")
        async with aclosing(events):
            async for event in events:
                await self._send(event.to_dict())

    async def _fail(self, kind: FailureKind, message: str) -> None:
        await self._send(Failed(kind, message).to_dict())

    async def _send(self, message: dict[str, Any]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the client has left; `serve` cleans up
            await self._socket.send_text(json.dumps(message, default=str))
