"""What skills want the model to know before its first call, such as a database's tables."""

import logging
from collections.abc import Sequence

from skillgraph.skills.active import active_skills
from skillgraph.skills.errors import describe
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.skill import Skill
from skillgraph.toolbox.hooks import Request, RequestEditor, with_reminder

logger = logging.getLogger(__name__)


class HintMiddleware(RequestEditor):
    """Ends a turn's first request with the active skills' hints."""

    blocks = True

    def __init__(self, library: SkillLibrary) -> None:
        self._library = library

    def edit(self, request: Request) -> Request:
        if not request.messages or request.messages[-1].type != "human":
            return request
        active = active_skills(self._library, request.state)
        return with_reminder(request, *hints(active, request.messages[-1].text))


def hints(skills: Sequence[Skill], message: str) -> list[str]:
    found = []
    for skill in skills:
        try:
            found.append(skill.hint(message))
        except Exception as error:
            logger.warning("The %s skill's hint failed. %s", skill.name, describe(error))
    return [f"({hint})" for hint in found if hint]
