"""Rehearse a turn, to learn which prompt the local model should read ahead."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from langchain_core.language_models import BaseChatModel

from skillgraph.agent.turn.start import Graph
from skillgraph.context import TurnContext
from skillgraph.models.embedded import warm_up as embedded
from skillgraph.models.providers import is_embedded
from skillgraph.skills import Selector, Skill
from skillgraph.skills.selectors import PastTurn, Selection


class _NoSkills(Selector):
    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        return Selection()


def warm_up(model: BaseChatModel, build: Callable[..., Graph]) -> None:
    """`build(selector=...)` makes the agent's graph. No request is sent, and no tool is run."""
    if is_embedded(model) and embedded.is_wanted():
        embedded.warm_up()  # the weights load meanwhile
        graph = build(selector=_NoSkills())
        rehearsal = partial(graph.invoke, {"messages": ["Hello"]}, context=TurnContext())
        embedded.warm_up(embedded.first_request(rehearsal))
