"""What such a client sends. Its tools and sampling options are ignored: the agent has its own."""

from base64 import b64decode
from mimetypes import guess_extension
from typing import Any, Literal

from fastapi import HTTPException
from pydantic import BaseModel, Field


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[dict[str, Any]] | None = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        return "\n".join(str(part["text"]) for part in self.content if "text" in part)

    def files(self) -> list[tuple[str, bytes]]:
        parts = self.content if isinstance(self.content, list) else []
        return [_file(part) for part in parts if "text" not in part]


class StreamOptions(BaseModel):
    include_usage: bool = False


class PlainText(BaseModel):
    type: Literal["text"]


class Completion(BaseModel):
    messages: list[ChatMessage] = Field(min_length=1, max_length=2_000)
    stream: bool | None = False
    stream_options: StreamOptions | None = None
    # A program would rely on these, so any other value is refused and not ignored.
    n: Literal[1] | None = None
    tool_choice: Literal["auto", "none"] | None = None
    response_format: PlainText | None = None


def _file(part: dict[str, Any]) -> tuple[str, bytes]:
    match part:
        case {"image_url": {"url": str(url)}} if url.startswith("data:"):
            name = f"image{guess_extension(url[5:].partition(';')[0]) or '.png'}"
        case {"file": {"filename": str(name), "file_data": str(url)}}:
            pass
        case _:
            raise HTTPException(
                400,
                "A part of a message must be text, an image_url that starts with data:, or a file "
                "with filename and file_data. The server fetches no address.",
            )
    try:
        return name, b64decode("".join(url.rpartition(",")[2].split()), validate=True)
    except ValueError:
        raise HTTPException(400, f"{name[:100]} is not valid base64. Encode it again.") from None
