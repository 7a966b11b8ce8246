"""The side panel that shows each skill's doc, and pins it or switches it off."""

from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets

from skillgraph.skills import Skill, SkillLibrary
from skillgraph.ui.controls import box, replace_children, styled
from skillgraph.ui.fragments import error_html, skill_html
from skillgraph.ui.words import Words

MODES = {
    "Auto": "Used when it fits the message",
    "Pin": "Used for every message",
    "Off": "Never used",
}


class SkillsPanel:
    def __init__(self, library: SkillLibrary, say: Words) -> None:
        self.library, self._say = library, say
        self._modes: dict[str, str] = {}
        self.widget = box("sg-stack sg-skills sg-hidden")

    def named(self, mode: str) -> tuple[str, ...]:
        """The skills that the user has set to `mode`."""
        chosen = [name for name, value in dict(self._modes).items() if value == mode]
        return tuple(sorted(name for name in chosen if name in self.library))

    def redraw(self) -> None:
        problems = [widgets.HTML(error_html(str(problem))) for problem in self.library.problems]
        replace_children(self.widget, [*problems, *map(self._row, self.library)])

    def _row(self, skill: Skill) -> Any:
        mode = widgets.ToggleButtons(
            options=[(self._say(mode), mode) for mode in MODES],
            tooltips=[*map(self._say, MODES.values())],
            value=self._modes.get(skill.name, "Auto"),
        )
        mode.observe(partial(self._set_mode, skill.name), "value")
        name = widgets.HTML(f"<b>{escape(skill.name)}</b>")
        heading = box("sg-skill-heading", [name, styled(mode, "sg-modes")])
        return box(
            "sg-stack sg-skill-row", [heading, widgets.HTML(skill_html(skill, self._say.language))]
        )

    def _set_mode(self, name: str, change: Any) -> None:
        self._modes[name] = change.new
