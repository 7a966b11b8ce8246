"""The widget's link to the browser: the message box, the transcript's buttons and downloads."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Any

import anywidget
import traitlets

from skillgraph.agent import MAX_MESSAGE_CHARS
from skillgraph.files.intake import MAX_FILES
from skillgraph.memory.files import MAX_FILE_BYTES, MAX_THREAD_BYTES
from skillgraph.support.background import background_loop
from skillgraph.ui.fragments import asset
from skillgraph.ui.words import Words

_LIMITS = {
    "characters": MAX_MESSAGE_CHARS,
    "files": MAX_FILES,
    "fileBytes": MAX_FILE_BYTES,
    "allBytes": MAX_THREAD_BYTES,
}


class Composer(anywidget.AnyWidget):
    """Calls `handlers[action](**details)` on the background loop. `owner` keeps drafts apart."""

    _esm = asset("composer.js") + asset("widget.js")
    setup = traitlets.Dict().tag(sync=True)
    thread: Any = traitlets.Dict({"thread": None, "turns": None, "busy": False}).tag(sync=True)

    def __init__(self, say: Words, owner: str, handlers: Mapping[str, Callable[..., Any]]) -> None:
        super().__init__(setup={"words": say.table, "owner": owner, "limits": _LIMITS})
        self._handlers, self._updates = handlers, count()
        self._uploads: defaultdict[int, bytes] = defaultdict(bytes)
        self.on_msg(self._on_browser_message)

    def show(self, thread_id: str, turns: int, busy: bool) -> None:
        # Numbered, as the box waits for an answer to a message even where nothing has changed.
        self.thread = {"thread": thread_id, "turns": turns, "busy": busy, "n": next(self._updates)}

    def save(self, name: str, data: bytes) -> None:
        self.send({"name": name}, [data])

    def _on_browser_message(self, _widget: Any, details: dict[str, Any], buffers: Any) -> None:
        action = details.pop("action")
        if action == "chunk":
            self._uploads[details["place"]] += bytes(buffers[0])
            return
        if action == "send":
            names = enumerate(details.pop("names"))
            details["files"] = [(name, self._uploads.pop(place, b"")) for place, name in names]
        background_loop().call_soon_threadsafe(partial(self._handlers[action], **details))
