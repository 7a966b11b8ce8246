"""The side panel that lists and searches threads, and renames, exports or deletes the open one."""

from collections.abc import Callable, Sequence
from datetime import datetime
from html import escape
from typing import Any

import ipywidgets as widgets

from skillgraph.memory import ThreadInfo
from skillgraph.ui.controls import box, button, on_loop, set_visible, styled
from skillgraph.ui.words import Words

MAX_LISTED = 200


class ThreadsPanel:
    def __init__(
        self,
        say: Words,
        *,
        search: Callable[[], object],
        rename: Callable[[str], object],
        export: Callable[[], object],
        delete: Callable[[], object],
    ) -> None:
        self._say, self.title = say, ""
        self.search = styled(widgets.Text(placeholder=say("Search threads")), "sg-input")
        self.search.observe(on_loop(search), "value")
        self._list = styled(widgets.HTML(), "sg-thread-list")
        name = self._name = styled(widgets.Text(continuous_update=False), "sg-input")
        name.placeholder = say("New name")
        name.observe(on_loop(lambda: name.value != self.title and rename(name.value)), "value")
        self._usual = box(
            "sg-actions",
            [
                button(say("Rename"), lambda: self._ask(self._renaming)),
                button(say("Export"), export),
                button(say("Delete"), lambda: self._ask(self._deleting)),
            ],
        )
        self._renaming = box("sg-actions", [name, button(say("Done"), self._ask)])
        self._deleting = box(
            "sg-actions",
            [
                widgets.HTML(say("Delete this thread for good?")),
                button(say("Yes, delete"), delete, "sg-danger"),
                button(say("Keep"), self._ask),
            ],
        )
        self._actions = box("sg-stack", [self._usual, self._renaming, self._deleting])
        self.widget = box("sg-stack sg-threads sg-hidden", [self.search, self._list, self._actions])
        self._ask()

    def show(self, threads: Sequence[ThreadInfo], current: ThreadInfo | None) -> None:
        rows = "".join(_row(thread, thread == current) for thread in threads[:MAX_LISTED])
        self._list.value = rows or f"""<p class="sg-muted">{self._say("No threads found")}</p>"""
        self._name.value = self.title = current.title if current else ""
        set_visible(self._actions, current is not None)
        self._ask()

    def _ask(self, question: Any = None) -> None:
        for row in self._actions.children:
            set_visible(row, row is (question or self._usual))


def _row(thread: ThreadInfo, is_open: bool) -> str:
    updated = datetime.fromisoformat(thread.updated).astimezone()
    current = str(is_open).lower()
    return (
        f'<button data-action="open" data-id="{escape(thread.id)}" aria-current="{current}">'
        f"<span>{escape(thread.title)}</span><time>{updated:%Y-%m-%d %H:%M}</time></button>"
    )
