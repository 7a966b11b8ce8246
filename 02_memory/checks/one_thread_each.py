from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel

HINT = "Give create_agent a checkpointer, once, and use the user's name as the thread_id."


def verify(make_bot):
    model = ScriptedModel(replies=["Hello Ana.", "Hello Ben.", "You are Ana."])
    reply = make_bot(model)

    def sent():
        return [message.text for message in model.requests[-1].messages if message.type != "system"]

    answer = reply("ana", "I am Ana.")
    expect(answer == "Hello Ana.", f"reply should return the model's text, not {answer!r:.80}.")
    reply("ben", "I am Ben.")
    expect(sent() == ["I am Ben."], f"For Ben's first message, the model was sent {sent()}.")
    answer = reply("ana", "Who am I?")
    expected = ["I am Ana.", "Hello Ana.", "Who am I?"]
    expect(sent() == expected, f"For Ana's second message it was sent {sent()}, not {expected}.")
    expect(answer == "You are Ana.", f"reply should return the latest answer, not {answer!r}.")
