"""Stock prices as a skill. Its doc is docs/stocks_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.stocks import get_stock_price


class StocksSkill(Skill):
    name = "stocks"

    def get_tools(self) -> list[BaseTool]:
        return [get_stock_price]
