"""From what a selector chose to the skills that are active."""

from collections.abc import Mapping
from typing import Any

from skillgraph.context import current_context
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import Selection
from skillgraph.skills.skill import Skill


def chosen(library: SkillLibrary, selection: Selection) -> dict[str, str]:
    """The selected skills with their reasons, less those that give way to another."""
    replaced = library.replaced_by(selection.parts)
    return {name: why for name, why in selection.reasons.items() if name not in replaced}


def with_needed(library: SkillLibrary, reasons: Mapping[str, str]) -> dict[str, str]:
    """These skills and those that they need, less any that the user has switched off."""
    disabled = current_context().disabled
    kept = {name: why for name, why in reasons.items() if name in library and name not in disabled}
    needs = library.with_needs(kept, disabled)
    return kept | {need: f"needed by {name}" for need, name in needs.items()}


def active_skills(library: SkillLibrary, state: Mapping[str, Any]) -> list[Skill]:
    """In order of name, so that the prompt's prefix stays cached."""
    names = set(state.get("active_skills", ())).difference(current_context().disabled)
    return [library[name] for name in sorted(names) if name in library]
