"""Find the arguments of a call that stand in for a value which the model does not have."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from langchain_core.messages import BaseMessage, ToolCall
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph.sources.evidence import HELD_BACK, Evidence, evidence_in
from skillgraph.sources.mentions import mentions
from skillgraph.sources.tracing import trace

_LABEL = r"[^\W\d][\w '’.-]{1,60}"
_FIELD = r"(?:id|name|number|ref|reference|email|address|phone|code|key|token|value|result|date)"
_PLACEHOLDER = re.compile(
    rf"<(?!(?:br|hr|p|div|html)>){_LABEL}>|\$?\{{\{{? ?{_LABEL}\}}?\}}|\[{_LABEL}[ _]{_FIELD}\]"
    rf"|(?:your|insert|enter)[_-][\w@.-]+|(?:your|insert|enter|the user's)(?: \w+){{0,2}} {_FIELD}"
    r"|\w+[_-]here|(?:result|output|value)_(?:of|from)_\w+|(?:previous|last)_(?:result|output)"
    r"|(?:the )?(?:result|output) (?:of|from) (?:the )?(?:previous|last|first|step|\w+_)[\w ]*"
    rf"|(?-i:[A-Z_]+_{_FIELD.upper()})|/?path/to/\S+|\w*placeholder\w*|(?:\w+-)?x{{3,}}[x-]*|\?{{2,}}"
    r"|j(?:ohn|ane) doe|(?:specify|describe|insert|enter) [\w ]{1,40} here",
    re.IGNORECASE,
)
_PLACEHOLDER_IN_TEXT = re.compile(
    r"[<\[{](?:insert|your|result|output)[ _][\w ]{1,40}[>\]}]|\bresult_of_\w+", re.IGNORECASE
)
_WANTS_BLANKS = re.compile(r"template|placeholder|plantilla|模板|占位", re.IGNORECASE)
_NO_VALUE = re.compile(r"unknown|tbd|n/a|\?", re.IGNORECASE)
# These parameters are told by their names, which are written here with spaces.
_FREE_FORM = re.compile(r"(.* )?(sql|script|command|pattern|regex|template|expression)|code")
_IDENTIFYING = re.compile(
    r"(?!(model|locale|language|timezone|zone|region|currency|country) )(.* )?"
    r"(ids?|ref|reference|sku|uuid|iban|phone|mobile"
    r"|(order|invoice|account|tracking|booking|ticket|phone|confirmation|serial|policy|reference"
    r"|case|customer|card|flight|reservation|member|employee|claim) (number|num|no|code))"
)
_REFERENCE = re.compile(r"#?[A-Z]{1,5}-\d{3,}|[A-Za-z_#-]+12345\d*")
_EXAMPLE = re.compile(
    r"(?:\b(?:e\.g\.|such as|for example|like|por ejemplo)[,:]? |例如|比如)\S+", re.IGNORECASE
)
_EXAMPLE_HOST = re.compile(r"https?://(?:[\w-]+\.)*(example\.(?:com|org|net))", re.IGNORECASE)


def objection(
    call: ToolCall, messages: Sequence[BaseMessage], tool: BaseTool | dict[str, Any] | None = None
) -> str | None:
    """What to tell the model in place of running `call`, or None if it may run.

    `messages` came before the call, the system prompt included. Only identifiers need a source:
    a model may work out any other value, such as a ticker, a date or a new file's name.
    """
    schema = list(_leaves("", convert_to_openai_tool(tool))) if tool else []
    offered = {value for key, value in schema if key in ("default", "enum", "const")}
    evidence = list(_given(messages, [value for key, value in schema if key == "description"]))
    faults = []
    for name, value in _leaves("", call["args"]):
        words = " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)).lower()
        if value in offered or _FREE_FORM.fullmatch(words):
            continue
        if blank := _placeholder(words, value, evidence):
            faults.append(f'{name} "{blank}" is a placeholder')
        elif _is_invented(words, value, evidence) and not _names_a_new_thing(call["name"], words):
            faults.append(f'{name} "{value}" came from neither the user nor a tool')
    if not faults:
        return None
    advice = "Find the real value with another tool, or ask the user for it."
    return f"{HELD_BACK} {'; '.join(faults[:3])}. {advice}"


def guessed_arguments(call: ToolCall, messages: Sequence[BaseMessage], tool: BaseTool) -> list[str]:
    """The required arguments that would hold the call back, or are numbers that nobody gave."""
    required = convert_to_openai_tool(tool)["function"].get("parameters", {}).get("required", ())

    def is_guessed(name: str, value: Any) -> bool:
        if objection({**call, "args": {name: value}}, messages, tool):
            return True
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        return is_number and any(s.origin == "nowhere" for s in trace(str(value), messages))

    return [n for n, value in call["args"].items() if n in required and is_guessed(n, value)]


def _given(messages: Sequence[BaseMessage], descriptions: list[str]) -> Iterator[Evidence]:
    # So that a false alarm has a way out: "Do you mean A-17?" "Yes."
    for asked, answer in pairwise(messages):
        if asked.type == "ai" and answer.type == "human":
            for sentence in re.split(r"(?<=[.!?])\s+|(?<=[。！？])", _EXAMPLE.sub("", asked.text)):
                if sentence.endswith(("?", "？")):
                    yield Evidence("instructions", sentence)
    for each in [*evidence_in(messages), Evidence("instructions", "\n".join(descriptions))]:
        # A small model sends the example from a description as if it were the real thing.
        is_ours = each.origin == "instructions"
        yield Evidence(each.origin, _EXAMPLE.sub("", each.text)) if is_ours else each


def _leaves(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _leaves(str(key), inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _leaves(name, inner)
    elif isinstance(value, str | int) and not isinstance(value, bool):
        yield name, str(value).strip()


def _placeholder(name: str, value: str, evidence: Sequence[Evidence]) -> str | None:
    is_identifying = _IDENTIFYING.fullmatch(name)
    repeats_its_name = " " in name and re.sub(r"[_ -]", " ", value.lower()) == name
    if is_identifying and repeats_its_name:
        return value
    if (
        repeats_its_name
        or _PLACEHOLDER.fullmatch(value)
        or (is_identifying and _NO_VALUE.fullmatch(value))
    ):
        blank = value
    elif inside := _PLACEHOLDER_IN_TEXT.search(value):
        blank = inside[0]
    else:
        return None
    given = [each for each in evidence if each.origin != "instructions"]
    if any(blank.lower() in each.text.lower() for each in given):
        return None
    asked = [each.text for each in given if each.origin == "user"][-1:]
    return None if any(map(_WANTS_BLANKS.search, asked)) else blank


def _is_invented(name: str, value: str, evidence: Sequence[Evidence]) -> bool:
    if len(value) > 200:
        return False
    if host := _EXAMPLE_HOST.match(value):  # any other address may be one that the model knows
        return not any(host[1].lower() in each.text.lower() for each in evidence)
    whole = next((mention for mention in mentions(value) if mention.text == value), None)
    if whole and any(each.states(whole) for each in evidence):
        return False
    if whole and whole.kind == "email":
        return True
    looks_like_one = whole and whole.kind == "code" and _REFERENCE.fullmatch(value)
    if not (_IDENTIFYING.fullmatch(name) or looks_like_one):
        return False
    alone = re.compile(rf"(?<![a-z0-9]){re.escape(value)}(?![a-z0-9])", re.IGNORECASE)
    if any(alone.search(each.text) for each in evidence):
        return False
    # "Order 1042" may well be ORD-1042.
    parts = [mentions(digits)[0] for digits in re.findall(r"\d+", value)]
    return not all(any(each.states(part) for each in evidence) for part in parts)


def _names_a_new_thing(tool: str, name: str) -> bool:
    verb, _, thing = tool.lower().partition("_")
    own = ("id", "sku", f"{thing} id")
    return (name.startswith("new ") and "id" in name.split()) or (
        verb in ("create", "register") and name in own
    )
