"""The agent's graph behind AG-UI's endpoint."""

import json

import pytest
from ag_ui_langgraph import add_langgraph_fastapi_endpoint
from fastapi import FastAPI
from fastapi.testclient import TestClient
from langchain_core.messages import AIMessage

from skillgraph import SkillAgent
from skillgraph.agent.ag_ui import AgUiAgent
from skillgraph.skills import ModelSelector
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import Toolbox


def client_of(agent):
    app = FastAPI()
    add_langgraph_fastapi_endpoint(app, AgUiAgent(name="agent", graph=agent.graph))

    def run(**more):
        body = {"threadId": "t", "runId": "r", "state": {}, "tools": [], "context": []}
        body |= {"messages": [{"id": "m", "role": "user", "content": "Go"}], "forwardedProps": {}}
        lines = TestClient(app).post("/", json=body | more).text.splitlines()
        return [json.loads(line.removeprefix("data: ")) for line in lines if line]

    return run


def said(events, kind, field):
    return [event[field] for event in events if event["type"] == kind]


def asked(events):
    return {i["metadata"]["args"]["to"]: i["id"] for i in events[-1]["outcome"]["interrupts"]}


def answer(interrupt, **payload):
    return {"interruptId": interrupt, "status": "resolved", "payload": payload}


def test_a_turn_streams_and_the_selector_does_not():
    model = ScriptedModel(replies=[calls("multiply", a=17, b=23), "It is 391."])
    choosing = ModelSelector(ScriptedModel(replies=["math"], repeat=True))
    with SkillAgent(model, selector=choosing) as agent:
        events = client_of(agent)()
    assert "".join(said(events, "TEXT_MESSAGE_CONTENT", "delta")) == "It is 391."
    assert said(events, "TOOL_CALL_START", "toolCallName") == ["multiply"]
    assert events[-1]["type"] == "RUN_FINISHED"


def test_each_call_gets_its_own_decision(make_agent, sent):
    names = ["Ana", "Bo", "Cy", "Di", "Ed"]
    wanted = [{"name": "send", "args": {"to": name}, "id": name} for name in names]
    run = client_of(make_agent(AIMessage("", tool_calls=wanted), "Sent."))
    ids = asked(run())
    assert sent == []
    events = run(
        resume=[
            answer(ids["Ed"], type="approve"),
            answer(ids["Ana"], approved=True),
            answer(ids["Bo"], approved=False, reason="Not him"),
            answer(ids["Cy"], approved=True, editedArgs={"to": "Cyril"}),
            {"interruptId": ids["Di"], "status": "cancelled"},
        ]
    )
    assert sorted(sent) == ["Ana", "Cyril", "Ed"]
    assert "".join(said(events, "TEXT_MESSAGE_CONTENT", "delta")) == "Sent."


@pytest.mark.parametrize("in_code", [False, True])
def test_a_stale_or_unclear_answer_runs_nothing(make_agent, sent, in_code):
    steps = [calls("send", to="Ana"), calls("send", to="Bo")]
    if in_code:
        steps = [calls("run_code", code="await send(to='Ana')\nawait send(to='Bo')")]
    run = client_of(make_agent(*steps, "Sent.", toolbox=Toolbox(code=in_code)))
    first = answer(asked(run())["Ana"], approved=True)
    second = asked(run(resume=[first]))["Bo"]
    for bad, cause in ((first, "each open interrupt"), (answer(second, approved="no"), "decision")):
        last = run(resume=[bad])[-1]
        assert last["type"] == "RUN_ERROR" and cause in last["message"]
    assert sent == ["Ana"]
    run(resume=[answer(second, approved=True)])
    assert sent == ["Ana", "Bo"]


def test_the_older_form_of_resume_holds(make_agent, sent):
    run = client_of(make_agent(calls("send", to="Ana"), "Sent."))
    assert "on_interrupt" in said(run(), "CUSTOM", "name") and sent == []
    run(forwardedProps={"command": {"resume": {"type": "approve"}}})
    assert sent == ["Ana"]
