"""The server's HTTP side: OpenAI's chat route, relayed to the engine, and a few of our own."""

import asyncio
import os
import secrets

import httpx2
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from skillgraph.models.embedded.scheduler import Scheduler
from skillgraph.models.embedded.server import REQUEST_ID


class Routes:
    def __init__(self, scheduler: Scheduler, token: str) -> None:
        self._scheduler, self._authorization = scheduler, f"Bearer {token}".encode()
        self._router = Router(
            [
                Route("/progress", self._progress),
                Route("/status", self._status),
                Route("/saved", self._saved),
                Route("/speed", self._speed),
                Route("/apply-template", self._pass_on, methods=["POST"]),
                Route("/tokenize", self._pass_on, methods=["POST"]),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        given = request.headers.get("authorization", "").encode()
        if not secrets.compare_digest(given, self._authorization):
            await Response(status_code=401)(scope, receive, send)
        elif scope["path"] == "/v1/chat/completions":
            try:
                await self._chat(request, send)
            except httpx2.TransportError:
                os._exit(1)  # The engine has died. Cut off, the client starts a new server.
        else:
            await self._router(scope, receive, send)

    async def _chat(self, request: Request, send: Send) -> None:
        body = await request.json()
        async with self._scheduler.turn():
            if await request.is_disconnected():
                return
            async with self._scheduler.cached(body, request.headers.get(REQUEST_ID, "")):
                relay = asyncio.ensure_future(self._relay(request, send))
                hang_up = asyncio.ensure_future(request.receive())
                hang_up.add_done_callback(lambda _: relay.cancel())
                await asyncio.wait([relay])
                hang_up.cancel()
                if not relay.cancelled():
                    relay.result()

    async def _relay(self, request: Request, send: Send) -> None:
        engine, content = self._scheduler.engine, await request.body()
        async with engine.stream("POST", request.url.path, content=content) as reply:
            blocks = reply.aiter_bytes()
            # The headers wait for the first token: until they come, the client shows progress.
            first = await anext(blocks, b"")
            kind = [(b"content-type", reply.headers["content-type"].encode())]
            await send(
                {"type": "http.response.start", "status": reply.status_code, "headers": kind}
            )
            await send({"type": "http.response.body", "body": first, "more_body": True})
            async for block in blocks:
                await send({"type": "http.response.body", "body": block, "more_body": True})
        await send({"type": "http.response.body"})

    async def _progress(self, request: Request) -> Response:
        return JSONResponse(await self._scheduler.progress(request.headers.get(REQUEST_ID, "")))

    async def _status(self, _: Request) -> Response:
        engine, waiting = self._scheduler.running.engine, self._scheduler.heads_waiting
        return JSONResponse({"engine": str(engine), "heads_waiting": waiting})

    async def _saved(self, _: Request) -> Response:
        """Answer once all that has been read is on disk."""
        async with self._scheduler.turn():
            return JSONResponse(True)

    async def _speed(self, _: Request) -> Response:
        engine, speed = self._scheduler.running.engine, await self._scheduler.speed()
        return JSONResponse({"engine": str(engine), "speed": str(speed)})

    async def _pass_on(self, request: Request) -> Response:
        reply = await self._scheduler.engine.post(request.url.path, content=await request.body())
        return Response(reply.content, reply.status_code, media_type="application/json")
