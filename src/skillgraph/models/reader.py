"""Read one reply, streamed or not, into its answer, its thoughts and the calls that may run."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolCall
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk

from skillgraph.models.drafts import Drafts
from skillgraph.models.failures import Endpoint, broke_off, not_a_reply
from skillgraph.models.reasoning import KEPT, Reasoning
from skillgraph.models.repair import safe_length, split_calls, unreadable_call
from skillgraph.models.replies import ending
from skillgraph.models.steps import IN_STEPS, StepFilter
from skillgraph.models.thoughts import ThoughtFilter, past_thought, split_thoughts
from skillgraph.support.untrusted import well_formed, well_formed_json

# Where a model leaves the provider's own message or delta, for the reader to take out again.
WIRE_MESSAGE, WIRE_DELTA = "wire_message", "wire_delta"
_ON_A_CALL = ("extra_content", "provider_specific_fields", "thought_signature")


def _known_tools(messages: list[BaseMessage], options: dict[str, Any]) -> set[str]:
    """The tools that the model may try to call: bound now, or called earlier in the thread."""
    if options.get("tool_choice") == "none" or options.get("response_format"):
        return set()
    tools = [tool for tool in options.get("tools") or [] if isinstance(tool, dict)]
    bound = {tool.get("function", tool).get("name") for tool in tools}
    used = {call["name"] for m in messages if isinstance(m, AIMessage) for call in m.tool_calls}
    return bound | used


def _just_answered(messages: list[BaseMessage]) -> list[ToolCall]:
    last = next((m for m in reversed(messages) if m.type != "tool"), None)
    return last.tool_calls if isinstance(last, AIMessage) else []


def _pieces(wire: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [
        {
            "index": call.get("index"),
            "id": call.get("id"),
            "name": (call.get("function") or {}).get("name"),
            "args": (call.get("function") or {}).get("arguments"),
            "extra": {name: call[name] for name in _ON_A_CALL if call.get(name)},
        }
        for call in wire.get("tool_calls") or []
    ]


class ReplyReader:
    """Use `read` on a whole reply, or `feed` on each chunk and then `finish`."""

    def __init__(
        self,
        endpoint: Endpoint,
        messages: list[BaseMessage],
        options: dict[str, Any],
        ended_well: Callable[[], bool],
    ) -> None:
        """`ended_well` vouches for a stream that gave no reason for ending."""
        self._endpoint, self._ended_well = endpoint, ended_well
        self._tools, self._answered = _known_tools(messages, options), _just_answered(messages)
        self._drafts, self._reasoning = Drafts(), Reasoning()
        self._filter = StepFilter() if options.get(IN_STEPS) else ThoughtFilter()
        self._metadata: dict[str, Any] | None = None
        self._text = self._refusal = ""
        self._shown = 0  # the rest of the text is held back, since it may turn out to be a call

    def read(self, generation: ChatGeneration) -> None:
        message = generation.message
        if not isinstance(message, AIMessage):
            return
        wire = message.additional_kwargs.pop(WIRE_MESSAGE, {})
        self._note(generation, wire)
        self._drafts.add_whole([*_pieces(wire), *message.tool_calls, *message.invalid_tool_calls])
        if isinstance(self._filter, StepFilter):
            self._text = self._filter.feed(well_formed(message.text)) + self._filter.finish()
        elif isinstance(message.content, str):
            self._filter.thoughts, self._text = split_thoughts(well_formed(message.content))
        prose, message.tool_calls = self._conclude()
        if isinstance(message.content, str):
            generation.text = message.content = prose
        message.invalid_tool_calls = []
        message.additional_kwargs |= self._kept()

    def feed(self, chunk: ChatGenerationChunk) -> ChatGenerationChunk:
        message = chunk.message
        if not isinstance(message, AIMessageChunk):
            return chunk
        if message.additional_kwargs.pop(WIRE_MESSAGE, None):  # structured output's summing-up
            message.additional_kwargs.pop("refusal", None)
            (chunk.generation_info or {}).pop("logprobs", None)
        wire = message.additional_kwargs.pop(WIRE_DELTA, {})
        self._note(chunk, wire)
        self._drafts.add([*_pieces(wire), *message.tool_call_chunks])
        message.tool_call_chunks, message.tool_calls, message.invalid_tool_calls = [], [], []
        message.chunk_position = None
        if isinstance(message.content, str):
            self._text += self._filter.feed(message.content)
            held = self._text[self._shown :]
            ready = held[: safe_length(held)] if self._tools else held
            if "\ud800" <= ready[-1:] <= "\udbff":  # the emoji's other half is still to come
                ready = ready[:-1]
            self._shown += len(ready)
            chunk.text = message.content = well_formed(ready)
        return chunk

    def finish(self) -> ChatGenerationChunk:
        """The last chunk, which holds the calls."""
        if self._metadata is None:
            raise not_a_reply(self._endpoint)
        gave_no_reason = ending(self._metadata) is None
        if gave_no_reason and not self._ended_well():
            raise broke_off(self._endpoint)
        self._text += self._filter.finish()
        prose, calls = self._conclude()
        message = AIMessageChunk(
            content=prose,
            additional_kwargs=self._kept(),
            response_metadata={"normalized_finish_reason": "stop"} if gave_no_reason else {},
            tool_call_chunks=[
                tool_call_chunk(name=c["name"], args=json.dumps(c["args"]), id=c["id"], index=n)
                for n, c in enumerate(calls)
            ],
        )
        return ChatGenerationChunk(message=message)

    def _note(self, generation: ChatGeneration, wire: Mapping[str, Any]) -> None:
        said = {**generation.message.response_metadata, **(generation.generation_info or {})}
        # The first bad ending stands: a gateway may add a "stop" of its own after it.
        if ending(self._metadata or {}) in (None, "whole"):
            self._metadata = (self._metadata or {}) | {k: v for k, v in said.items() if v}
        self._reasoning.add(wire)
        self._refusal += wire.get("refusal") or ""

    def _conclude(self) -> tuple[str, list[ToolCall]]:
        """The text not yet shown, and the calls."""
        end = ending(self._metadata or {})
        if end == "broken":
            raise broke_off(self._endpoint)
        is_final = end in (None, "whole") and not self._refusal
        prose = self._text[self._shown :]
        written = self._filter.calls if isinstance(self._filter, StepFilter) else []
        if self._tools:
            start = self._shown
            # A call that the model only thinks about is not a call.
            while True:
                opening = start + safe_length(self._text[start:])
                if (after := past_thought(self._text, opening)) == opening:
                    break
                start = after
            rest = self._text[start:]
            prose, written = split_calls(rest, self._tools, self._answered)
            if written and not is_final:
                written = [unreadable_call(rest[len(prose) :], is_final=False)]
            prose = self._text[self._shown : start] + prose
        if not self._text:
            prose = self._refusal
        return well_formed(prose), self._drafts.calls(is_final=is_final) or written

    def _kept(self) -> dict[str, Any]:
        fields, extras = self._reasoning.fields, self._drafts.extras
        kept: dict[str, Any] = {
            "reasoning_content": self._reasoning.text or self._filter.thoughts.strip(),
            "refusal": self._refusal,
        }
        if fields or any(extras):
            kept[KEPT] = {"author": self._endpoint.author, "fields": fields, "calls": extras}
        return {name: well_formed_json(value) for name, value in kept.items() if value}
