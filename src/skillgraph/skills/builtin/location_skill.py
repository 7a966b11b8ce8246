"""The user's position as a skill. Its doc is docs/location_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.tools import location


class LocationSkill(Skill):
    name = "location"
    needs = ("maps",)  # whoever asks where they are soon asks what is around them

    def get_tools(self) -> list[BaseTool]:
        return [
            location.get_current_location,
            location.get_location_by_ip,
            location.get_gps_coordinates,
            location.parse_address_from_coords,
        ]
