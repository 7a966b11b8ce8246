"""Find the figures in a text by their shape alone, so that any language will do."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

# Only Latin letters join a figure, since Chinese has no spaces. The first shape that fits wins.
_SHAPES = {
    "url": r"(?:https?://|www\.)(?:(?![<>\"'`*)\]|\\])[!-~])*[a-z0-9/=]",
    "email": r"[a-z0-9][a-z0-9._+-]{0,63}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}",
    "date": r"\d{4}[-/]\d\d?[-/]\d\d?(?!\d)|\d\d?[-/.]\d\d?[-/.]\d{4}(?!\d)",
    "time": r"\d\d?[:：]\d\d(?::\d\d)?(?!\d)",
    "phone": r"(?:\+\d{1,3}[ -]?)?\d{3,5}(?:[ -]\d{3,8}){1,3}(?!\d|[.,]\d)",
    "code": r"\d{1,3}(?:\.\d{1,3}){3}(?!\d)|[a-z]{1,20}[_-]?\d[a-z0-9]{0,40}(?:-\d{1,20}){0,4}",
    "number": r"[1-9]\d?(?:[ \xa0\u202f'’]\d{3}){1,6}(?!\d)(?:[.,]\d{1,20})?"
    r"|\d{1,40}(?:[.,]\d{1,20}){0,8}",
}
_FIGURE = re.compile(
    "(?<![a-z0-9])(?:{})".format("|".join(f"(?P<{k}>{shape})" for k, shape in _SHAPES.items())),
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Amount:
    """`step` is the worth of the last digit that was written."""

    value: float
    step: float

    @property
    def digits(self) -> int:
        """How many are significant: the more, the less a match can be chance."""
        return len(str(round(self.value / self.step)).rstrip("0"))


@dataclass(frozen=True)
class Figure:
    kind: str
    text: str

    @cached_property
    def key(self) -> str:
        """The same however it is punctuated."""
        plain = unicodedata.normalize("NFKC", self.text).lower()
        return re.sub(r"^(https?://)?(www\.)?|/$|[\s+_-]", "", plain)

    @cached_property
    def parts(self) -> list[int]:
        return [int(digits[:40]) for digits in re.findall(r"\d+", self.text)]

    @cached_property
    def readings(self) -> list[Amount]:
        """What a number may mean. "1.250" has two readings, since countries disagree."""
        return list(dict.fromkeys(_readings(self.text))) if self.kind == "number" else []


def figures(text: str) -> list[Figure]:
    return [Figure(str(found.lastgroup), found[0]) for found in _FIGURE.finditer(text)]


def _readings(written: str) -> Iterator[Amount]:
    for grouping, point in (",.", ".,"):
        whole, _, fraction = re.sub(r"[\s'’]", "", written).partition(point)
        grouped = rf"\d+|[1-9]\d{{0,2}}(?:[{grouping}]\d{{2,3}})*[{grouping}]\d{{3}}"
        if re.fullmatch(grouped, whole) and (fraction.isdecimal() or not fraction):
            value = float(f"{whole.replace(grouping, '')}.{fraction or 0}")
            yield Amount(value, 10 ** -len(fraction))
