"""The scrolling part of the widget: a welcome or the exchanges, and cards that ask the user."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets

from skillgraph.ui.controls import box, button, replace_children, set_visible
from skillgraph.ui.exchange import Exchange

WELCOME = "<h3>What can I do for you?</h3><p>For each message I choose the skills that fit it.</p>"


class Conversation:
    """A past exchange is one widget. The newest has one for each block, to redraw little."""

    def __init__(self, examples: Sequence[str], send: Callable[[str], object]) -> None:
        prompts = [button(text, partial(send, text), "sg-example") for text in examples]
        self._welcome = box("sg-welcome", [widgets.HTML(WELCOME), box("sg-examples", prompts)])
        self._past, self._newest, self._cards = box("sg-stack"), box("sg-stack"), box("sg-stack")
        column = box("sg-stack sg-column", [self._welcome, self._past, self._newest, self._cards])
        self.widget = box("sg-scroll", [column])
        self.newest: Exchange | None = None

    def load(self, exchanges: Sequence[Exchange]) -> None:
        """Show these in place of everything else."""
        replace_children(self._past, [_flattened(exchange) for exchange in exchanges[:-1]])
        self._begin(exchanges[-1] if exchanges else None)

    def add(self, exchange: Exchange) -> None:
        if self.newest:
            self._past.children += (_flattened(self.newest),)
        self._begin(exchange)

    def redraw(self) -> None:
        blocks = self.newest.blocks() if self.newest else []
        views = list(self._newest.children[: len(blocks)])
        for view, block in zip(views, blocks, strict=False):
            view.value = block
        views += [widgets.HTML(block) for block in blocks[len(views) :]]
        replace_children(self._newest, views)

    def show_cards(self, *cards: Any) -> None:
        replace_children(self._cards, cards)

    def _begin(self, exchange: Exchange | None) -> None:
        self.newest = exchange
        set_visible(self._welcome, exchange is None)
        self.show_cards()
        self.redraw()


def _flattened(exchange: Exchange) -> Any:
    return widgets.HTML("".join(exchange.blocks()))
