"""Ask a model which function it would call next, and how sure it is."""

import json
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from skillgraph.models.aside import CHOOSING
from skillgraph.models.profile import is_smollm

_SYSTEM = "You are a helpful assistant."
# SmolLM3 chooses far better in the words that it was trained on than from any other list. They are
# written out, and not sent as `tools`, because the server gives no odds for a call that it parses.
_TOOLS = """### Tools

You may call one or more functions to assist with the user query.
You are provided with function signatures within <tools></tools> XML tags:

<tools>
{functions}
</tools>

For each function call, return a json object with function name and arguments within \
<tool_call></tool_call> XML tags:
<tool_call>
{{"name": <function-name>, "arguments": <args-json-object>}}
</tool_call>"""
_OPENING = '<tool_call>\n{"name": "'
_NAME_TOKENS, _RIVAL_TOKENS = 24, 10


class Called(NamedTuple):
    """A function that the model called earlier."""

    name: str
    result: str = ""


Dialogue = Sequence[str | Called]
"""What the user said, and what was called."""


def odds(model: BaseChatModel, menu: Mapping[str, str], dialogue: Dialogue) -> dict[str, float]:
    """The probability of each function in `menu`, which maps names to descriptions.

    Any model but SmolLM3 is asked for a plain call, so it is sure of its one choice.
    """
    messages = prompt(model, menu, dialogue)
    if not is_smollm(model):
        empty = {"type": "object", "properties": {}}
        tools = [{"name": n, "description": text, "parameters": empty} for n, text in menu.items()]
        reply = model.bind_tools(tools).invoke(messages, CHOOSING)
        return {call["name"]: 1.0 for call in reply.tool_calls[:1] if call["name"] in menu}
    options: dict[str, Any] = {"logprobs": True, "top_logprobs": _RIVAL_TOKENS, "stream": False}
    reply = model.invoke(messages, CHOOSING, stop=["arguments"], max_tokens=_NAME_TOKENS, **options)
    return name_odds((reply.response_metadata.get("logprobs") or {}).get("content") or [], [*menu])


def prompt(model: BaseChatModel, menu: Mapping[str, str], dialogue: Dialogue) -> list[BaseMessage]:
    if not is_smollm(model):
        return [SystemMessage(_SYSTEM), *_as_calls(dialogue)]
    functions = (
        json.dumps({"name": name, "description": text}, ensure_ascii=False)
        for name, text in menu.items()
    )
    system = SystemMessage(f"{_SYSTEM}\n\n{_TOOLS.format(functions=chr(10).join(functions))}")
    # The server continues a last message of the assistant's, so the reply starts with a name.
    return [system, *_as_calls(dialogue), AIMessage(_OPENING)]


def _as_calls(dialogue: Dialogue) -> list[BaseMessage]:
    messages: list[BaseMessage] = []
    for number, entry in enumerate(dialogue):
        if isinstance(entry, str):
            messages.append(HumanMessage(entry))
            continue
        call = {"name": entry.name, "args": {}, "id": f"call{number:05}"}
        messages.append(AIMessage("", tool_calls=[call]))
        messages.append(ToolMessage(entry.result or "Done.", tool_call_id=call["id"]))
    return messages


def name_odds(tokens: Sequence[Mapping[str, Any]], names: Sequence[str]) -> dict[str, float]:
    """Follow the tokens that were written. A rival token's share goes to the names that it fits."""
    found: dict[str, float] = defaultdict(float)

    def fitting(text: str) -> list[str]:
        return [name for name in names if f'{name}"'.startswith(text[: len(name) + 1])]

    def share(text: str, probability: float) -> None:
        for name in (fits := fitting(text)):
            found[name] += probability / len(fits)

    written, reached = "", 1.0
    for token in tokens:
        text = _own_text(token)
        for rival in token["top_logprobs"]:
            if rival["token"] and rival["token"] != text:
                share(written + rival["token"], reached * math.exp(rival["logprob"]))
        written, reached = written + text, reached * math.exp(token["logprob"])
        if len(fitting(written)) < 2:
            break
    if written:
        share(written, reached)
    return dict(found)


def _own_text(token: Mapping[str, Any]) -> str:
    """The server holds back a text that may begin the stop word, as "bar" may begin "arguments"."""
    as_likely = [r["token"] for r in token["top_logprobs"] if r["logprob"] == token["logprob"]]
    return str(token["token"] if token["token"] in as_likely or not as_likely else as_likely[0])
