"""Grammars, in llama.cpp's GBNF, that hold a small model to the form of a step."""

import json
from pathlib import Path

from langchain_core.tools import BaseTool

from skillgraph.middleware.schemas import input_schema
from skillgraph.toolbox.code.signatures import parameters

# A call may end in a line break, since `")` and the break are one token.
_RULES = Path(__file__).with_name("step.gbnf").read_text("utf-8")


def step_grammar(tool_choice: object) -> str:
    """Any name may be called. Held to the real ones, a `forecast` would be bent into `forget`."""
    match tool_choice:
        case None | False | "auto":
            actions, tool = "call | reply", "name"
        case "none":
            actions, tool = "reply", "name"
        case {"function": {"name": name}} | {"name": name} | str(name) if name not in (
            "any",
            "required",
        ):
            actions, tool = "call", _literal(name)
        case _:
            actions, tool = "call", "name"
    return f"root ::= thought ({actions})\ntool ::= {tool}\n{_RULES}"


def call_grammar(tool: BaseTool) -> str:
    """A call to this tool, with its own arguments in the order in which it was listed."""
    listed = parameters(input_schema(tool))
    required = [f"{_literal(each.name + '=')} value" for each in listed if each.required]
    optional = [f"{_literal(each.name + '=')} value" for each in listed if not each.required]
    later = [f'(", " {argument})?' for argument in optional]
    if required:
        arguments = " ".join([' ", " '.join(required), *later])
    else:  # Any of them may come first, and that one has no comma before it.
        starts = (" ".join([first, *later[place + 1 :]]) for place, first in enumerate(optional))
        arguments = " | ".join([*starts, '""'])
    call = f'"Call: " tool "(" ({arguments}) ")" "\\n"?'
    return f"root ::= thought {call}\ntool ::= {_literal(tool.name)}\n{_RULES}"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
