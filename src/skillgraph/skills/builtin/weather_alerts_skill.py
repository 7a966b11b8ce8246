"""US weather alerts, over MCP, as a skill. Its doc is docs/weather_alerts_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools.alerts import get_alerts


class WeatherAlertsSkill(Skill):
    name = "weather_alerts"

    def get_tools(self) -> list[BaseTool]:
        return [get_alerts]
