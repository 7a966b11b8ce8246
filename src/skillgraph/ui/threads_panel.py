"""The controls that start, switch and delete threads."""

from collections import Counter
from collections.abc import Callable, Mapping

import ipywidgets as widgets

from skillgraph.ui.controls import box, button, on_loop, set_visible, styled

MAX_TITLE_CHARACTERS = 60


class ThreadBar:
    """Calls `switch(thread_id)`, `switch(None)` for a new thread, or `delete()` once confirmed."""

    def __init__(
        self, switch: Callable[[str | None], object], delete: Callable[[], object]
    ) -> None:
        self._switch = switch
        self._current: str | None = None
        self._picker = styled(widgets.Dropdown(tooltip="Your threads"), "sg-picker")
        self._picker.observe(on_loop(self._on_pick), "value")
        self._new = button("New", lambda: switch(None), tooltip="Start a new thread")
        self._delete = button("Delete", lambda: self._confirm(True), tooltip="Delete this thread")
        self._usual = box("sg-bar", [self._picker, self._new, self._delete])
        self._question = box(
            "sg-bar sg-hidden",
            [
                widgets.HTML("Delete this thread for good?"),
                button("Yes, delete", delete, "sg-danger"),
                button("Keep", lambda: self._confirm(False)),
            ],
        )
        self.widget = box("sg-bar", [self._usual, self._question])

    def show(self, titles: Mapping[str, str], current: str) -> None:
        """List the stored threads' titles, by id. The current thread may not be stored yet."""
        self._current = current
        listed = titles if current in titles else {current: "New thread", **titles}
        seen: Counter[str] = Counter()
        options = []
        for thread_id, title in listed.items():
            label = title[:MAX_TITLE_CHARACTERS]
            seen[label] += 1  # a dropdown tells its options apart by their labels
            options.append((f"{label} ({seen[label]})" if seen[label] > 1 else label, thread_id))
        self._picker.options = options
        self._picker.value = current

    def set_busy(self, busy: bool) -> None:
        self._confirm(False)
        for control in (self._picker, self._new, self._delete):
            control.disabled = busy

    def _confirm(self, asking: bool) -> None:
        set_visible(self._usual, not asking)
        set_visible(self._question, asking)

    def _on_pick(self) -> None:
        if self._picker.value not in (None, self._current):
            self._switch(self._picker.value)
