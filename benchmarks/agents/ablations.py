"""The skill agent with one of a small model's helps switched off."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

STEPS = "skillgraph.agent.small.steps"
IN_VIEW = "skillgraph.agent.small.skills_in_view.SkillsInView"
MISSING_TOOLS = "skillgraph.agent.small.missing_tools.MissingToolsMiddleware"


def _no_thought() -> AbstractContextManager[Any]:
    from skillgraph.agent.small import steps

    def without_thought(grammar: Callable[[Any], str]) -> Callable[[Any], str]:
        return lambda of: grammar(of).replace("root ::= thought", "root ::=")

    return patch.multiple(
        steps,
        RULES=steps.RULES.replace("one line of Thought, and then ", ""),
        EXAMPLES=re.sub(r"Thought:.*\n", "", steps.EXAMPLES),
        step_grammar=without_thought(steps.step_grammar),
        call_grammar=without_thought(steps.call_grammar),
    )


def _nothing(_: object) -> str:
    return ""


ABLATIONS: dict[str, Callable[[], AbstractContextManager[Any]]] = {
    "bare-loop": lambda: patch("skillgraph.agent.assembly.takes_grammar", lambda model: False),
    "no-examples": lambda: patch(f"{STEPS}.EXAMPLES", ""),
    "no-thought": _no_thought,
    "no-grammar": lambda: patch.multiple(STEPS, step_grammar=_nothing, call_grammar=_nothing),
    "none-in-view": lambda: patch(f"{IN_VIEW}.in_view", lambda self: []),
    "no-loading": lambda: patch(f"{MISSING_TOOLS}.wanted", lambda *a: []),
    "repeats-allowed": lambda: patch(f"{STEPS}._is_repeat", lambda *a: False),
}
