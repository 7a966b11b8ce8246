from langchain.agents.middleware import AgentMiddleware
from langchain_core.messages import ToolMessage

from skillgraph.testing import calls
from skillgraph.toolbox import Toolbox


class NoLargeSums(AgentMiddleware):
    def __init__(self):
        self.seen = []

    async def awrap_tool_call(self, request, handler):
        call = request.tool_call
        self.seen.append(call["name"])
        if call["args"].get("a", 0) > 9:
            return ToolMessage("Too large.", tool_call_id=call["id"], status="error")
        return await handler(request)


def test_a_guard_sees_each_call_once_also_inside_a_program(make_agent):
    program = calls("run_code", code="print(add(a=1, b=1))\nprint(add(a=50, b=1))")
    guard = NoLargeSums()
    agent = make_agent(
        calls("add", a=2, b=2), program, "No.", middleware=[guard], toolbox=Toolbox(code=True)
    )
    turn = agent.ask("Add")
    assert guard.seen == ["add", "run_code", "add", "add"]
    assert [call.outcome for call in turn.skill_calls if call.tool == "add"] == [
        "done",
        "done",
        "failed",
    ]
    assert "51" not in str([call.result for call in turn.skill_calls])
