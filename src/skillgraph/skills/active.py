"""From what a selector chose to the skills that are active."""

from collections.abc import Mapping, Sequence

from skillgraph.context import current_context
from skillgraph.events import SkillChoice, SkillsChosen
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import Selection
from skillgraph.skills.skill import Skill

NEAR_MISSES = 3


def chosen(library: SkillLibrary, selection: Selection) -> dict[str, str]:
    """The selected skills with their reasons, less those that give way to another."""
    replaced = library.replaced_by(selection.parts)
    return {name: why for name, why in selection.reasons.items() if name not in replaced}


def passed_over(library: SkillLibrary, selection: Selection) -> list[SkillChoice]:
    """Why the nearest of the other skills were not chosen, and those that are switched off."""
    picked, reasons = chosen(library, selection), {}
    for name in [n for n in selection.scores or selection.ranking if n not in picked][:NEAR_MISSES]:
        score = selection.scores.get(name)
        reasons[name] = "a weaker match" if score is None else f"too weak a match ({score:.2f})"
    reasons |= dict.fromkeys(selection.reasons.keys() - picked, "another skill does its job")
    reasons |= dict.fromkeys(current_context().disabled, "switched off")
    return [SkillChoice(name, why) for name, why in reasons.items() if name in library]


def with_needed(library: SkillLibrary, reasons: Mapping[str, str]) -> dict[str, str]:
    """These skills and those that they need, less any that the user has switched off."""
    disabled = current_context().disabled
    kept = {name: why for name, why in reasons.items() if name in library and name not in disabled}
    needs = library.with_needs(kept, disabled)
    return kept | {need: f"needed by {name}" for need, name in needs.items()}


def activate(
    library: SkillLibrary,
    wanted: Mapping[str, str],
    before: Mapping[str, str],
    others: Sequence[SkillChoice] = (),
) -> dict[str, str]:
    """These skills and those they need, with their tools ready, announced beside `before`."""
    from langgraph.config import get_stream_writer

    added = with_needed(library, wanted)
    for name in added:
        library[name].prepare()
    reasons = {**before, **added, **before}
    choices = (_choice(library[name], why) for name, why in reasons.items() if name in library)
    get_stream_writer()(SkillsChosen(tuple(choices), tuple(others)))
    return added


def _choice(skill: Skill, reason: str) -> SkillChoice:
    return SkillChoice(skill.name, reason, tuple(skill.tool_names), skill.unavailable() or "")
