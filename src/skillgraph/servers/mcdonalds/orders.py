"""Read an order as people say it: "2 Big Macs, large fries and a 10-piece nuggets"."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from skillgraph.servers.mcdonalds.menu import Item, items
from skillgraph.services.base import shorten

MAX_QUANTITY = 100

_SEPARATOR = re.compile(r"([,;+、和\n]|(?<!m)&|&(?!m)|\band\b|\bwith\b|\bplus\b)")
_MOST_PARTS_IN_A_NAME = 3  # "bacon, egg and cheese biscuit"
_NUMBER = r"-?\d+(?:\.\d+)?"
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {
    **{word: str(number) for number, word in enumerate(_COUNTING.split())},
    **{"twenty": "20", "forty": "40", "half": "0.5", "couple": "2", "dozen": "12"},
}
_HAN_NUMBERS = {**{c: str(n) for n, c in enumerate("一二三四五六七八九十", 1)}, "两": "2"}
_SIZES = {
    **{"small": "small", "sm": "small", "medium": "medium", "med": "medium", "regular": "medium"},
    **{"large": "large", "lg": "large", "kid": "kids", "child": "kids"},
}
_HAN_SIZES = {"小": "small", "中": "medium", "大": "large"}
_WHOLE_PORTIONS = {"order", "box", "boxe", "serving", "portion"}
_FILLERS = {"a", "an", "the", "of", "and", "with", "some", "size", "cup", "mcdonald", "x", "also"}
_MEAL = {"meal", "combo"}


@dataclass(frozen=True)
class Line:
    """`scale` is how many of the item's `size` portions the line comes to."""

    label: str
    item: Item
    size: str
    scale: float

    def amount(self, nutrient: str) -> float:
        return self.item.portions[self.size].nutrients[nutrient] * self.scale

    @property
    def price(self) -> float:
        return self.item.portions[self.size].price * self.scale


@dataclass(frozen=True)
class _Request:
    words: list[str]
    numbers: list[float]
    size: str
    pieces: int | None
    whole_portions: bool


def read_order(text: str) -> tuple[list[Line], list[str]]:
    """The lines that are on the menu and, for everything else, why it was not counted."""
    # Odd entries are the separators, which some names contain: the longest known name wins.
    parts = _SEPARATOR.split(unicodedata.normalize("NFKC", text).casefold())
    lines: list[Line] = []
    problems: list[str] = []
    start = 0
    while start < len(parts):
        for end in range(min(start + 2 * _MOST_PARTS_IN_A_NAME - 1, len(parts)), start, -2):
            said = "".join(parts[start:end]).strip()
            request, alone = _request(said), end == start + 1
            whole = alone or all(_request(part).words for part in parts[start:end:2])
            if whole and (item := _item(request.words, loosely=alone)):
                break
        start = end + 1
        if item is None:
            if request.words or request.numbers:
                problems.append(f"{shorten(said, 60)!r} is not on this menu{_hint(request.words)}")
        elif problem := _problem(item, request):
            problems.append(f"{shorten(said, 60)!r} {problem}")
        else:
            lines += _lines(item, request)
    return lines, problems


def _request(said: str) -> _Request:
    said = re.sub(r"([小中大])[份杯]?(?=薯|可)", lambda m: f" {_HAN_SIZES[m[1]]} ", said)
    said = re.sub(r"^([一二两三四五六七八九十])(?=[个份杯块])", lambda m: _HAN_NUMBERS[m[1]], said)
    said = re.sub(r"(?<=\d)\s*[个份杯]|['’]", "", said).replace("m&m", "mm").replace("1/2", "0.5")
    said = re.sub(r"[a-z]+", lambda m: _NUMBER_WORDS.get(m[0], m[0]), said)
    pieces = re.search(r"(?<![\d.-])(\d{1,3})[\s-]*(?:(?:pieces?|pcs?)\b|块)", said)
    said = said.replace(pieces[0], " ", 1) if pieces else said
    words = [word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", said)]
    size = next((word for word in words if word in _SIZES), "")
    return _Request(
        words=[w for w in words if w and w != size and w not in _FILLERS | _WHOLE_PORTIONS],
        numbers=[float(number) for number in re.findall(_NUMBER, said)],
        size=_SIZES.get(size, ""),
        pieces=int(pieces[1]) if pieces else None,
        whole_portions=bool(_WHOLE_PORTIONS & set(words)),
    )


@cache
def _names() -> dict[str, Item]:
    """Each name run together ("bigmac"), in its own word order and in alphabetical order."""
    return {
        "".join(order): item
        for item in items()
        for name in (item.name, *item.other_names)
        for words in [_request(name.casefold()).words]
        for order in (words, sorted(words))
    }


def _item(words: list[str], loosely: bool) -> Item | None:
    """A typo is forgiven. A further word is not: a Diet Coke is not a Coke."""
    words = [word for word in words if word not in _MEAL]
    name = "".join(words)
    if exact := _names().get(name) or _names().get("".join(sorted(words))):
        return exact
    if not loosely or len(name) < 6:
        return None
    alike = [known for known in _names() if abs(len(known) - len(name)) <= 1]
    return next((_names()[known] for known in get_close_matches(name, alike, 1, 0.82)), None)


def _hint(words: list[str]) -> str:
    alike = [
        item.name
        for item in items()
        if words and set(words) <= set(_request(item.name.casefold()).words)
    ]
    return f" under that name (there are: {'; '.join(alike[:4])})" if alike else ""


def _by_the_piece(item: Item) -> bool:
    return all(size.endswith("-piece") for size in item.portions)


def _problem(item: Item, request: _Request) -> str:
    amounts = [*request.numbers, *([] if request.pieces is None else [request.pieces])]
    most = 2 if _by_the_piece(item) else 1
    if len(amounts) > most or not all(0 < amount <= MAX_QUANTITY for amount in amounts):
        return f"needs one quantity, above 0 and up to {MAX_QUANTITY}"
    sized = len(item.portions) > 1 and not _MEAL & set(request.words)
    if sized and request.size and request.size not in item.portions:
        return f"comes only as {', '.join(item.portions)}"
    return ""


def _lines(item: Item, request: _Request) -> list[Line]:
    numbers, pieces = list(request.numbers), request.pieces
    if _by_the_piece(item):
        # "10 nuggets" counts pieces, "2 boxes of nuggets" portions, and "2 x 10 nuggets" both.
        counts_pieces = len(numbers) == 2 or (numbers and not request.whole_portions)
        if pieces is None and counts_pieces and numbers[-1] > 1:
            pieces = round(numbers.pop())
        quantity = numbers[0] if numbers else 1
        lines = [_pieces(item, quantity, pieces)]
    else:
        quantity = numbers[0] if numbers else pieces or 1
        lines = [_sized(item, quantity, request.size)]
    if _MEAL & set(request.words):
        lines += [_sized(_names()[side], quantity, request.size) for side in ("frie", "cola")]
    return lines


def _sized(item: Item, quantity: float, size: str) -> Line:
    if "" in item.portions:
        return Line(f"{quantity:g} x {item.name}", item, "", quantity)
    chosen = size if size in item.portions else "medium"
    note = chosen if chosen == size else f"{chosen}, assumed"
    return Line(f"{quantity:g} x {item.name} ({note})", item, chosen, quantity)


def _pieces(item: Item, quantity: float, pieces: int | None) -> Line:
    sizes = [int(size.partition("-")[0]) for size in item.portions]
    count = pieces or sizes[len(sizes) // 2]
    basis = count if count in sizes else sizes[-1]
    label = f"{quantity:g} x {item.name} ({count} pieces{'' if pieces else ', assumed'})"
    return Line(label, item, f"{basis}-piece", quantity * count / basis)
