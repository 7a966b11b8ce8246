"""Retries and edits, and what a turn says of its calls and skills."""

import pytest
from langchain_core.tools import tool

from skillgraph import SkillAgent, open_memory
from skillgraph.agent import AgentError
from skillgraph.events import Decision
from skillgraph.models import ContextTooLong, ModelError
from skillgraph.models.aside import IS_NOTE
from skillgraph.models.errors import RequestRefused
from skillgraph.skills import BUILTIN, Selection, Selector, Skill, SkillLibrary
from skillgraph.testing import ScriptedModel, calls

DOWN = ModelError("The provider is down.")


class Always(Selector):
    def __init__(self):
        self.histories = []

    def select(self, message, skills, history=()):
        self.histories.append([turn.message for turn in history])
        return Selection({"post": "a test"}, ["post", "file"], scores={"post": 0.9, "file": 0.1})


def seen(messages):
    said = (m for m in messages if m.type != "system" and IS_NOTE not in m.additional_kwargs)
    return " | ".join(message.text for message in said)


@pytest.fixture
def sent():
    return []


@pytest.fixture
def make(sent, tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_WORKSPACE", str(tmp_path))

    @tool
    def send(to: str) -> str:
        """Send a letter."""
        sent.append(to)
        return "Sent."

    def build(*replies, selector=None):
        post = Skill("post", "Letters", tools=[send])
        skills = SkillLibrary(BUILTIN, post, only=["post", "file", "math", "code"])
        model = ScriptedModel(replies=list(replies))
        return SkillAgent(model, skills=skills, selector=selector or Always(), memory=memory)

    with open_memory(":memory:") as memory:
        yield build


def fail(agent, message):
    with pytest.raises(AgentError):
        agent.ask(message, "t")


def test_a_retry_goes_on_from_the_results_and_runs_nothing_again(make, sent):
    agent = make(calls("send", to="Ann"), DOWN, seen)
    fail(agent, "Write to Ann")
    turn = agent.retry("t")
    assert turn.reply == "Write to Ann |  | Sent."
    assert (sent, [call.outcome for call in turn.skill_calls]) == (["Ann"], ["done"])
    assert agent.threads.read("t") == [turn]


def test_a_tool_that_has_run_asks_before_it_runs_again(make, sent):
    agent = make(calls("send", to="Ann"), "Gone", calls("send", to="Ann"), "Once only", seen)
    agent.ask("Write to Ann", "t")
    [waiting] = agent.retry("t").pending
    assert "already run" in waiting.preview
    turn = agent.resume("t", Decision("reject"))
    assert [call.outcome for call in turn.skill_calls] == ["done", "rejected"]
    assert (sent, turn.reply, turn.earlier_replies) == (["Ann"], "Once only", ("Gone",))
    assert "Gone" not in agent.ask("And?", "t").reply


@pytest.mark.parametrize(
    ("error", "following", "history"),
    [
        (DOWN, "Try again", "Question | Try again"),
        (DOWN, "Question", "Question"),
        (ContextTooLong("Too long."), "Shorter", "Shorter"),
    ],
)
def test_a_failed_message_is_kept_unless_it_was_the_cause(make, error, following, history):
    agent = make(error, seen)
    fail(agent, "Question")
    assert agent.ask(following, "t").reply == history
    assert agent.threads.read("t")[0].dropped == ("|" not in history)


@pytest.mark.parametrize("error", [DOWN, RequestRefused("Not that.")])
def test_a_retry_sends_the_message_once(make, error):
    selector = Always()
    agent = make("A", error, error, seen, selector=selector)
    agent.ask("One", "t")
    fail(agent, "Two")
    with pytest.raises(AgentError):
        agent.retry("t")
    assert agent.retry("t").reply == "One | A | Two"
    assert selector.histories[-1] == ["One"]


def test_an_edit_is_all_that_the_model_has_and_the_transcript_keeps_both(make, sent):
    agent = make("A", calls("send", to="Ann"), "B", "C", calls("send", to="Bo"), seen, seen)
    for message in ("One", "Write to Ann", "Three"):
        agent.ask(message, "t")
    assert agent.ask("Write to Bo", "t", replacing=2).status == "waiting"
    assert agent.resume("t", Decision("approve")).reply == "One | A | Write to Bo |  | Sent."
    assert [turn.replaced for turn in agent.threads.read("t")] == [False, True, True, False]
    for number in (0, 2, 9):
        with pytest.raises(AgentError, match="can be replaced"):
            agent.ask("No", "t", replacing=number)
    assert agent.ask("Afresh", "t", replacing=1).reply == "Afresh"
    assert sent == ["Ann", "Bo"]


def test_an_edit_drops_the_waiting_call_and_keeps_the_attachment(make, tmp_path):
    agent = make(calls("write_file", path="a.txt", content="x"), seen)
    agent.ask("Save it", "t", pinned=["file"], files=[("note.txt", b"milk")])
    turn = agent.ask("Read it", "t", replacing=1)
    assert turn.reply.startswith("Read it\n\n[Attached: note.txt]") and "Save" not in turn.reply
    assert agent.threads.read("t")[0].skill_calls[0].outcome == "not-run"
    assert not (tmp_path / "a.txt").exists()


@pytest.mark.parametrize(
    "call",
    [
        calls("write_file", path="list.txt", content="milk\ntea\n"),
        calls("run_code", code='write_file(path="list.txt", content="milk\\ntea\\n")'),
    ],
)
def test_replacing_a_file_shows_the_difference(make, tmp_path, call):
    (tmp_path / "list.txt").write_bytes(b"milk\r\neggs\r\n")
    agent = make(call, "Left as it was")
    [waiting] = agent.ask("Change list.txt to milk and tea", "t", pinned=["file", "code"]).pending
    assert waiting.preview.splitlines() == [
        "This replaces list.txt, which has 12 bytes.",
        *["@@ -1,2 +1,2 @@", " milk", "-eggs", "+tea"],
    ]
    done = agent.resume("t", Decision("reject"), pinned=["file", "code"]).skill_calls
    assert [each.outcome for each in done if each.tool == "write_file"] == ["rejected"]


def test_refused_and_failed_calls_differ(make):
    agent = make(calls("multiply", a=1, b=2), calls("read_file", path="gone.txt"), "No")
    turn = agent.ask("Read gone.txt", pinned=["file"], disabled=["math"])
    assert [call.outcome for call in turn.skill_calls] == ["not-run", "failed"]


def test_a_turn_names_near_misses_and_broken_skills(make, monkeypatch):
    agent = make("Sorry")
    monkeypatch.setattr(agent.skills["post"], "required_keys", ["POST_KEY"])
    turn = agent.ask("Write to Ann", "t", disabled=["math"])
    assert "POST_KEY" in turn.skills[0].problem
    reasons = {skill.name: skill.reason for skill in agent.threads.read("t")[0].passed_over}
    assert reasons == {"file": "a weaker match than post", "math": "switched off"}


def test_threads_are_renamed_and_searched_by_their_owner(make):
    agent = make("Take the 火车", "Bus", "Again", "New")
    agent.ask("To Rome", "a", user="ada")
    agent.ask("To Rome too", "b", user="adam")
    assert agent.threads.rename("a", " Summer\n plans ", "ada")
    assert not agent.threads.rename("b", "Mine", "ada")
    agent.ask("More", "a", user="ada")
    for search, found in {"SUMMER rome": 1, "火车": 1, "bus": 0, "%": 0, " ": 1}.items():
        assert [t.title for t in agent.threads.list("ada", search)] == ["Summer plans"] * found
    agent.threads.delete("a", "ada")
    agent.ask("Another", "a", user="ada")
    assert agent.threads.list("ada")[0].title == "Another"
