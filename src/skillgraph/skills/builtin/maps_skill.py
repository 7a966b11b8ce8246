"""Places, routes and weather as a skill. Its doc is docs/maps_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools import maps


class MapsSkill(Skill):
    name = "maps"

    def get_tools(self) -> list[BaseTool]:
        # In doubt a small model takes the first tool, so the rarely needed ones go last.
        return [
            maps.get_weather,
            maps.route_planning,
            maps.search_poi,
            maps.get_district_info,
            maps.geocode,
            maps.regeocode,
        ]
