"""Carry a request to the local model: a recording if one matches, else the shared server."""

import asyncio
import json
import threading

import httpx2

from skillgraph.models import recordings, replay
from skillgraph.models.embedded.client import LiveReply
from skillgraph.models.embedded.warm_up import stop_if_rehearsing, warm_up
from skillgraph.models.embedded.weights import require_model
from skillgraph.models.errors import ModelError, RecordingMissing
from skillgraph.models.recordings import Json, Question, Recording
from skillgraph.settings import settings


class LocalTransport(httpx2.BaseTransport, httpx2.AsyncBaseTransport):
    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        body, timeout = json.loads(request.read()), _timeout(request)
        return _from_recording(body, timeout) or _live(body, timeout)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        body, timeout = json.loads(await request.aread()), _timeout(request)
        if recorded := await asyncio.to_thread(_from_recording, body, timeout):
            return recorded
        gguf = await asyncio.to_thread(require_model, may_ask=False)
        response: httpx2.Response = await LiveReply(gguf, body, timeout).atake()
        return response


def _timeout(request: httpx2.Request) -> float | None:
    seconds: float | None = request.extensions.get("timeout", {}).get("read")
    return seconds


def _live(body: Json, timeout: float | None) -> httpx2.Response:
    # A question is seen only if the cell or terminal that waits for the reply asks it.
    gguf = require_model(may_ask=threading.current_thread() is threading.main_thread())
    response: httpx2.Response = LiveReply(gguf, body, timeout).take()
    return response


def _from_recording(body: Json, timeout: float | None) -> httpx2.Response | None:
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
        response = _live({**body, "stream": False, "stream_options": None}, timeout)
        response.read()
        if response.is_error:
            return response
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
    warm_up(body)  # the learner's own question is likely to start alike
    reply = request.reveal(recording.reply)
    return replay.response_for(request.key, reply, bool(body.get("stream")))
