"""An example of the class layout. Its doc is docs/units_skill.md."""

from typing import Literal

from langchain_core.tools import BaseTool, tool

from skillgraph.skills import Skill

METRES = {"km": 1000, "m": 1, "cm": 0.01, "miles": 1609.344, "feet": 0.3048, "inches": 0.0254}
Unit = Literal["km", "m", "cm", "miles", "feet", "inches"]


@tool
def convert_length(amount: float, from_unit: Unit, to_unit: Unit) -> str:
    """Convert a length to another unit."""
    return f"{amount * METRES[from_unit] / METRES[to_unit]:.6g} {to_unit}"


class UnitsSkill(Skill):
    name = "units"

    def get_tools(self) -> list[BaseTool]:
        return [convert_length]
