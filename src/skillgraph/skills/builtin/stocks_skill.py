"""Stock prices as a skill. Its doc is docs/stocks_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.stocks import get_stock_price


class StocksSkill(Skill):
    name = "stocks"

    def get_tools(self) -> list[BaseTool]:
        return [get_stock_price]

    def hint(self, message: str) -> str:
        # With `multiply` at hand, a small model values a holding at a price that it makes up.
        has_holding = "shares" in message.lower() and any(map(str.isdigit, message))
        return "You do not know the price until get_stock_price gives it." if has_holding else ""
