"""What a small model is told at each step. Left alone, it skips a call or repeats one."""

from collections.abc import Sequence
from itertools import pairwise

from langchain_core.messages import AnyMessage

from skillgraph.models.profile import writes_fenced_programs
from skillgraph.retrieval.words import clauses, ends, is_english, is_latin, terms
from skillgraph.skills.hints import hints
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message, tools_called_last_turn
from skillgraph.skills.steps import (
    Done,
    Step,
    calls_this_turn,
    is_for_all,
    times_made_in_vain,
    waiting_parts,
)
from skillgraph.sources.declining import found_nothing
from skillgraph.sources.deeds import orders_another_deed
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.hooks import Request, last_turn, with_instructions, with_reminder

# Left alone, a small model answers "email my landlord" with a letter, as if it had been sent.
# Told only what to refuse, it also refuses "my locker is number 12".
NO_TOOLS = (
    "If the user tells you something, acknowledge it warmly. "
    "If they ask you to send, book, buy or operate something, say that you cannot."
)
FOLLOW_UP = "(Use a tool for this. Do not guess.)"
FIRST_PART = '(One part at a time. First: "{part}")'
NEXT_PART = '(Next: "{part}". Use the right tool for it.)'
PROGRAM = "(Reply with a short Python program.)"
ANSWER = (
    "(Unless another call is needed, give the user the results, in plain sentences, for every "
    'part of: "{message}")'
)
PICK = '(That is the whole list. Find the entry that matters, and answer briefly: "{message}")'
REPEATED = "(You have made this call before. Do not repeat it. Answer with what you have.)"
SAID = '(The user said earlier: "{message}")'
UNDONE = "(If no tool did what the user asked for, say plainly that you cannot do it.)"
THEIR_LANGUAGE = "(Reply in the language of {sample}, not in English.)"
IN_ENGLISH = "(The tool did not understand that. Translate the values into English, and call it.)"
_QUOTED_END_CHARACTERS = 100
_SAMPLE_CHARACTERS = 40


def reminded(request: Request, active: Sequence[Skill], step: Step | None, insist: bool) -> Request:
    """With `insist`, `tool_choice` holds the model to `step`, and stops it at its first repeat."""
    if not active and not request.tools:
        request = with_instructions(request, NO_TOOLS)
    if not request.messages:
        return request
    # The embedded model's programs are not tool calls, so one cannot be required.
    wants_program = bool(step and RUN_CODE in step.skill.tool_names)
    ending = [PROGRAM] if wants_program and writes_fenced_programs(request.model) else []
    if step and step.required and insist and not wants_program:
        request = request.override(tool_choice="any")
    if request.messages[-1].type == "human":
        return with_reminder(request, *_before_calls(request, active, step), *ending)
    if not (done := calls_this_turn(request.messages)):
        return request
    if step:
        urging = NEXT_PART.format(part=_quoted(step.words))
        return with_reminder(request, *hints([step.skill], step.words), urging, *ending)
    if (times := times_made_in_vain(done, active)) > 1:
        if times > 2:
            request = request.override(tools=[])  # some servers ignore tool_choice
        elif insist:
            request = request.override(tool_choice="none")
        return with_reminder(request, REPEATED)
    return with_reminder(request, *_before_the_answer(request, active, done))


def _quoted(text: str) -> str:
    return ends(text, _QUOTED_END_CHARACTERS)


def _before_calls(request: Request, active: Sequence[Skill], step: Step | None) -> list[str]:
    waiting = waiting_parts(request.state, active, ())
    later = [each.skill for each in waiting if step and each.words != step.words]
    message = request.messages[-1].text
    lines = hints([skill for skill in active if skill not in later], message)
    is_planned = any(step and each.skill is step.skill for each in waiting)
    if step and step.words != message and (later or not is_planned):
        lines.append(FIRST_PART.format(part=_quoted(step.words)))
    # Left alone, the model copies the look of its last answer, with made-up figures.
    if _goes_on(request, active, step):
        lines.append(FOLLOW_UP)
    return lines + _said_earlier(request.messages)


def _before_the_answer(request: Request, active: Sequence[Skill], done: Done) -> list[str]:
    message = latest_message({"messages": request.messages})
    lines = _said_earlier(request.messages) if found_nothing(done[-1][1].text) else []
    if is_for_all(done[-1][0]) and len(done) == 1:
        lines.append(PICK.format(message=_quoted(message)))
    # Left alone, the model reports only the last result.
    elif len(active) > 1 and (len(done) > 1 or clauses(message)):
        lines.append(ANSWER.format(message=_quoted(message)))
    # Asked to cancel an order, it looks the order up and talks about that.
    if orders_another_deed(message, [tool for skill in active for tool in skill.tools]):
        lines.append(UNDONE)
    # It takes the language of the results.
    if not is_english(message):
        # A quotation keeps it to the user's script, but it would echo one in Spanish.
        sample = "the user's message" if is_latin(message) else f'"{message[:_SAMPLE_CHARACTERS]}"'
        lines.append(THEIR_LANGUAGE.format(sample=sample))
    return lines


def _said_earlier(messages: Sequence[AnyMessage]) -> list[str]:
    """Left alone, the model "has no access" to what it was told a moment ago."""
    turn = last_turn(messages)
    if not turn or not _is_question(turn[0].text):
        return []
    asked = set(terms(ends(turn[0].text)))
    told = [
        said.text
        for said, reply in pairwise(messages[: -len(turn)])
        if said.type == "human" and not getattr(reply, "tool_calls", None)
        if not _is_question(said.text) and asked.intersection(terms(ends(said.text)))
    ]
    return [SAID.format(message=_quoted(text)) for text in told[-2:]]


def _is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def _goes_on(request: Request, active: Sequence[Skill], step: Step | None) -> bool:
    """Whether the last turn used a tool, and this one plainly needs one or stays with its skill."""
    called = set(tools_called_last_turn(request.messages))
    if not called or request.messages[-2].type != "ai":
        return False  # if that turn was dropped halfway, the user may be calling it off
    # The selector's own choice: a pinned skill is there for "never mind" too.
    turns = dict(request.state).get("skill_turns")
    chosen = turns[-1]["skills"] if isinstance(turns, list) and turns else ()
    return bool(step) or any(called.intersection(s.tool_names) for s in active if s.name in chosen)
