"""Replies that are valid JSON, but which the SDK's parser drops, so that the call would time out.

JavaScript servers send them whenever they shorten a text in the middle of an emoji.
"""

import json
from contextlib import suppress
from typing import Any

from anyio.abc import ObjectReceiveStream
from mcp.shared.message import SessionMessage
from mcp.types import PARSE_ERROR, JSONRPCMessage
from pydantic import ValidationError

from skillgraph.support.untrusted import TooDeep, too_deep, well_formed_json


class Mended(ObjectReceiveStream[Any]):
    def __init__(self, messages: ObjectReceiveStream[Any]) -> None:
        self._messages = messages

    async def receive(self) -> Any:
        message = await self._messages.receive()
        if isinstance(message, ValidationError):
            with suppress(ValueError, TypeError, KeyError, RecursionError):  # a banner, say
                return _read(message.errors()[0]["input"])
        return message

    async def aclose(self) -> None:
        await self._messages.aclose()


def _read(line: str | bytes) -> SessionMessage:
    reply = json.loads(line)
    if too_deep(reply) and "result" in reply:
        error = {"code": PARSE_ERROR, "message": str(TooDeep("Its reply")).rstrip(".")}
        reply = {"jsonrpc": "2.0", "id": reply["id"], "error": error}
    return SessionMessage(JSONRPCMessage.model_validate(well_formed_json(reply)))
