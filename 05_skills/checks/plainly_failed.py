from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect

HINT = "Build a dict from each tool message's name to its status: later ones replace earlier ones."


def verify(plainly_failed):
    def result(name, status="success"):
        return ToolMessage("text", tool_call_id="1", name=name, status=status)

    answer, error = AIMessage("Five."), result("stock", "error")
    for story, messages, wanted in [
        ("went well", [result("stock"), answer], False),
        ("put its error right", [error, result("lookup"), result("stock"), answer], False),
        ("never put its error right", [error, result("lookup"), answer], True),
        ("worked, then failed", [result("stock"), error, answer], True),
        ("ended on a tool result", [result("stock")], True),
        ("ended in an empty reply", [result("stock"), AIMessage("")], True),
    ]:
        got = plainly_failed([HumanMessage("How many?"), *messages])
        expect(got is wanted, f"A turn that {story} should give {wanted}, not {got!r}.")
