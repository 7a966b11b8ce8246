"""Whether a figure is another one rounded or converted, or follows from a few others."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from skillgraph.sources.mentions import mentions
from skillgraph.sources.numbers import Quantity

_ITEM = re.compile(r"^\s*(?:[-*•]|\d+[.)、])\s", re.MULTILINE)
_NOTHING = re.compile(r"\W*$|\W*(no|none|nothing)\b", re.IGNORECASE)


def equals(said: Quantity, known: Quantity) -> bool:
    return any(
        abs(a - b) <= 1e-12 * a for a in (said.value, said.size) for b in (known.value, known.size)
    )


def rounds_to(said: Quantity, value: float, roughly: bool = False) -> bool:
    """`roughly` is for a figure that follows a word like "about"."""
    error = abs(abs(value) - said.value)
    cut_short = said.digits >= 3 and 0 <= abs(value) - said.value < said.step * 0.999
    if error <= said.step * 0.5001 or cut_short:
        return True
    written = str(round(said.value / said.step))
    step = said.step * 10 ** (len(written) - said.digits)  # 2,400 may be to the nearest hundred
    if roughly:
        return error <= min(step, 0.15 * said.value)
    return said.step >= 1 and said.digits >= 2 and error <= step / 2 and said.value >= 1000


def restates(said: Quantity, known: Quantity, roughly: bool) -> bool:
    """Rounded, or in another unit or scale."""
    values = [known.size / said.scale]
    if said.unit and known.unit and said.unit != known.unit:
        if said.unit.dimension != known.unit.dimension:
            return False
        # The sign is not read, and it matters to a temperature.
        signs = (1, -1) if said.unit.dimension == "temperature" else (1,)
        bases = (known.unit.to_base(sign * known.size) for sign in signs)
        values = [(base / said.unit.size + said.unit.zero) / said.scale for base in bases]
    elif known.unit and known.unit.dimension == "money":
        values.append(known.unit.to_base(known.size))
    elif is_share(said) and known.value <= 1:
        values.append(known.value * 100)
    elif said.digits >= 3:  # pence for pounds, or a table that is in thousands
        values += [known.value * 10.0**power for power in (-9, -6, -3, -2, 2, 3)]
    return any(rounds_to(said, value, roughly) for value in values)


def is_share(quantity: Quantity) -> bool:
    return quantity.unit is not None and quantity.unit.dimension == "share"


def most_operands(said: Quantity) -> int:
    """Among many numbers, some pair gives any short figure by chance."""
    return {1: 3, 2: 5, 3: 10}.get(said.digits, 30)


def follows_from(said: Quantity, operands: Sequence[Quantity], roughly: bool) -> bool:
    """By one step of arithmetic, or as the sum of three or of all."""
    values = [operand.size for operand in operands]
    exact = [sum(values), *map(sum, combinations(values[:12], 3))]
    rounded = []
    for low, high in combinations(sorted(filter(None, values)), 2):
        exact += [high + low, high - low, high * low, high / low]
        if is_share(said):
            rounded += [100 * low / high, 100 * (high - low) / low, 100 * (high - low) / high]
    for share in filter(is_share, operands):
        part = share.value / 100
        exact += [value * factor for value in values for factor in (part, 1 + part, 1 - part)]
    if said.digits >= 3 or roughly:
        rounded += exact
    return any(equals(said, Quantity(value)) for value in exact) or any(
        rounds_to(said, value / said.scale, roughly and said.digits > 1) for value in rounded
    )


def counts(text: str) -> set[int]:
    """How many things a text may be said to list."""
    if _NOTHING.match(text):
        return {0}
    lines = [line for line in text.splitlines() if line.strip()]
    items = len(_ITEM.findall(text))
    found = {items} if items else {len(lines), len(lines) - 1}  # the first may be a heading
    found |= {text.count("{"), text.count("[") - 1}
    if len(lines) <= 2 and "{" not in text:
        found.add(len(re.split(r"[,;，、] ?(?!\d{3})| and (?<!, and )", lines[-1])))
    return {count for count in found if count > 0}


def column_totals(text: str) -> Iterator[float]:
    """The sum and the mean of each column, where the text is rows of numbers."""
    rows = [
        [mention.quantities[0].size for mention in mentions(row) if mention.quantities]
        for row in re.split(r"\n|[}\])], ", text)[:100]
    ]
    rows = [row[::-1] for row in rows if row]
    if len(rows) == 1:  # a list on one line
        rows = [[number] for number in rows[0]]
    for table in (rows, rows[1:]):
        for column in zip(*table, strict=False):
            if len(column) > 1:
                yield from (sum(column), sum(column) / len(column))
