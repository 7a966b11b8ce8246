"""A small model works in steps: one line of thought, and then one call or the reply.

Worked examples show it how, and a grammar holds it to that. The thread keeps ordinary tool calls.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langchain_core.tools import BaseTool

from skillgraph.agent.guards.long_results import READ_RESULT
from skillgraph.agent.small.grammar import call_grammar, step_grammar
from skillgraph.agent.small.listing import Tool, line, spec_of
from skillgraph.agent.small.missing_tools import LACKS_TOOL
from skillgraph.agent.small.skills_in_view import SkillsInView, about
from skillgraph.middleware.base import (
    ModelCalls,
    ModelWrapper,
    Request,
    last_turn,
    reply_of,
    with_instructions,
)
from skillgraph.middleware.notes import START, arrivals, with_lines
from skillgraph.middleware.schemas import unknown_arguments
from skillgraph.models.aside import IS_NOTE
from skillgraph.models.repair import UNREADABLE
from skillgraph.models.steps import CALL, IN_STEPS, THOUGHT, write_step

RULES = """\
Work in steps. Each step is one line of Thought, and then one Call or the Reply.
Take every argument from the user's words or from a Result. If a tool needs a value that you lack, \
first call the tool that gives it. Write arguments in English, and reply in the user's language."""
# From a rare trade: a model borrows the words of an example that resembles its task.
EXAMPLES = Path(__file__).with_name("examples.txt").read_text("utf-8").strip()


class StepsMiddleware(ModelWrapper):
    """Goes last, so that it writes out the request as all other middleware has left it."""

    blocks = True

    def __init__(self, skills: SkillsInView) -> None:
        self._skills = skills

    def wrap_model(self, request: Request) -> ModelCalls:
        if request.response_format or not (request.tools or len(self._skills.library)):
            return (yield request.override(tools=[]))
        written = with_instructions(request, f"{RULES}\n\n{EXAMPLES}")
        written = with_lines(written, self._listing(request))
        written = written.override(messages=[*map(_as_text, written.messages)], tools=[])
        response = yield _one_step(written, request.tool_choice)
        # A tool would ignore an argument that it lacks, and the model seldom mends one when told.
        if tool := _misused_tool(reply_of(response), request.tools):
            response = yield _held_to(written, call_grammar(tool))
        # It tends to make a call again, and a write would then be done twice.
        if _is_repeat(reply_of(response), request.state["messages"]):
            response = yield _one_step(written, "none")
        names = {UNREADABLE, *(spec_of(tool)["name"] for tool in request.tools)}
        if any(call["name"] not in names for call in reply_of(response).tool_calls):
            reply_of(response).response_metadata[LACKS_TOOL] = True
        return response

    def _listing(self, request: Request) -> Iterator[tuple[int, str]]:
        lines = {spec_of(tool)["name"]: line(tool) for tool in request.tools}
        lines.pop(READ_RESULT, None)  # a long result explains it
        in_view, added = self._skills.in_view(), arrivals(request.messages)
        grouped = {name for skill in in_view for name in skill.tool_names}
        if not in_view:  # With no tools to see, it would take those of the examples for its own.
            yield START, self._skills.subjects()
        yield START, "Your own tools:"
        yield from ((added.get(name, START), lines[name]) for name in lines if name not in grouped)
        for skill in in_view:
            yield START, about(skill)
            yield from ((START, lines[name]) for name in skill.tool_names if name in lines)


def _one_step(request: Request, tool_choice: object) -> Request:
    # Made to reply, it may go on to write the call that it was denied.
    stops = [CALL] if tool_choice == "none" else []
    return _held_to(request, step_grammar(tool_choice), stops)


def _held_to(request: Request, grammar: str, stops: Sequence[str] = ()) -> Request:
    # After its reply it may go on to imagine more steps.
    body = {"grammar": grammar, "stop": [f"\n{stop}" for stop in (THOUGHT, *stops)]}
    settings = request.model_settings | {IN_STEPS: True, "extra_body": body}
    return request.override(tool_choice=None, model_settings=settings)


def _misused_tool(reply: AIMessage, tools: Sequence[Tool]) -> BaseTool | None:
    """The tool that the reply calls, if it gives an argument that the tool does not have."""
    named = {tool.name: tool for tool in tools if isinstance(tool, BaseTool)}
    for call in reply.tool_calls:
        if (tool := named.get(call["name"])) and unknown_arguments(tool, call["args"]):
            return tool
    return None


def _is_repeat(reply: AIMessage, messages: Sequence[AnyMessage]) -> bool:
    """A call that failed may be made again after another call, which may have mended the cause."""
    turn = last_turn(messages)
    errors = (m for m in turn if isinstance(m, ToolMessage) and m.status == "error")
    # An interrupted call may have taken effect.
    failed = {m.tool_call_id for m in errors if m.response_metadata.get("outcome") != "interrupted"}
    calls = [call for m in turn if isinstance(m, AIMessage) for call in m.tool_calls]
    made = [(c["name"], c["args"]) for c in calls if c["id"] not in failed or c is calls[-1]]
    return any((call["name"], call["args"]) in made for call in reply.tool_calls)


def _as_text(message: AnyMessage) -> AnyMessage:
    if isinstance(message, AIMessage):
        return AIMessage(write_step(message))
    if isinstance(message, ToolMessage):
        return HumanMessage(f"Result: {message.text}")
    if isinstance(message, HumanMessage) and IS_NOTE not in message.additional_kwargs:
        return HumanMessage(f"User: {message.text}")
    return message
