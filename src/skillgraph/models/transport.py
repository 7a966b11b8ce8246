"""Carry a request to the embedded model: a recording if one matches, else the shared server."""

import asyncio
import json
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import httpx2

from skillgraph.models import recordings, replay
from skillgraph.models.embedded.calls import with_call_options
from skillgraph.models.embedded.reading import reported
from skillgraph.models.embedded.server import REQUEST_ID, Server, ensure_server
from skillgraph.models.embedded.warm_up import stop_if_rehearsing, warm_up
from skillgraph.models.embedded.weights import require_model
from skillgraph.models.errors import ModelError, RecordingMissing
from skillgraph.models.recordings import Json, Question, Recording
from skillgraph.settings import settings

# Without kept connections, one client can serve several event loops in turn.
FRESH_CONNECTIONS = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
_SERVER_GONE = (httpx2.NetworkError, httpx2.RemoteProtocolError)
_EXIT_SECONDS = 1  # a dying process closes its sockets a moment before it is seen as gone


def _server() -> Server:
    """The server as it runs now: its port and token change at each start."""
    # A question is seen only if the cell or terminal that waits for the reply asks it.
    may_ask = threading.current_thread() is threading.main_thread()
    return ensure_server(require_model(may_ask))


@contextmanager
def _addressed(server: Server, original: httpx2.Request, body: Json) -> Iterator[httpx2.Request]:
    """The request for `server`, whose reading is reported until the block ends."""
    request_id = uuid.uuid4().hex
    with reported(server, request_id):
        yield httpx2.Request(
            "POST",
            f"{server.url}/v1/chat/completions",
            json=with_call_options(body),
            headers={"authorization": f"Bearer {server.token}", REQUEST_ID: request_id},
            extensions=original.extensions,
        )


class EmbeddedTransport(httpx2.BaseTransport, httpx2.AsyncBaseTransport):
    # The server speaks plain HTTP on loopback, so there are no certificates to load.
    @cached_property
    def _sync(self) -> httpx2.HTTPTransport:
        return httpx2.HTTPTransport(verify=False, limits=FRESH_CONNECTIONS)

    @cached_property
    def _async(self) -> httpx2.AsyncHTTPTransport:
        return httpx2.AsyncHTTPTransport(verify=False, limits=FRESH_CONNECTIONS)

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        body = json.loads(request.read())
        return self._from_recording(request, body) or self._live(request, body)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        body = json.loads(await request.aread())
        if recorded := await asyncio.to_thread(self._from_recording, request, body):
            return recorded
        try:
            return await self._live_async(request, body)
        except _SERVER_GONE:
            await asyncio.sleep(_EXIT_SECONDS)
            return await self._live_async(request, body)

    async def _live_async(self, request: httpx2.Request, body: Json) -> httpx2.Response:
        with _addressed(await asyncio.to_thread(_server), request, body) as addressed:
            return await self._async.handle_async_request(addressed)

    def _send(self, request: httpx2.Request, body: Json) -> httpx2.Response:
        with _addressed(_server(), request, body) as addressed:
            return self._sync.handle_request(addressed)

    def _live(self, request: httpx2.Request, body: Json) -> httpx2.Response:
        try:
            return self._send(request, body)
        except _SERVER_GONE:
            time.sleep(_EXIT_SECONDS)
            return self._send(request, body)

    def _from_recording(self, original: httpx2.Request, body: Json) -> httpx2.Response | None:
        stop_if_rehearsing(body)
        config = settings()
        # Someone who names their own model wants its replies.
        if config.replies == "live" or (config.replies == "auto" and config.gguf):
            return None
        request = Question(body)
        recording = recordings.find(request.key, drafts=bool(config.record_to))
        if recording is None and config.record_to:
            if config.gguf:
                raise ModelError("Only the course's own model may record. Unset SKILLGRAPH_GGUF.")
            response = self._live(original, {**body, "stream": False, "stream_options": None})
            response.read()
            if response.is_error:
                # A copy, which the async client can read too.
                return httpx2.Response(response.status_code, content=response.content)
            reply = request.hide(replay.reply_to_keep(response.json()))
            recording = Recording(request.key, request.body, reply)
            recordings.save(recordings.draft_path(request.key), [recording])
        if recording is None:
            if config.replies == "recorded":
                raise RecordingMissing(
                    "SKILLGRAPH_REPLIES is 'recorded', and no recording matches this request. "
                    "Unset it to ask a live model, or run `skillgraph record` on the notebook. "
                    + recordings.describe_miss(request)
                )
            return None
        if config.record_to:
            with config.record_to.open("a", encoding="utf-8") as used:
                used.write(f"{request.key}\n")
        warm_up([body])  # the learner's own question is likely to start alike
        reply = request.reveal(recording.reply)
        return replay.response_for(request.key, reply, bool(body.get("stream")))
