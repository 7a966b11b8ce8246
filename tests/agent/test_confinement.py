"""Nothing runs unasked, or for the wrong user, however the middleware is mounted."""

import asyncio
import json
import uuid
from dataclasses import dataclass, replace

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from pydantic import BaseModel

from skillgraph import open_memory
from skillgraph.agent import AgentError, AgentRunner, guard_middleware
from skillgraph.context import TurnContext, context_from, current_context
from skillgraph.events import Decision
from skillgraph.memory.facts import Facts
from skillgraph.memory.threads import BadInput, Thread
from skillgraph.skills import Selection, Selector, Skill, SkillLibrary, SkillMiddleware
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import CodeMiddleware, Toolbox

THREAD = {"configurable": {"thread_id": "t"}}


class EverySkill(Selector):
    def select(self, message, skills, history=()):
        return Selection({skill.name: "always" for skill in skills})


class Verbatim(ScriptedModel):
    """Passes on what the script says, as a provider's own class does."""

    def _next_reply(self, messages, options):
        super()._next_reply(messages, options)
        reply = self.replies[len(self.requests) - 1]
        return AIMessage(reply) if isinstance(reply, str) else reply.model_copy()


@pytest.fixture
def send(sent):
    @tool
    def send(to: str) -> str:
        """Send."""
        sent.append(to)
        return "Sent."

    send.metadata = {"needs_approval": True}
    return send


def skills(*tools):
    return SkillMiddleware(SkillLibrary(Skill("post", "Post.", tools=tools)), EverySkill())


def sends(*ids):
    made = [{"name": "send", "args": {"to": f"p{n}"}, "id": id} for n, id in enumerate(ids)]
    return AIMessage("", tool_calls=made)


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("mount", ["alone", "guards after", "guards before", "own tool"])
def test_a_marked_call_pauses_once_however_it_is_mounted(send, sent, mount, is_async):
    model = ScriptedModel(replies=[calls("send", to="ana"), "Done."])
    tools, middleware = {
        "alone": ([], [skills(send)]),
        "guards after": ([], [skills(send), *guard_middleware(model)]),
        "guards before": ([], [*guard_middleware(model), skills(send)]),
        "own tool": ([send], [skills()]),
    }[mount]
    graph = create_agent(model, tools, middleware=middleware, checkpointer=InMemorySaver())

    def run(given):
        return (
            asyncio.run(graph.ainvoke(given, THREAD)) if is_async else graph.invoke(given, THREAD)
        )

    assert (len(run({"messages": ["Send"]})["__interrupt__"]), sent) == (1, [])
    assert "__interrupt__" not in run(Command(resume={"type": "approve"}))
    assert sent == ["ana"]


def test_with_no_checkpointer_a_marked_call_never_runs(send, sent):
    model = ScriptedModel(replies=[calls("send", to="ana"), "Done."])
    result = create_agent(model, middleware=[skills(send)]).invoke({"messages": ["Send"]})
    assert ("__interrupt__" in result, sent) == (True, [])


@pytest.mark.parametrize("order", [1, -1])
def test_beside_a_toolbox_each_call_is_asked_about_once(send, sent, order):
    box, model = Toolbox([send]), ScriptedModel(replies=[calls("send", to="ana"), "Done."])
    middleware = [skills(), *box.middleware][::order]
    graph = create_agent(model, box.tools, middleware=middleware, checkpointer=InMemorySaver())
    graph.invoke({"messages": ["Send"]}, THREAD)
    assert (graph.get_state(THREAD).next, sent) == (("HumanInTheLoopMiddleware.after_model",), [])
    result = graph.invoke(Command(resume={"decisions": [{"type": "approve"}]}), THREAD)
    assert ("__interrupt__" in result, sent) == (False, ["ana"])


@pytest.mark.parametrize("ids", [("c", "c"), (None, None), ("", "c")])
@pytest.mark.parametrize("mount", ["skills", "guards", "toolbox"])
def test_calls_that_share_an_id_are_decided_apart(send, sent, ids, mount):
    model = Verbatim(replies=[sends(*ids), "Done."])
    tools, middleware = {
        "skills": ([], [skills(send)]),
        "guards": ([send], guard_middleware(model)),
        "toolbox": ([send], Toolbox([send]).middleware),
    }[mount]
    with AgentRunner(create_agent(model, tools, middleware=middleware)) as agent:
        turn = agent.ask("Send")
        first, second = turn.pending
        agent.resume(turn.thread_id, {first.id: Decision("reject"), second.id: Decision("approve")})
    assert sent == ["p1"]


def test_an_id_used_again_does_not_inherit_its_approval(send, sent):
    model = Verbatim(replies=[sends("c"), sends("c"), "Done."])
    with AgentRunner(create_agent(model, middleware=[skills(send)])) as agent:
        thread = agent.ask("Send").thread_id
        agent.resume(thread, {"c": Decision("approve")})
        with pytest.raises(AgentError, match="one decision for each"):
            agent.resume(thread, {"c": Decision("approve")})
    assert sent == ["p0"]


def test_with_none_of_our_middleware_calls_that_share_an_id_are_refused(send, sent):
    review = HumanInTheLoopMiddleware({"send": True}, interrupt_mode="per_call")
    graph = create_agent(Verbatim(replies=[sends("c", "c")]), [send], middleware=[review])
    with AgentRunner(graph) as agent, pytest.raises(AgentError, match="neither was run"):
        agent.ask("Send")
    assert sent == []


@pytest.mark.parametrize(
    "reply",
    [
        sends("c").model_copy(update={"response_metadata": {"stop_reason": "max_tokens"}}),
        AIMessage("", invalid_tool_calls=[{"name": "send", "args": "{to: ana", "id": "c"}]),
        AIMessage("", tool_calls=[{"name": "send", "args": {"to": nested(300)}, "id": "c"}]),
    ],
    ids=["cut", "not JSON", "deep"],
)
def test_another_providers_broken_call_goes_back_to_the_model(send, sent, reply):
    model = Verbatim(replies=[reply, "Sorry.", "Hello."])
    with AgentRunner(create_agent(model, [send], middleware=guard_middleware(model))) as agent:
        turn = agent.ask("Send")
        assert (turn.reply, [call.error for call in turn.skill_calls]) == ("Sorry.", [True])
        assert agent.ask("Hi", turn.thread_id).reply == "Hello."
    assert sent == []


def test_a_whole_program_runs_although_what_followed_it_was_cut(make_agent):
    cut = AIMessage(
        "```python\nprint(6 * 7)\n```\nIt", response_metadata={"finish_reason": "length"}
    )
    agent = make_agent(cut, "42.", toolbox=Toolbox(code=CodeMiddleware("fenced")))
    assert [call.result for call in agent.ask("Work it out").skill_calls] == ["42"]


def test_a_deep_edit_is_refused_and_the_call_still_waits(make_agent, sent):
    agent = make_agent(calls("send", to="ana"), "Done.")
    agent.ask("Send", "t")
    with pytest.raises(AgentError, match="The edit of send is nested more than 50 levels"):
        agent.resume("t", Decision("edit", {"to": "ben", "more": nested(300)}))
    assert (agent.resume("t", Decision("approve")).reply, sent) == ("Done.", ["ana"])


def test_a_deep_edit_that_was_saved_once_is_read_as_text(make_agent):
    agent = make_agent(calls("add", a=1, b=2), "3.")
    turn = agent.ask("Add", "t")
    thread = Thread(agent.memory, "t", "local")
    thread.load()
    thread.update(
        replace(turn, skill_calls=(replace(turn.skill_calls[0], args={"a": nested(99)}),))
    )
    assert json.loads(agent.threads.read("t")[0].skill_calls[0].args["a"]) == nested(99)


@dataclass
class Own:
    user: str
    disabled: str = "post"
    plan: str = "free"


class OwnModel(BaseModel):
    user: str
    disabled: list[str] = ["post"]


@pytest.mark.parametrize(
    "context", [Own("ana"), OwnModel(user="ana"), {"user": "ana", "disabled": ["post"]}]
)
def test_a_context_of_ones_own_names_the_user_and_switches_skills_off(context):
    @tool
    def who() -> str:
        """Who asks."""
        return current_context().user

    model = ScriptedModel(replies=[calls("who"), "Done."])
    schema = None if isinstance(context, dict) else type(context)
    graph = create_agent(model, [who], middleware=[skills()], context_schema=schema)
    result = graph.invoke({"messages": ["Who?"]}, context=context)
    assert (result["messages"][2].text, result["active_skills"]) == ("ana", [])


def test_a_user_is_a_name_or_an_id_and_never_becomes_another():
    key = uuid.uuid4()
    assert [context_from({"user": user}).user for user in (0, key, None)] == [
        "0",
        str(key),
        "local",
    ]
    assert context_from({"disabled": False}) == TurnContext()
    with open_memory(":memory:") as memory:
        for user in ("", object()):
            with pytest.raises(BadInput, match="user name"):
                Facts(memory.store, context_from({"user": user}).user)
