"""Places, routes and weather as a skill. Its doc is docs/maps_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools import maps


class MapsSkill(Skill):
    name = "maps"

    def get_tools(self) -> list[BaseTool]:
        return [
            maps.geocode,
            maps.regeocode,
            maps.search_poi,
            maps.route_planning,
            maps.get_weather,
            maps.get_district_info,
        ]
