"""The scrolling part of the widget: a welcome or the exchanges, and cards that ask the user."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets

from skillgraph.ui.controls import box, button, replace_children, set_visible
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.words import Words


class Conversation:
    """A past exchange is one widget. The newest has one for each block, to redraw little."""

    def __init__(self, examples: Sequence[str], send: Callable[[str], object], say: Words) -> None:
        prompts = [button(text, partial(send, text), "sg-example") for text in examples]
        greeting = widgets.HTML(
            f"<h3>{say('What can I do for you?')}</h3>"
            f"<p>{say('For each message I choose the skills that fit it.')}</p>"
        )
        self._welcome = box("sg-welcome", [greeting, box("sg-examples", prompts)])
        self._past, self._newest, self._cards = box("sg-stack"), box("sg-stack"), box("sg-stack")
        column = box("sg-stack sg-column", [self._welcome, self._past, self._newest, self._cards])
        self.widget = box("sg-scroll", [column])

    def show(self, exchanges: Sequence[Exchange]) -> None:
        set_visible(self._welcome, not exchanges)
        _fill(self._past, ["".join(exchange.blocks()) for exchange in exchanges[:-1]])
        _fill(self._newest, exchanges[-1].blocks() if exchanges else [])

    def redraw(self, newest: Exchange) -> None:
        _fill(self._newest, newest.blocks())

    def show_cards(self, *cards: Any) -> None:
        replace_children(self._cards, cards)


def _fill(stack: Any, blocks: Sequence[str]) -> None:
    views = list(stack.children[: len(blocks)])
    for view, block in zip(views, blocks, strict=False):
        view.value = block
    replace_children(stack, [*views, *map(widgets.HTML, blocks[len(views) :])])
