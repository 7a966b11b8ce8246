from langchain_core.tools import BaseTool

from skillgraph.lesson import expect

HINT = "Compare stripped, lower-case titles. Raise ToolException, and set handle_tool_error."


def verify(answer):
    expect(isinstance(answer, BaseTool), "shelf_of is not a tool. Decorate it with @tool.")
    expect(answer.handle_tool_error, "Raise ToolException, and set handle_tool_error = True.")

    def call(title):
        return answer.invoke({"type": "tool_call", "id": "1", "name": "", "args": {"title": title}})

    for title, shelf in [("Emma", "classics"), (" dune ", "sf"), ("the moonstone", "crime")]:
        reply = call(title)
        right = reply.status == "success" and shelf in reply.text
        expect(right, f"{title!r} is on {shelf}, but the tool said {reply.text!r}.")
    for title in ["Solaras", "Middlemarch", ""]:
        expect(call(title).status == "error", f"The reply for {title!r} is not marked as an error.")
    expect("solaris" in call("Solaras").text.lower(), "The error for 'Solaras' omits Solaris.")
