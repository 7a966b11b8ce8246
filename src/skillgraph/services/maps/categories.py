"""Kinds of place, in people's words and in OpenStreetMap's tags."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skillgraph.services.maps.places import words


@dataclass(frozen=True)
class Category:
    """`tags` are separated by spaces, and `names` by commas. The last name is for Amap."""

    tags: str
    names: str
    brand: str

    @property
    def chinese(self) -> str:
        return self.names.split(", ")[-1]


@cache
def _categories() -> list[Category]:
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        return [Category(**row) for row in csv.DictReader(file)]


def category_of(keyword: str) -> Category | None:
    """The kind of place that `keyword` names. None means that it is some place's own name."""
    said = " ".join(w for w in words(keyword) if w not in ("a", "the", "nearest", "nearby"))
    for category in _categories():
        if {said, said.removesuffix("s")} & set(category.names.split(", ")):
            return category
    return None
