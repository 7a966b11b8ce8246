"""Sample data: every name and figure here is made up, and nothing is stored."""

from typing import Literal

from langchain_core.tools import tool

DAY_RATES = {"adult": 94, "child": 47, "senior": 68}
MULTI_DAY_DISCOUNT = 0.1
FIELDS = ("pass", "holder", "type", "last_scan")
PASSES = [
    ("P-70231", "Dana Whitfield", "full season", "Summit Gondola at 10:52"),
    ("P-70348", "Hiro Tanabe", "midweek", "Eagle Express at 09:37"),
    ("P-70462", "Carla Jimenez", "full season", "Bunny Carpet at 11:08"),
    ("P-70574", "Felix Obermann", "student", "Eagle Express at 11:26"),
]


@tool
def ticket_price(category: Literal["adult", "child", "senior"], days: int = 1) -> str:
    """Price one person's lift ticket, with the discount for two days or more."""
    if days < 1:
        raise ValueError("A ticket is for at least one day.")
    total = DAY_RATES[category] * days * (1 - MULTI_DAY_DISCOUNT * (days > 1))
    return f"{days}-day {category} ticket: ${total:.2f}"


@tool
def find_pass(query: str) -> list[dict] | str:
    """Find a season pass and its last gate scan, by pass number or holder's name."""
    found = [row for row in PASSES if query.strip().lower() in " ".join(row[:2]).lower()]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No pass matches {query}."


@tool
def block_pass(pass_number: str) -> str:
    """Block a lost, stolen or misused season pass, by its number."""
    number = pass_number.strip().upper()
    if number not in {row[0] for row in PASSES}:
        raise ValueError(f"There is no pass {pass_number}. Pass numbers look like P-70000.")
    return f"{number} is blocked."
