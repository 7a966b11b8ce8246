"""The menu, read from menu.csv.

Nutrition is worked out per portion from the USDA National Nutrient Database for Standard Reference,
release 28 (public domain), which describes the US menu of 2015 or earlier. The cola is its generic
fast-food cola, without ice. The prices are invented.
"""

import csv
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from skillgraph.services.base import BadRequest, shorten
from skillgraph.services.maps.places import words

MENU_FILE = Path(__file__).with_name("menu.csv")
NUTRIENTS = ("kcal", "protein_g", "fat_g", "carbohydrate_g", "sugars_g", "sodium_mg")

_CATEGORY_WORDS = {
    "burgers": "burger hamburger cheeseburger beef 汉堡",
    "chicken and fish": "chicken fish nugget mcnugget sandwich sandwiche wrap 鸡肉 鱼",
    "breakfast": "breakfast morning 早餐",
    "sides": "side frie salad snack 小食 薯条",
    "desserts": "dessert sweet ice 甜品 甜点",
    "drinks": "drink beverage soda 饮料 饮品",
    "sauces": "sauce dip 酱料",
}


@dataclass(frozen=True)
class Portion:
    price: float
    nutrients: dict[str, float]


@dataclass(frozen=True)
class Item:
    """`portions` is by size. An item that comes in one size has the size ""."""

    name: str
    category: str
    other_names: tuple[str, ...]
    portions: dict[str, Portion] = field(default_factory=dict)


@cache
def items() -> tuple[Item, ...]:
    found: dict[str, Item] = {}
    with MENU_FILE.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            others = tuple(filter(None, row["other_names"].split("|")))
            item = found.setdefault(row["name"], Item(row["name"], row["category"], others))
            nutrients = {name: float(row[name]) for name in NUTRIENTS}
            item.portions[row["size"]] = Portion(float(row["illustrative_price"]), nutrients)
    return tuple(found.values())


def categories() -> dict[str, list[Item]]:
    return {name: [item for item in items() if item.category == name] for name in _CATEGORY_WORDS}


def categories_named(text: str) -> list[str]:
    """The categories that `text` names, however loosely. None at all means the whole menu."""
    said = {word.removesuffix("s") for word in words(text)}
    named = [name for name, known in _CATEGORY_WORDS.items() if said & set(known.split())]
    if named or said <= {"all", "everything", "full", "whole", "the", "menu", "mcdonald", "全部"}:
        return named
    raise BadRequest(
        f"There is no category {shorten(text, 40)!r}. Use one of: {', '.join(_CATEGORY_WORDS)}."
    )
