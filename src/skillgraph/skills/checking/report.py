"""The whole check of one folder, as plain data and as text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skillgraph.errors import SkillgraphError
from skillgraph.models.profile import model_name
from skillgraph.skills.checking.faults import advice, doc_file, own_skills, problems
from skillgraph.skills.checking.trials import Trial, trials
from skillgraph.skills.errors import Problem
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import make_selector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

_METHODS = {
    "reworded": "use cases in new words from the chat model",
    "left out": "use cases as written, each left out of its doc for its own trial",
    "from the description": "messages that the chat model wrote from a description",
}


def check(
    library: SkillLibrary,
    folder: Path,
    model: "BaseChatModel | None",
    *,
    limit: int,
    progress: Callable[[str], object],
) -> dict[str, Any]:
    """Check the library's skills that are in `folder`. The others compete for their messages."""
    skills = own_skills(library, folder)
    try:
        progress(f"Loading the skills in {folder}")
        faults = list(problems(library, folder))
        selector = make_selector(model=model) if model else make_selector("local")
        results: dict[str, list[Trial]] = {skill.name: [] for skill in skills}
        try:
            for skill in skills if limit else ():
                progress(f"Trying messages for {skill.name}")
                for trial in trials(skill, library, selector, model, limit):
                    results[skill.name].append(trial)
        except SkillgraphError as error:
            hint = " With --no-model, no chat model is asked." if model else ""
            faults.append(Problem(None, f"The trials stopped early. {error}{hint}"))
        return {
            "model": model_name(model) if model else None,
            "methods": Counter(trial.method for each in results.values() for trial in each),
            "skills": [_skill(skill, results[skill.name]) for skill in skills],
            "problems": _plain(faults),
            "advice": _plain(advice(library, folder)),
        }
    finally:
        for skill in skills:
            skill.close()


def _skill(skill: Skill, tried: list[Trial]) -> dict[str, Any]:
    return {
        "name": skill.name,
        "description": skill.description,
        "doc": str(doc_file(skill)),
        "tools": skill.tool_names,
        "tried": len(tried),
        "found": sum(trial.found for trial in tried),
        "stolen_by": dict(Counter(n for trial in tried for n in trial.stolen_by).most_common()),
        "trials": [asdict(trial) for trial in tried],
    }


def _plain(faults: Iterable[Problem]) -> list[dict[str, str]]:
    return [{"path": str(fault.path or ""), "message": fault.message} for fault in faults]


def as_lines(report: dict[str, Any]) -> Iterator[str]:
    for skill in report["skills"]:
        yield f"{skill['name']} ({skill['doc']})"
        yield f"    Tools: {', '.join(skill['tools']) or 'none'}"
        if skill["tried"]:
            yield f"    Chosen for {skill['found']} of {skill['tried']} messages"
        if skill["stolen_by"]:
            rivals = (f"{name} ({count})" for name, count in skill["stolen_by"].items())
            yield f"    Its messages went first to: {', '.join(rivals)}"
        for trial in skill["trials"]:
            if trial["edit"]:
                outcome = "Shared" if trial["found"] else "Missed"
                chosen = ", ".join(trial["chosen"]) or "no skill"
                yield f'    {outcome}: "{trial["message"]}" went to {chosen}'
                if trial["method"] == "reworded":
                    yield f'        Reworded from "{trial["use_case"]}"'
                yield f"        {trial['edit']}"
        yield ""
    for kind, label in (("problems", "Problem"), ("advice", "Advice")):
        for each in report[kind]:
            yield ": ".join(filter(None, (label, each["path"], each["message"])))
    for method, count in report["methods"].items():
        yield f"Tried: {_METHODS[method]} ({count})."
    if report["methods"] and report["model"]:
        yield f"Chosen by the agent's selector, with {report['model']}."
    elif report["methods"]:
        yield "Chosen by the local selector alone. An agent with a chat model may choose otherwise."
    tried, found = (sum(skill[key] for skill in report["skills"]) for key in ("tried", "found"))
    yield (
        f"Skills: {len(report['skills'])}. Problems: {len(report['problems'])}. "
        f"Messages missed: {tried - found} of {tried}."
    )
