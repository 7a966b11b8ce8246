"""`/v1/models` and `/v1/chat/completions`."""

import json
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import aclosing
from typing import Any
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from sse_starlette import EventSourceResponse
from starlette.exceptions import HTTPException

from skillgraph import SkillgraphError
from skillgraph.events import Done, Event, Failed, Turn
from webchat.completions.request import Completion
from webchat.completions.text import StreamedText, postscript
from webchat.completions.threads import Conversation
from webchat.schemas import STATUS_OF_FAILURE, explain
from webchat.site import CurrentVisitor

MODEL = "skill-agent"
FINISH_REASONS = {"cut": "length", "refused": "content_filter"}
ERROR_TYPES = {401: "authentication_error", 429: "insufficient_quota"}


def _error(status: int, message: str) -> dict[str, Any]:
    kind = ERROR_TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    return {"error": {"message": message, "type": kind, "code": kind, "param": None}}


class OpenAiRoute(APIRoute):
    """Words each refusal as OpenAI does."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            try:
                return await handle(request)
            except ValidationError as error:
                example = '{"messages": [{"role": "user", "content": "Hi"}]}'
                status, message = 400, explain(error.errors(), example)
            except HTTPException as error:
                status, message = error.status_code, error.detail
            except SkillgraphError as error:
                status, message = 503, str(error)
            # By itself, OpenAI's client would send a failed turn again, whose tools may have run.
            return JSONResponse(_error(status, message), status, {"x-should-retry": "false"})

        return handler


router = APIRouter(prefix="/v1", route_class=OpenAiRoute)


@router.get("/models")
def list_models(visitor: CurrentVisitor) -> dict[str, Any]:
    """The agent, as the one model of OpenAI's protocol."""
    model = {"id": MODEL, "object": "model", "created": 0, "owned_by": visitor.site.title}
    return {"object": "list", "data": [model]}


@router.post("/chat/completions")
async def complete(request: Request, visitor: CurrentVisitor) -> Response:
    """A turn in OpenAI's protocol, streamed or not. The whole turn is in the field `skillgraph`."""
    # Read here, and not as a parameter, so that the token is checked before a large body is.
    asked = Completion.model_validate_json(await request.body())
    conversation = Conversation(visitor, asked.messages)
    events = conversation.events()
    if isinstance(first := await anext(events), Failed):  # while it can still get a status
        await events.aclose()
        raise _refusal(first)
    pieces = _pieces(first, events, conversation, str(request.base_url), bool(asked.stream))
    head = {"id": f"chatcmpl-{uuid4().hex}", "created": int(time.time()), "model": MODEL}
    if asked.stream:
        with_usage = bool(asked.stream_options and asked.stream_options.include_usage)
        chunks = _chunks(pieces, {**head, "object": "chat.completion.chunk"}, with_usage)
        return EventSourceResponse(chunks, sep="\n")  # its pings keep a slow turn's line open
    [(text, turn)] = [piece async for piece in pieces]
    assert turn
    choice = {"message": {"role": "assistant", "content": text}, **_ending(turn)}
    body = {**head, "object": "chat.completion", "choices": [choice], "usage": _usage(turn)}
    whole = json.dumps({**body, "skillgraph": turn.to_dict()}, default=str)
    return Response(whole, media_type="application/json")


async def _pieces(
    event: Event,
    events: AsyncGenerator[Event],
    conversation: Conversation,
    base_url: str,
    streamed: bool,
) -> AsyncGenerator[tuple[str, Turn | None]]:
    """The reply's text. Its last piece comes with the turn."""
    text, sent = StreamedText(), ""
    async with aclosing(events):
        while not isinstance(event, Done):
            if isinstance(event, Failed):
                raise _refusal(event)
            if streamed and (piece := text.read(event)):
                sent += piece
                yield piece, None
            event = await anext(events)
    turn = event.turn
    last = text.rest() if streamed else turn.reply
    if more := postscript(turn, base_url):
        last += f"\n\n{more}" if turn.reply else more
    await conversation.note(turn, sent + last)
    yield last, turn


async def _chunks(
    pieces: AsyncGenerator[tuple[str, Turn | None]], head: dict[str, Any], with_usage: bool
) -> AsyncIterator[str]:
    def chunk(delta: dict[str, str], turn: Turn | None = None) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": None}
        if turn is None:
            return json.dumps({**head, "choices": [choice]})
        last = {**head, "choices": [choice | _ending(turn)], "skillgraph": turn.to_dict()}
        return json.dumps(last, default=str)

    try:
        async with aclosing(pieces):
            yield chunk({"role": "assistant", "content": ""})
            async for text, turn in pieces:
                if text:
                    yield chunk({"content": text})
                if turn:
                    yield chunk({}, turn)
                if turn and with_usage:
                    yield json.dumps({**head, "choices": [], "usage": _usage(turn)})
    except HTTPException as error:
        yield json.dumps(_error(error.status_code, error.detail))
    yield "[DONE]"


def _refusal(failed: Failed) -> HTTPException:
    status = STATUS_OF_FAILURE.get(failed.kind, 500)
    return HTTPException(400 if status == 422 else status, failed.message)


def _ending(turn: Turn) -> dict[str, Any]:
    return {"index": 0, "finish_reason": FINISH_REASONS.get(turn.shortfall or "", "stop")}


def _usage(turn: Turn) -> dict[str, Any]:
    read, written = turn.usage.input_tokens, turn.usage.output_tokens
    return {
        "prompt_tokens": read,
        "completion_tokens": written,
        "total_tokens": read + written,
        "prompt_tokens_details": {"cached_tokens": turn.usage.cached_tokens},
    }
