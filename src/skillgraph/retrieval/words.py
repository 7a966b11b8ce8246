"""Split text into the terms that keyword search compares."""

import re
import unicodedata

# Chinese, Japanese and Korean: written without spaces, or with endings joined to their words.
_CJK = r"\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af"
_TERM = re.compile(rf"([{_CJK}]+)|([^\W_{_CJK}]+)")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about all also am an and any are as at be been but by can could d did do does for from
        get give had has have he help her here him his how i if in into is it its just know let like
        ll m me my need of on or our please provide re s she should so some t tell than that the
        their them then there these they this those to up us ve want was we were what when where
        which who why will with would you your""",
    )
)


def terms(text: str) -> list[str]:
    """Stems of the words that carry meaning; for CJK text, each pair of adjacent characters."""
    found: list[str] = []
    text = _CAMEL_CASE.sub(" ", unicodedata.normalize("NFKC", text)).casefold()
    for run, word in _TERM.findall(text):
        if run:
            found += [run[start : start + 2] for start in range(max(len(run) - 1, 1))]
        elif word not in _STOP_WORDS:
            found.append(_ENDING.sub("", word))
    return found


def is_latin(text: str) -> bool:
    """Whether an English encoder can make something of the text, going by its letters."""
    if text.isascii():
        return True
    letters = [letter for letter in text if letter.isalpha()]
    foreign = sum(letter > "\u024f" for letter in letters)
    # One Chinese character says about as much as three Latin letters.
    return 3 * foreign <= len(letters) - foreign
