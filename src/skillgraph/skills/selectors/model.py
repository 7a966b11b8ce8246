"""A chat model reads the skills' descriptions and names those that a message needs."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import skillgraph
from skillgraph.models.aside import CHOOSING
from skillgraph.retrieval.names import names_in_reply
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

_PROMPT = """You route a user's message to skills. The skills:
{menu}
Reply only with the names of the skills that the message needs, separated by commas. \
Reply none for chat or if no skill fits."""
_DESCRIPTION_CHARACTERS = 1_024  # all that the Agent Skills specification allows
_EARLIER_CHARACTERS = 300
_MESSAGE_CHARACTERS = 2_000


class ModelSelector(Selector):
    """Costs one model call a turn, whose prompt grows with the number of skills."""

    def __init__(self, model: "BaseChatModel | None" = None) -> None:
        self.model: BaseChatModel = model or skillgraph.chat_model()

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        if not (offered := list(skills)):
            return Selection()
        reply = self.model.invoke(_prompt(message, offered, history), CHOOSING)
        return _selection(reply.text, offered)

    async def aselect(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        if not (offered := list(skills)):
            return Selection()
        reply = await self.model.ainvoke(_prompt(message, offered, history), CHOOSING)
        return _selection(reply.text, offered)


def _prompt(
    message: str, skills: Sequence[Skill], history: Sequence[PastTurn]
) -> list[tuple[str, str]]:
    # The menu comes first and in a fixed order, so that the model's server can cache it.
    menu = "\n".join(
        f"- {skill.name}: {skill.description[:_DESCRIPTION_CHARACTERS]}"
        for skill in sorted(skills, key=lambda skill: skill.name)
    )
    earlier = "".join(
        f"Earlier message: {turn.message[:_EARLIER_CHARACTERS]}\n"
        f"Skills: {', '.join(turn.skills) or 'none'}\n"
        for turn in history[-2:]
    )
    question = f"{earlier}Message: {message[:_MESSAGE_CHARACTERS]}\nSkills:"
    return [("system", _PROMPT.format(menu=menu)), ("user", question)]


def _selection(reply: str, skills: Sequence[Skill]) -> Selection:
    names = names_in_reply(reply, [skill.name for skill in skills])
    reason = f'the model answered "{textwrap.shorten(reply, 80)}"'
    return Selection(dict.fromkeys(names, reason), names)
