"""A reply that is empty, cut off or refused replaces nothing."""

import asyncio
import re

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.agent.guards.summary import SummaryMiddleware
from skillgraph.models import ContextTooLong, ModelError
from skillgraph.models.errors import RequestRefused
from skillgraph.skills import ModelSelector, Skill
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.llm import make_llm_tool

BAD = [
    AIMessage(" \n"),
    AIMessage("recipes, and", response_metadata={"finish_reason": "length"}),
    AIMessage("recipes", response_metadata={"stop_reason": "refusal"}),
    AIMessage("No recipes.", additional_kwargs={"refusal": "No recipes."}),
    RequestRefused("The filter stopped the prompt."),
]
NO_SUMMARY = [
    "抱歉，我无法总结这段对话。",
    "OK",
    "<summary>…</summary>",
    "I cannot put that between <summary> and </summary>.",
]


def summarised(model, messages, context, sync):
    middleware, state = SummaryMiddleware(model, context), {"messages": messages}
    if sync:
        return middleware.before_agent(state, None)
    return asyncio.run(middleware.abefore_agent(state, None))


@pytest.mark.parametrize("bad", [*BAD, *NO_SUMMARY, ModelError("Down.")])
def test_the_history_stays_until_a_summary_is_whole(make_agent, last_prompt, bad, caplog):
    summaries = [bad, "<summary>They are Xiaoming.</summary>"]

    def reply(messages):
        return summaries.pop(0) if "Summarise this" in messages[-1].text else "Yes."

    agent = make_agent(reply, repeat=True, context=2000)
    agent.ask("I am Xiaoming. " + "很长" * 250, "t")
    assert agent.ask("很长" * 170, "t").reply == "Yes."
    assert "I am Xiaoming" in last_prompt(agent)[0][1] and "No summary was made" in caplog.text
    agent.ask("Who am I?", "t")
    assert "I am Xiaoming" in agent.requests[-2].messages[0].text
    assert "They are Xiaoming." in last_prompt(agent)[0][1]


@pytest.mark.parametrize("sync", [True, False])
def test_a_history_too_long_for_one_summary_loses_no_part(sync):
    def reply(messages):
        text = messages[0].text
        facts = " ".join(re.findall(r"fact\d+", text)) or "Nothing"
        return ContextTooLong("") if len(text) > 2500 else f"<summary>{facts}</summary>"

    messages = [HumanMessage(f"fact{n} " + "word " * 100) for n in range(30)]
    call = calls("dump").tool_calls[0] | {"id": "1"}
    messages[9:9] = [AIMessage("", tool_calls=[call]), ToolMessage("x" * 10**6, tool_call_id="1")]
    model = ScriptedModel(replies=[reply], repeat=True)
    _, *left = summarised(model, messages, 2000, sync)["messages"]
    assert re.findall(r"fact(\d+)", str(left)) == [str(n) for n in range(30)]
    assert len(model.requests) < 40


@pytest.mark.parametrize("bad", BAD)
def test_the_local_selector_stands_in(bad):
    skills = [
        Skill("weather", "Weather forecasts.", use_cases=["Will it rain tomorrow?"]),
        Skill("recipes", "Cooking recipes.", use_cases=["How do I bake bread?"]),
    ]
    selector = ModelSelector(ScriptedModel(replies=[bad], repeat=True))
    assert selector.select("Will it rain tomorrow?", skills).skills == ["weather"]
    assert asyncio.run(selector.aselect("Will it rain tomorrow?", skills)).skills == ["weather"]


@pytest.mark.parametrize("bad", BAD)
def test_a_model_as_a_tool_reports_an_error(bad):
    call = {"type": "tool_call", "name": "llm_tool", "args": {"question": "Why?"}, "id": "1"}
    assert make_llm_tool(ScriptedModel(replies=[bad])).invoke(call).status == "error"
