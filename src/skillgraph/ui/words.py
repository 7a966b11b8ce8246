"""The chats' words in the user's language. A file `languages/CODE.json` adds one."""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from skillgraph.errors import SkillgraphError

_FOLDER = files(__package__) / "languages"


@cache
def languages() -> tuple[str, ...]:
    return ("en", *sorted(file.name.removesuffix(".json") for file in _FOLDER.iterdir()))


def best_language(tags: Iterable[str | None]) -> str:
    """The first that we have of tags such as "zh-CN", "zh_TW" or Windows's "Chinese_China"."""
    codes = ((tag or "").strip().lower().replace("chinese", "zh")[:2] for tag in tags)
    return next((code for code in codes if code in languages()), "en")


class Words:
    """Call it with an English text. `{0}` and `{1}` in the text stand for the values after it."""

    def __init__(self, language: str) -> None:
        if language not in languages():
            raise SkillgraphError(f"language is {language!r}. Use {' or '.join(languages())}.")
        self.language = language
        self.table: dict[str, str] = {}
        if language != "en":
            self.table = json.loads((_FOLDER / f"{language}.json").read_text(encoding="utf-8"))
        self._patterns = {
            english: re.compile(re.sub(r"\\{\d\\}", "(.{1,300}?)", re.escape(english)), re.DOTALL)
            for english in self.table
            if "{0}" in english
        }

    def __call__(self, english: str, *values: object) -> str:
        return self.table.get(english, english).format(*values)

    def known(self, text: str) -> str:
        """For text that the agent has filled in already. Any that the table lacks stays."""
        if text in self.table:
            return self.table[text]
        for english, pattern in self._patterns.items():
            if found := pattern.fullmatch(text):
                return self(english, *(self.table.get(value, value) for value in found.groups()))
        return text


words = cache(Words)
