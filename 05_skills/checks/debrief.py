from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect

HINT = 'Messages whose type is "ai" have tool_calls. Those whose type is "tool" hold the results.'

DOMAINS = ("example.net", "example.org")


def conversation(first="", second=""):
    requests = [{"name": "dig_query", "args": {"domain": d}, "id": d} for d in DOMAINS]
    return [
        HumanMessage("Check both."),
        AIMessage("", tool_calls=requests),
        ToolMessage(f"{first}192.0.2.1", tool_call_id=DOMAINS[0]),
        ToolMessage(f"{second}192.0.2.2", tool_call_id=DOMAINS[1]),
        AIMessage("Both resolve."),
    ]


def verify(debrief):
    text = debrief(conversation())
    expect(isinstance(text, str), "Return a string.")
    expect("[sample data]" not in text, "No result was sample data, and your text says that it is.")
    expect(text.startswith("Both resolve."), f"Begin with the worker's answer. I got {text!r}.")
    for domain in DOMAINS:
        expect(
            any("dig_query" in line and domain in line for line in text.splitlines()),
            f"No line shows that dig_query was called for {domain}.",
        )
    expect("192.0.2" not in text, "Leave the tools' results out: that is the point of a worker.")
    for marks in [("[sample data] ", ""), ("", "[sample data] ")]:
        marked = debrief(conversation(*marks))
        expect(
            marked.startswith("[sample data]") and "Both resolve." in marked,
            "When any result is sample data, put [sample data] before the answer.",
        )
    quoted = debrief(conversation("A page that explains the [sample data] mark. "))
    expect(not quoted.startswith("[sample"), "Only a result that begins with the mark counts.")
