"""The card that offers the embedded model, and shows its download."""

import asyncio
import threading
from collections.abc import Callable
from html import escape

import ipywidgets as widgets

from skillgraph import models
from skillgraph.ui.controls import box, button, set_visible
from skillgraph.ui.fragments import download_html
from skillgraph.ui.words import Words


class DownloadCard:
    """Nothing is fetched until the user has read the size and pressed the button."""

    def __init__(self, agreed: Callable[[], object], say: Words) -> None:
        self._say = say
        self._stopped = threading.Event()
        self._shown = ("", -1)
        self._text = widgets.HTML(download_html(say))
        self._bar = widgets.IntProgress(max=100)
        self._actions = box("sg-actions", [button(say("Download the model"), agreed, "sg-primary")])
        set_visible(self._bar, False)
        self.widget = box("sg-card", [self._text, self._bar, self._actions])

    async def fetch(self) -> None:
        set_visible(self._actions, False)
        set_visible(self._bar, True)
        try:
            await asyncio.to_thread(models.fetch_model, progress=self._report)
        finally:
            self._stopped.set()

    def _report(self, stage: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise asyncio.CancelledError  # the only way to end the downloading thread
        percent = 100 * done // total if total else 0
        if (stage, percent) != self._shown:
            self._shown = (stage, percent)
            doing = escape(self._say.known(stage))
            self._text.value = f'<div class="sg-request">{doing}: {percent}%</div>'
            self._bar.value = percent
