"""Fit the step selector's weights on the tuning tasks, and print them beside those that ship.

It asks the embedded model about each message, which takes about 20 minutes on two cores.
"""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from softmax import Choice, softmax_regression

from skillgraph import chat_model
from skillgraph.evaluation import load_tasks
from skillgraph.skills import BUILTIN, PastTurn, SkillLibrary, StepSelector
from skillgraph.skills.selectors.menus import NO_SKILL
from skillgraph.skills.selectors.step import WEIGHTS

SETS = Path(__file__).with_name("agents") / "sets"
# Tasks, and the set whose skills stand beside the built-in ones. Without the last pairs, the fit
# would learn that a built-in skill is never right once a user has added some.
TUNING = (
    ("farm", "farm"),
    ("vet_clinic", "vet_clinic"),
    ("lettings", "lettings"),
    ("theatre", "theatre"),
    ("builtin", None),
    ("builtin", "lettings"),
    ("builtin", "theatre"),
)
SHRINKAGE = 0.3


def choices(selector: StepSelector, tasks: str, beside: str | None) -> Iterator[Choice]:
    skills = list(SkillLibrary(BUILTIN, *([SETS / beside / "skills"] if beside else [])))
    for task in load_tasks(SETS / tasks / "tasks.yaml"):
        history: list[PastTurn] = []
        for message, needs in zip(task.ask, task.needs or (), strict=True):
            signals = selector.signals(message, skills, history)
            right = [name in (needs or [NO_SKILL]) for name in signals]
            yield np.array([*signals.values()], float), np.array(right, float)
            history.append(PastTurn(message, needs))


def main() -> None:
    os.environ.setdefault("SKILLGRAPH_REPLIES", "live")
    selector = StepSelector(chat_model())
    cases = [case for tasks, beside in TUNING for case in choices(selector, tasks, beside)]
    weights = softmax_regression(cases, SHRINKAGE)
    print("Fitted:", weights.round(2), "shipped:", WEIGHTS)
    for label, each in (("the model alone", np.eye(len(weights))[0]), ("weighed", weights)):
        right = sum(case[1][(case[0] @ each).argmax()] for case in cases)
        print(f"Right first, {label}: {right:.0f} of {len(cases)}")


if __name__ == "__main__":
    main()
