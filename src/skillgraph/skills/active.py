"""From what a selector chose to the skills that are active, with the reasons that the user sees."""

from collections.abc import Collection, Mapping

from skillgraph.context import current_context
from skillgraph.events import SkillChoice, SkillsChosen
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import Selection

NEAR_MISSES = 3


def chosen(library: SkillLibrary, selection: Selection) -> dict[str, str]:
    """The selected skills with their reasons, less those that give way to another."""
    replaced = library.replaced_by(selection.parts)
    return {name: why for name, why in selection.reasons.items() if name not in replaced}


def with_needed(library: SkillLibrary, reasons: Mapping[str, str]) -> dict[str, str]:
    """These skills and those that they need, less any that are missing or switched off."""
    disabled = current_context().disabled
    kept = {name: why for name, why in reasons.items() if name in library and name not in disabled}
    needs = library.with_needs(kept, disabled)
    return kept | {need: f"needed by {name}" for need, name in needs.items()}


def passed_over(
    library: SkillLibrary, selection: Selection, active: Collection[str]
) -> list[SkillChoice]:
    """Why the nearest of the other skills are not active, and which are switched off.

    The reasons quote no score, since a selector weighs more than that: a skill with a low one may
    be chosen because it served the last turn, or because its pattern matches.
    """
    ranking = list(selection.ranking or selection.scores)
    reasons = {}
    for name in [name for name in ranking if name not in active][:NEAR_MISSES]:
        better = [other for other in ranking[: ranking.index(name)] if other in active]
        reasons[name] = f"a weaker match than {better[0]}" if better else "not a clear enough match"
    reasons |= dict.fromkeys(selection.reasons, "another skill does its job")
    reasons |= dict.fromkeys(current_context().disabled, "switched off")
    return [SkillChoice(n, why) for n, why in reasons.items() if n in library and n not in active]


def activate(
    library: SkillLibrary,
    wanted: Mapping[str, str],
    *,
    already: Mapping[str, str] = {},
    selection: Selection | None = None,
) -> dict[str, str]:
    """Make the tools of these skills and of those they need, and return each one's reason.

    The turn's stream gets an event with all of its skills, including those `already` active.
    """
    added = with_needed(library, wanted)
    for name in added:
        library[name].prepare()
    announce(library, {**already, **added, **already}, selection)
    return added


def announce(
    library: SkillLibrary, reasons: Mapping[str, str], selection: Selection | None = None
) -> None:
    """Tell the turn's stream which skills are active, and which tools they have now."""
    from langgraph.config import get_stream_writer

    context = current_context()
    active = {name: why for name, why in reasons.items() if name in library}
    choices = [
        SkillChoice(name, why, tuple(library[name].tool_names), library[name].unavailable() or "")
        for name, why in active.items()
    ]
    # A pin outlives its skill's files. The turn goes on without the skill, and says so.
    choices += [
        SkillChoice(name, "pinned", problem=library.why_missing(name))
        for name in dict.fromkeys(context.pinned)
        if name not in library and name not in context.disabled
    ]
    others = passed_over(library, selection, active) if selection else []
    get_stream_writer()(SkillsChosen(tuple(choices), tuple(others)))
