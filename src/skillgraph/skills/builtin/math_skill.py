"""Arithmetic as a skill. Its doc is docs/math_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.math import add, divide, multiply, subtract


class MathSkill(Skill):
    name = "math"

    def get_tools(self) -> list[BaseTool]:
        return [add, subtract, multiply, divide]
