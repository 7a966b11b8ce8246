"""A chat model reads the skills' docs and names those that a message needs."""

import asyncio
import logging
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import skillgraph
from skillgraph.models.aside import CHOOSING
from skillgraph.models.errors import BadReply, RequestRefused
from skillgraph.retrieval.names import names_in_reply
from skillgraph.retrieval.words import ends
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector, mentions, with_mentions
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel, LanguageModelInput
    from langchain_core.messages import BaseMessage

logger = logging.getLogger(__name__)

_PROMPT = """You route a user's message, which may be in any language, to skills. The skills:
{menu}
Reply only with the names of the skills that the message needs, separated by commas. \
Reply none for chat or if no skill fits."""
_USE_CASES = 3
_DOC_CHARACTERS = 1_500  # The use cases are cut to fit, but never the description.
_EARLIER_CHARACTERS = 300
_MESSAGE_END_CHARACTERS = 1_000


class ModelSelector(Selector):
    """Costs one model call a turn, or one for each part of a list too long for the model.

    If a reply is empty, cut off or refused, the local selector chooses instead.
    """

    def __init__(self, model: "BaseChatModel | None" = None) -> None:
        self.model: BaseChatModel = model or skillgraph.chat_model()
        self._local = LocalSelector()

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        try:
            replies = self.model.batch(self._prompts(message, skills, history), CHOOSING)
            return _selection(message, replies, skills)
        except (BadReply, RequestRefused) as error:
            return self._instead(error, message, skills, history)

    async def aselect(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        try:
            replies = await self.model.abatch(self._prompts(message, skills, history), CHOOSING)
            return _selection(message, replies, skills)
        except (BadReply, RequestRefused) as error:
            return await asyncio.to_thread(self._instead, error, message, skills, history)

    def _instead(
        self, error: Exception, message: str, skills: Sequence[Skill], history: Sequence[PastTurn]
    ) -> Selection:
        logger.warning("The model chose no skills, so the local selector did: %s", error)
        return self._local.select(message, skills, history)

    def _prompts(
        self, message: str, skills: Sequence[Skill], history: Sequence[PastTurn]
    ) -> "list[LanguageModelInput]":
        earlier = "".join(
            f"Earlier message: {turn.message[:_EARLIER_CHARACTERS]}\n"
            f"Skills: {', '.join(turn.skills) or 'none'}\n"
            for turn in history[-2:]
        )
        question = f"{earlier}Message: {ends(message, _MESSAGE_END_CHARACTERS)}\nSkills:"
        # The menu comes first and in a fixed order, so that the provider can cache it.
        menus = self._menus(sorted(skills, key=lambda skill: skill.name))
        return [[("system", _PROMPT.format(menu=menu)), ("user", question)] for menu in menus]

    def _menus(self, skills: Sequence[Skill]) -> Iterator[str]:
        from skillgraph.models.profile import context_tokens, menu_tokens, text_tokens

        lines: list[str] = []
        room = full = float(menu_tokens(context_tokens(self.model)))
        for skill in skills:
            examples = "".join(f' "{case}"' for case in skill.use_cases[:_USE_CASES])
            line = f"- {skill.name}: {skill.description}"
            line += examples[: max(_DOC_CHARACTERS - len(line), 0)]
            if lines and text_tokens(line) > room:
                yield "\n".join(lines)
                lines, room = [], full
            lines.append(line)
            room -= text_tokens(line)
        if lines:
            yield "\n".join(lines)


def _selection(
    message: str, replies: "Sequence[BaseMessage]", skills: Sequence[Skill]
) -> Selection:
    from skillgraph.models.replies import whole_text

    reasons = {
        name: f'the model answered "{textwrap.shorten(reply.text, 80)}"'
        for reply in replies
        for name in names_in_reply(whole_text(reply), [skill.name for skill in skills])
    }
    reasons = with_mentions(reasons, mentions(ends(message), skills))
    return Selection(reasons, list(reasons))
