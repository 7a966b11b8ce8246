"""A tool's result, of any kind that MCP has, as text for a model and files for a program."""

import base64
import json
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from skillgraph.tools.keys import Mask
from skillgraph.tools.remote import within_limit

if TYPE_CHECKING:
    from mcp.types import CallToolResult, ContentBlock

MAX_FILE_BYTES = 5_000_000  # for one result: its files are saved with the conversation

_TEXT_TYPE = re.compile(r"^text/|[/+](json|xml|yaml)\b")


def result_text(result: "CallToolResult", mask: Mask) -> str:
    parts = [_text(block) for block in result.content]
    data = result.structuredContent
    if data is not None and not _repeats(data, parts):
        parts.append(json.dumps(data, ensure_ascii=False))
    return within_limit(mask("\n".join(parts)))


def result_files(result: "CallToolResult", mask: Mask) -> list[dict[str, Any]]:
    """Its images, sounds and binary resources, as LangChain's content blocks."""
    files, room = [], MAX_FILE_BYTES * 4 // 3
    for block in result.content:
        if block.type == "image" or block.type == "audio":
            file = {"type": block.type, "base64": block.data, "mime_type": block.mimeType}
        elif block.type == "resource" and hasattr(block.resource, "blob"):
            kind = block.resource.mimeType or "application/octet-stream"
            file = {"type": "file", "base64": block.resource.blob, "mime_type": kind}
        else:
            continue
        if len(file["base64"]) <= room and not _holds_key(file["base64"], mask):
            room -= len(file["base64"])
            files.append(file)
    return files


def _holds_key(encoded: str, mask: Mask) -> bool:
    try:
        return mask.finds(base64.b64decode(encoded).decode(errors="replace"))
    except ValueError:
        return mask.finds(encoded)


def _text(block: "ContentBlock") -> str:
    if block.type == "text":
        return block.text
    if block.type == "resource_link":
        about = (block.title or block.name, f"<{block.uri}>", block.mimeType, block.description)
        return f"[link] {' '.join(filter(None, about))}"
    if block.type != "resource":
        return f"[{block.type} left out]"
    resource = block.resource
    if hasattr(resource, "text"):
        return f"[{resource.uri}]\n{resource.text}"
    if _TEXT_TYPE.search(resource.mimeType or ""):
        with suppress(ValueError):
            return f"[{resource.uri}]\n{base64.b64decode(resource.blob).decode()}"
    return f"[{resource.uri}: {resource.mimeType or 'binary'} content left out]"


def _repeats(data: dict[str, Any], parts: list[str]) -> bool:
    """Whether the text says the same. Servers should send both, but some only summarise."""
    values = [_parsed(part) for part in parts]
    # Anything but an object is wrapped, as in {"result": [1, 2]}, and a list's items come apart.
    wrapped = data.values() if len(data) == 1 else ()
    said = (*parts, *values, parts, values) if parts else ()
    return data in values or any(value in said for value in wrapped)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
