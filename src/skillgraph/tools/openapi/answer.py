"""An HTTP response as the text that the model reads."""

import json
import re
from collections.abc import Collection
from contextlib import suppress

import httpx

from skillgraph.support.textfiles import UnreadableFile, decode
from skillgraph.support.untrusted import well_formed

_TELLING = re.compile(
    r"^(link|retry-after)$|location$|range$|pag(e|in)|total|\bcount|next|cursor|continu|more"
)
_NEVER = ("set-cookie", "authorization", "content-type", "content-length", "date")
_STRING_OR_SPACE = re.compile(r'("(?:[^"\\]|\\.)*+")|\s+')


def answer_text(response: httpx.Response, data: bytes, expected: Collection[str]) -> str:
    """A JSON object is given as it is, unless the status or a header has more to say.

    `expected` names the headers that the file documents, and the parameters that one may feed.
    """
    text, is_json = _body(response, data)
    headers = {
        name: value
        for name, value in response.headers.items()
        if name not in _NEVER and (_TELLING.search(name) or _is_expected(name, expected))
    }
    # These go first, so that they are on the first page of a long result.
    more: dict[str, object] = {"headers": headers} if headers else {}
    if response.status_code not in (200, 201) or not text:
        more = {"status": f"{response.status_code} {response.reason_phrase}".strip(), **more}
    members = json.dumps(more, ensure_ascii=False, separators=(",", ":"))[1:-1]
    if not is_json:
        return "\n".join(filter(None, [members and f"{{{members}}}", text]))
    if text.startswith("{") and not more:
        return text
    return f'{{{members}{"," if more else ""}"result":{text}}}'


def _is_expected(header: str, expected: Collection[str]) -> bool:
    """As X-Scroll-Id is, where the operation takes a `scroll_id`."""
    plain = {re.sub(r"[\W_]", "", name).lower() for name in expected}
    return any(name.replace("-", "") in plain for name in (header, header.partition("-")[2]))


def _body(response: httpx.Response, data: bytes) -> tuple[str, bool]:
    try:
        text = data.decode(response.charset_encoding or "utf-8-sig")
    except (UnicodeError, LookupError):
        try:
            text = decode(data, "An API's answer")
        except UnreadableFile:
            text = "\0"
    if "\0" in text:
        kind = response.headers.get("content-type", "binary")
        return f"[{kind} content of {len(data):,} bytes left out]", False
    with suppress(ValueError, RecursionError):
        json.loads(text)
        return _STRING_OR_SPACE.sub(_compact, text), True
    return text, False


def _compact(found: re.Match[str]) -> str:
    """Spaces and escapes cost tokens. Parsing the whole would round long numbers."""
    string = found[1] or ""
    if "\\" not in string:
        return string
    return well_formed(json.dumps(json.loads(string), ensure_ascii=False))
