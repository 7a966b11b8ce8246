"""What the parts of the widget share: short ways to make plain controls."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from skillgraph.support.background import background_loop


def on_loop(action: Callable[[], object]) -> Callable[..., None]:
    """Make a widget callback that runs `action` on the background loop.

    A turn there leaves the kernel free, and goes on streaming while a cell runs. Every handler
    runs there too, so a chat's state needs no locks.
    """

    def callback(*_: object) -> None:
        background_loop().call_soon_threadsafe(action)

    return callback


def styled(widget: Any, classes: str) -> Any:
    for name in classes.split():
        widget.add_class(name)
    return widget


def box(classes: str, children: Sequence[Any] = ()) -> Any:
    return styled(widgets.Box(children), classes)


def button(label: str, action: Callable[[], object], classes: str = "", **options: str) -> Any:
    control = styled(widgets.Button(description=label, **options), f"sg-button {classes}")
    control.on_click(on_loop(action))
    return control


def is_visible(widget: Any) -> bool:
    return "sg-hidden" not in widget._dom_classes


def set_visible(widget: Any, visible: bool) -> None:
    (widget.remove_class if visible else widget.add_class)("sg-hidden")


def replace_children(parent: Any, children: Sequence[Any]) -> None:
    """Swap a box's children, and close those that go: the kernel would keep them for ever."""
    leaving = [child for child in parent.children if child not in children]
    parent.children = tuple(children)
    for child in leaving:
        close_tree(child)


def close_tree(widget: Any) -> None:
    for child in getattr(widget, "children", ()):
        close_tree(child)
    for part in (widget, widget.layout, getattr(widget, "style", None)):
        if part is not None:
            part.close()
