from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from skillgraph.lesson import expect

HINT = "Collect the positions of the messages whose type is 'human', and slice from one of them."


def verify(last_turns):
    system = SystemMessage("system")
    call = AIMessage("call", tool_calls=[{"name": "add", "args": {}, "id": "1"}])
    first = [HumanMessage("question 1"), AIMessage("answer 1")]
    second = [HumanMessage("question 2"), call, ToolMessage("result", tool_call_id="1")]
    second.append(AIMessage("answer 2"))
    third = [HumanMessage("question 3")]
    everything = first + second + third
    for messages, count, expected in [
        (everything, 1, third),
        (everything, 2, second + third),
        (everything, 9, everything),
        ([system, *everything], 2, [system, *second, *third]),
        ([system, *everything], 9, [system, *everything]),
    ]:
        found = last_turns(list(messages), count)
        expect(isinstance(found, list), f"Return a list of messages, not {found!r:.60}.")
        got, wanted = [m.text for m in found], [m.text for m in expected]
        expect(got == wanted, f"With count={count}, expected {wanted}, and got {got}.")
