from types import SimpleNamespace

from fastapi import FastAPI
from fastapi.testclient import TestClient
from webchat.accounts import Account
from webchat.site import SESSION_COOKIE, Site

from skillgraph import SkillAgent
from skillgraph.lesson import expect
from skillgraph.memory import open_memory
from skillgraph.testing import ScriptedModel

HINT = "Join f'{turn.message}\\n{turn.reply}' for each turn in `await visitor.turns(thread_id)`."


def verify(router):
    with open_memory(":memory:") as memory:
        agent = SkillAgent(ScriptedModel(replies=["Rome", "By train"]), skills=[], memory=memory)
        agent.ask("Where to?", "trip", user="ada")
        agent.ask("How?", "trip", user="ada")
        sessions = SimpleNamespace(signed_in=lambda token: Account(token, token))
        app = FastAPI()
        app.state.site = Site(agent, agent.skills, sessions, None, "", ())
        app.include_router(router)
        own, other = (
            TestClient(app, cookies={SESSION_COOKIE: user}).get("/export/trip")
            for user in ("ada", "bo")
        )
    places = [own.text.find(text) for text in ("Where to?", "Rome", "How?", "By train")]
    expect(min(places) >= 0, f"The export should hold both turns, and it was {own.text!r}.")
    expect(places == sorted(places), "Each message should come before its reply, oldest first.")
    expect(other.status_code == 404, f"Another user should get 404, not {other.status_code}.")
    kind = own.headers["content-type"]
    expect(kind.startswith("text/plain"), f"The export should be plain text, not {kind}.")
