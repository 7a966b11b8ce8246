"""A scripted model that does what the message says, so that one server can play every case.

`say TEXT`, `call TOOL JSON` (one on each line), `ramble`, `fail`, `flaky` (fails every other time),
`count` (numbers its replies), `unfetched`, `endless` or `history`.
"""

import json
import time
from itertools import count, cycle

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk

from skillgraph.models import ModelError, ModelNotFetched
from skillgraph.models.aside import IS_NOTE
from skillgraph.testing import ScriptedModel

ORDERS = ("say", "call", "ramble", "fail", "flaky", "unfetched", "history", "count")
REPLY_NUMBERS = count(1)
FLAKY = cycle([ModelError("The provider is down."), "Up again"])
USAGE = {"input_tokens": 1200, "output_tokens": 17, "total_tokens": 1217}


def obey(messages):
    bare = messages[-1].text.partition("\n\n[Attached")[0]
    messages = [*messages[:-1], messages[-1].model_copy(update={"content": bare})]
    # The todo list adds a reminder of its own after the last real message.
    orders = (m for m in reversed(messages) if m.type == "tool" or m.text.startswith(ORDERS))
    if messages[-1].text == "approve":
        return "There is nothing to approve."
    last = next(orders)
    order, _, rest = last.text.partition(" ")
    if order == "ramble":
        multiply = {"name": "multiply", "args": {"a": 17, "b": 23}, "id": None}
        return AIMessage("Let me see.", tool_calls=[multiply])
    if last.type == "tool" and messages[-2].text == "Let me see.":
        return AIMessage("It is 391, or 5870", response_metadata={"finish_reason": "length"})
    if last.type == "tool":
        return AIMessage(f"The tool said: {last.text}", usage_metadata=USAGE)
    if order == "call":
        wanted = [line.split(" ", 2)[1:] for line in last.text.splitlines()]
        calls = [{"name": name, "args": json.loads(args), "id": None} for name, args in wanted]
        return AIMessage("", tool_calls=calls, usage_metadata=USAGE)
    if order == "fail":
        return ModelError("The provider is down.")
    if order == "flaky":
        return next(FLAKY)
    if order == "count":
        return f"Reply-{next(REPLY_NUMBERS)}"
    if order == "unfetched":
        return ModelNotFetched("The model is not here yet.")
    if order == "history":
        said = (m for m in messages if m.type == "human" and IS_NOTE not in m.additional_kwargs)
        rest = " | ".join(message.text for message in said)
    return AIMessage(rest, usage_metadata=USAGE, response_metadata={"recorded": True})


class Puppet(ScriptedModel):
    def __init__(self):
        super().__init__(replies=[obey], repeat=True)

    def _stream(self, messages, *args, **kwargs):
        while messages[-1].text.startswith("endless"):
            time.sleep(0.1)
            yield ChatGenerationChunk(message=AIMessageChunk("on and "))
        yield from super()._stream(messages, *args, **kwargs)
