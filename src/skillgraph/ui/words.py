"""The chats' words in the user's language. A file `languages/CODE.json` adds one."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files

from skillgraph.errors import SkillgraphError

_FOLDER = files(__package__) / "languages"

Examples = Sequence[str] | Mapping[str, Sequence[str]]
"""Prompts to offer: one list for every language, or a list for each."""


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
        """Translate a text whose values are filled in already. One that the table lacks stays."""
        if text in self.table:
            return self.table[text]
        for english, pattern in self._patterns.items():
            if found := pattern.fullmatch(text):
                return self(english, *map(self._known_value, found.groups()))
        return text

    def _known_value(self, value: str) -> str:
        """A message may end with another message, such as its cause."""
        return self.known(value) if value.endswith(".") else self.table.get(value, value)

    def error(self, text: str) -> str:
        """Like `known`. An error that the table lacks is introduced in the user's language."""
        known = self.known(text)
        return (
            self("The details are in English: {0}", text) if self.table and known == text else known
        )

    def examples(self, examples: Examples) -> list[str]:
        if isinstance(examples, Mapping):
            return list(examples.get(self.language) or examples.get("en", ()))
        return list(examples)


words = cache(Words)
