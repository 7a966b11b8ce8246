"""What a written number may mean. "1.250" has two readings, since locales disagree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from skillgraph.sources.units import Unit, scale_at, unit_at

NUMBER = (
    r"(?:[1-9]\d{0,2}(?:[ \xa0\u202f'’]\d{3}){1,6}(?!\d)(?:[.,]\d{1,20})?"
    r"|\d{1,40}(?:[.,]\d{1,20}){0,8}(?:e[+-]?\d{1,2}(?!\d))?)"
)
_KEY = re.compile(r"([a-z]+)[\"']?\s?[:=]\s?[\"']?$", re.IGNORECASE)
_WORDS = {
    word: value
    for values, words in (
        (range(20), "zero one two three four five six seven eight nine ten eleven twelve "
         "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"),
        (range(20, 101, 10), "twenty thirty forty fifty sixty seventy eighty ninety hundred"),
        (range(1, 11), "first second third fourth fifth sixth seventh eighth ninth tenth"),
        (range(30), "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece "
         "catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós "
         "veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve"),
        (range(30, 101, 10), "treinta cuarenta cincuenta sesenta setenta ochenta noventa cien"),
        (range(100, 1000, 100), "ciento doscientos trescientos cuatrocientos quinientos "
         "seiscientos setecientos ochocientos novecientos"),
        ((1e3, 1e3, 1e6, 1e6, 1e9), "thousand mil million millones billion"),
        ((0.5, 0.5, 0.5, 2, 2, 12, 12), "half media medio couple twice dozen docena"),
        (range(11), "零 一 二 三 四 五 六 七 八 九 十"),
        ((0.5, 2, 100, 1e3, 1e4, 1e8), "半 两 百 千 万 亿"),
    )
    for word, value in zip(words.split(), values, strict=True)
}  # fmt: skip
_LATIN = "|".join(word for word in _WORDS if len(word) > 1)
_CHINESE = "".join(word for word in _WORDS if len(word) == 1)
_PHRASE = re.compile(
    rf"\b(?:{_LATIN})(?:(?:[ -]| and | y )(?:{_LATIN})){{0,9}}\b(?: an?\b)?"
    rf"|(?:(?!千[克米卡])[{_CHINESE}]){{1,16}}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Quantity:
    """`step` is the worth of the last digit written, and `scale` that of a word like "million"."""

    value: float
    step: float = 1
    scale: float = 1
    unit: Unit | None = None

    @property
    def size(self) -> float:
        return self.value * self.scale

    @property
    def digits(self) -> int:
        """How many are significant: the more, the less a match can be chance."""
        return len(str(round(self.value / self.step)).rstrip("0"))


def quantities_at(text: str, start: int, end: int) -> tuple[list[Quantity], int]:
    """The readings of `text[start:end]`, and where its scale word and unit end."""
    scale, end_of_scale = scale_at(text, end)
    unit, end_of_unit = unit_at(text, end_of_scale)
    if not unit and (key := _KEY.search(text[max(0, start - 20) : start])):  # "weight_kg": 18.6
        unit, _ = unit_at(key[1], 0)
    return [Quantity(*reading, scale, unit) for reading in _readings(text[start:end])], end_of_unit


def _readings(written: str) -> Iterator[tuple[float, float]]:
    digits, _, exponent = re.sub(r"[\s'’]", "", written).lower().partition("e")
    power = 10.0 ** int(exponent or 0)
    for grouping, point in (",.", ".,"):
        whole, _, fraction = digits.partition(point)
        grouped = rf"\d+|[1-9]\d{{0,2}}(?:[{grouping}]\d{{2,3}})*[{grouping}]\d{{3}}"
        if re.fullmatch(grouped, whole) and (fraction.isdecimal() or not fraction):
            value = float(f"{whole.replace(grouping, '')}.{fraction or 0}")
            yield value * power, power / 10 ** len(fraction)
            if digits.isdecimal():
                return


def spelt_out(text: str) -> Iterator[Quantity]:
    """Numbers in words: "twenty-five", "media hora", "三百五十"."""
    for phrase in _PHRASE.finditer(text):
        words = re.findall(rf"[{_CHINESE}]|[^\W\d]+", phrase[0].lower())
        values = [_WORDS[word] for word in words if word in _WORDS]
        unit, _ = unit_at(text, phrase.end())
        yield Quantity(_combined(values), unit=unit)
        if len(values) > 1:  # "between two and five"
            yield from (Quantity(value) for value in values)


def _combined(values: list[float]) -> float:
    terms: list[float] = []
    for value in values:
        smaller = 0.0
        while value in (10, 12, 100, 1e3, 1e4, 1e6, 1e8, 1e9) and terms and terms[-1] < value:
            smaller += terms.pop()
        terms.append(value * (smaller or 1))
    return sum(terms)
