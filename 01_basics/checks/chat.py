from langchain_core.messages import convert_to_messages

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel

HINT = "Append a HumanMessage, pass the whole history to model.invoke, and append what it returns."


def verify(chat):
    model, history = ScriptedModel(replies=["Bonjour", "Hola"]), []
    first = chat(model, history, "Hello in French?")
    expect(model.requests, "The model was never called.")
    expect(first == "Bonjour", f"Return the reply's text, 'Bonjour'. You returned {first!r}.")
    chat(model, history, "And in Spanish?")
    sent = [message.text for message in model.requests[-1].messages if message.type != "system"]
    wanted = ["Hello in French?", "Bonjour", "And in Spanish?"]
    expect(sent == wanted, f"The second call should send {wanted}. It sent {sent}.")
    roles = [message.type for message in convert_to_messages(history) if message.type != "system"]
    wanted = ["human", "ai"] * 2
    expect(roles == wanted, f"After two turns the roles should be {wanted}. Yours are {roles}.")
