"""Show the model the attached images. Each request gets them anew, so no checkpoint holds one."""

import base64
from collections.abc import Awaitable, Callable
from typing import Any

from langchain_core.messages import AnyMessage

from skillgraph.files.giving import attached_file
from skillgraph.files.intake import image_type, kind_of
from skillgraph.memory.files import ATTACHED
from skillgraph.memory.threads import BadInput
from skillgraph.middleware.base import Request, RequestEditor, Response
from skillgraph.models.profile import is_blind, model_name

MAX_IMAGES = 10  # in one request: the latest


class ImagesMiddleware(RequestEditor):
    blocks = True

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        if any(map(_images, request.messages)):
            return await super().awrap_model_call(request, handler)
        return await handler(request)

    def edit(self, request: Request) -> Request:
        if not (names := [name for message in request.messages for name in _images(message)]):
            return request
        if not is_blind(request.model):
            shown = names[-MAX_IMAGES:]
            return request.override(messages=[_with_images(m, shown) for m in request.messages])
        if just_sent := _images(request.messages[-1]):
            raise BadInput(
                f"{model_name(request.model)} cannot see images, so {just_sent[0]} was not looked "
                "at. Describe it in words, or put the key of a model that sees in .env."
            )
        return request


def _images(message: AnyMessage) -> list[str]:
    names = message.additional_kwargs.get(ATTACHED, ())
    return [name for name in names if kind_of(name) == "image"]


def _with_images(message: AnyMessage, shown: list[str]) -> AnyMessage:
    if not (blocks := [_block(name, shown) for name in _images(message)]):
        return message
    return message.model_copy(update={"content": [*blocks, {"type": "text", "text": message.text}]})


def _block(name: str, shown: list[str]) -> dict[str, Any]:
    """The image, or else why it is missing, so that the model does not guess at it."""
    from skillgraph.models.pictures import portable_image  # most turns need no Pillow

    if name not in shown:
        return {"type": "text", "text": f"[{name} is no longer shown. The user can send it again.]"}
    if (data := portable_image(attached_file(name))) is None:
        return {"type": "text", "text": f"[{name} is not shown: it is damaged, or too large.]"}
    encoded = base64.b64encode(data).decode()
    return {"type": "image", "base64": encoded, "mime_type": image_type(data)}
