"""Rehearse a turn with each skill, to learn which prompts the embedded model should read ahead."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from langchain_core.language_models import BaseChatModel

from skillgraph.agent.beginning import Graph
from skillgraph.context import TurnContext
from skillgraph.models.embedded import warm_up as embedded
from skillgraph.models.providers import is_embedded
from skillgraph.skills import Selector, Skill, SkillLibrary
from skillgraph.skills.selectors import PastTurn, Selection

MAX_SKILLS = 20  # more would push the first ones out of the prompt cache


class _Always(Selector):
    def __init__(self, names: Sequence[str]) -> None:
        self._selection = Selection(dict.fromkeys(names, "rehearsed"))

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        return self._selection


def warm_up(
    model: BaseChatModel, library: SkillLibrary, selector: Selector, build: Callable[..., Graph]
) -> None:
    """`build(selector=...)` makes the agent's graph. No request is sent, and no tool is run."""
    if not (is_embedded(model) and embedded.is_wanted()):
        return
    embedded.warm_up()  # the weights load meanwhile
    prompts = selector.warm_up_prompts(list(library))
    rehearsals: list[Callable[[], object]] = [partial(model.invoke, each) for each in prompts]
    for names in [[], *([name] for name in _ready(library)[:MAX_SKILLS])]:
        graph = build(selector=_Always(names))
        rehearsals.append(partial(graph.invoke, {"messages": ["Hello"]}, context=TurnContext()))
    embedded.warm_up([body for work in rehearsals for body in embedded.first_request(work)])


def _ready(library: SkillLibrary) -> list[str]:
    """A lazy skill connects or runs foreign code, which has to wait until it is chosen."""
    return [
        skill.name
        for skill in library
        if not skill.unavailable()
        and not any(library[name].lazy for name in [skill.name, *library.with_needs([skill.name])])
    ]
