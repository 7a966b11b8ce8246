"""The message box, with Send and Stop."""

import asyncio
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from skillgraph.background import background_loop
from skillgraph.ui.controls import box, button, on_loop, set_visible, styled

SECONDS_FOR_TEXT_TO_FOLLOW_ENTER = 0.5


class Composer:
    """Calls `send(text)` on Enter or Send, unless a turn is running: then the draft stays.

    The browser reports Enter first and the text just after, if it changed. Reporting every
    keystroke instead would cut off fast typists, since ipywidgets holds such updates back.
    """

    def __init__(self, send: Callable[[str], object], stop: Callable[[], object]) -> None:
        self._send = send
        self._busy = False
        self._entered: asyncio.TimerHandle | None = None
        self._text = widgets.Text(placeholder="Ask something", continuous_update=False)
        self._text.on_msg(self._on_browser_message)
        self._text.observe(on_loop(self._on_text), "value")
        self._send_button = button("Send", self._submit, "sg-primary")
        self._stop_button = button("Stop", stop, "sg-hidden")
        self.widget = box(
            "sg-composer", [styled(self._text, "sg-input"), self._send_button, self._stop_button]
        )

    def set_busy(self, busy: bool) -> None:
        # Any change to the text box itself would wipe what the user is typing.
        self._busy = busy
        set_visible(self._send_button, not busy)
        set_visible(self._stop_button, busy)

    def _on_browser_message(self, _widget: Any, content: dict[str, Any], _buffers: Any) -> None:
        if content.get("event") == "submit":
            background_loop().call_soon_threadsafe(self._on_enter)

    def _on_enter(self) -> None:
        if self._entered:
            self._entered.cancel()
        self._entered = background_loop().call_later(SECONDS_FOR_TEXT_TO_FOLLOW_ENTER, self._submit)

    def _on_text(self) -> None:
        if self._entered:
            self._submit()

    def _submit(self) -> None:
        if self._entered:
            self._entered.cancel()
            self._entered = None
        text = self._text.value.strip()
        if text and not self._busy:
            self._text.value = ""
            self._send(text)
