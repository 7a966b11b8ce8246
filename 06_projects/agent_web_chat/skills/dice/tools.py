"""An example of the SKILL.md layout. Every `@tool` here belongs to the skill beside it."""

import random

from langchain_core.tools import tool


@tool
def roll_dice(count: int = 1, sides: int = 6) -> str:
    """Roll dice."""
    if not 1 <= count <= 100 or sides < 2:
        raise ValueError("Roll 1 to 100 dice, with at least 2 sides each.")
    rolls = [random.randint(1, sides) for _ in range(count)]
    return f"Rolled {rolls}, {sum(rolls)} in all"
