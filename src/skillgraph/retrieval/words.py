"""Split text into the terms that keyword search compares."""

import re
import unicodedata

import regex

# Chinese, Japanese and Korean: written without spaces, or with endings joined to their words.
_CJK = r"\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af"
_TERM = re.compile(rf"([{_CJK}]+)|([^\W_{_CJK}]+)")
_WRAPPED = re.compile(rf"(?<=[{_CJK}])\s+(?=[{_CJK}])")
_OTHER_SCRIPT = regex.compile(rf"([{_CJK}]+)|((?:[^\P{{L}}\p{{Latin}}{_CJK}]\p{{M}}*)+)")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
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
# Question words and politeness, which would make any two Chinese requests look alike.
_CHINESE_STOP_WORDS = re.compile(
    "今天|现在|什么|哪些|哪个|多少|怎么样|有没有|一下|一个|一共|帮我|给我|请问|告诉我|这个|这些|[的了吗呢吧啊请是]"
)
_CLAUSE_BREAK = re.compile(
    r"""(?<![.?!;])[.?!;]++["']?\s+|\s(?:and(?: also| then)?|as well as|along with|then|also)\s"""
    r"|[。？！；]|然后|并且|还有|顺便|，(?=[把再])",
    re.IGNORECASE,
)


def words(text: str) -> list[str]:
    """The English words that carry meaning, in lower case."""
    found = re.findall(r"[a-z]{2,30}", _folded(text))
    return [word for word in found if word not in _STOP_WORDS]


def ends(text: str, characters: int = 500) -> str:
    """A long text without its middle: a request stands before or after what was pasted with it."""
    return text if len(text) <= 2 * characters else f"{text[:characters]}. {text[-characters:]}"


def clauses(text: str) -> list[str]:
    """The first two and last two parts that could each be a request; none if there is only one."""
    parts = [part.strip(' ",，') for part in _CLAUSE_BREAK.split(ends(text))]
    parts = [part for part in parts if _could_be_a_request(part)]
    del parts[2:-2]
    return parts if len(parts) > 1 else []


def _could_be_a_request(part: str) -> bool:
    # "What's in this folder" has only one word that carries meaning.
    return len(terms(part)) >= (1 if len(part.split()) >= 4 else 2)


def terms(text: str) -> list[str]:
    """Stems of the words that carry meaning; for CJK text, each pair of adjacent characters."""
    found: list[str] = []
    for run, word in _TERM.findall(_CHINESE_STOP_WORDS.sub(" ", _folded(text))):
        if run:
            found += [run[start : start + 2] for start in range(max(len(run) - 1, 1))]
        elif word not in _STOP_WORDS:
            found.append(_ENDING.sub("", word))
    return found


def document_terms(text: str) -> list[str]:
    """`terms` for Latin letters. Other scripts give short runs of characters, with none left out.

    That needs no spaces, no stems and no list of words: 请假 meets 年假, and отпуск meets отпуска.
    """
    found = terms(_OTHER_SCRIPT.sub(" ", text))
    for cjk, word in _OTHER_SCRIPT.findall(_WRAPPED.sub("", _folded(text))):
        run = cjk or word
        for size in (1, 2) if cjk else (min(3, len(word)),):
            found += [run[start : start + size] for start in range(len(run) - size + 1)]
    return found


def is_latin(text: str) -> bool:
    """Whether an English encoder can make something of the text, going by its letters."""
    if text.isascii():
        return True
    letters = [letter for letter in text if letter.isalpha()]
    foreign = sum(letter > "\u024f" for letter in letters)
    # One Chinese character says about as much as three Latin letters.
    return 3 * foreign <= len(letters) - foreign


def _folded(text: str) -> str:
    return _CAMEL_CASE.sub(" ", unicodedata.normalize("NFKC", text)).casefold()
