import pytest

from skillgraph.agent import SkillAgent
from skillgraph.events import Decision
from skillgraph.memory import open_memory
from skillgraph.memory.facts import Facts
from skillgraph.memory.threads import BadInput
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls

PEANUTS, SHELLFISH, HOME = (
    "I am allergic to peanuts",
    "I am allergic to shellfish",
    "I live in Rome",
)


@pytest.fixture
def facts():
    with open_memory(":memory:") as memory:
        facts = Facts(memory.store, "ana")
        for fact in (PEANUTS, SHELLFISH, HOME):
            facts.remember(fact)
        yield facts


def test_facts_cross_threads_and_not_users(url):
    def result(call, user):
        model = ScriptedModel(replies=[call, "Done."])
        with open_memory(url) as memory:
            agent = SkillAgent(model, skills=SkillLibrary(only=["memory"]), memory=memory)
            turn = agent.ask("Please", user=user, pinned=["memory"])
            assert bool(turn.pending) == (turn.skill_calls[0].tool == "forget")
            if turn.pending:
                turn = agent.resume(turn.thread_id, Decision("approve"), user=user)
        return turn.skill_calls[0].result

    result(calls("remember", fact=PEANUTS), "ana@example.com")
    result(calls("remember", fact=HOME), "ana@example.com")
    recall = calls("recall", topic="food to avoid")
    assert result(recall, "ana@example.com").splitlines()[1:] == [f"- {PEANUTS}", f"- {HOME}"]
    assert result(recall, "ana@example") == "Nothing is saved."
    assert "nothing was deleted" in result(calls("forget", fact=PEANUTS), "ben")
    assert (
        result(calls("forget", fact="peanut allergy"), "ana@example.com") == f"Forgotten: {PEANUTS}"
    )
    assert PEANUTS not in result(recall, "ana@example.com")


@pytest.mark.parametrize("unclear", ["my allergy", "I own a bicycle", ""])
def test_an_unclear_request_forgets_nothing(facts, unclear):
    assert facts.forget(unclear) is None
    assert len(facts.all()) == 3


def test_chinese_facts_are_forgotten_only_by_their_words(facts):
    facts.remember("我对花生过敏")
    assert facts.forget("我对海鲜过敏") is None
    assert facts.forget("我对花生过敏。") == "我对花生过敏"


def test_a_repeated_fact_is_kept_once_and_a_long_one_refused(facts):
    facts.remember(" i live  in rome. ")
    with pytest.raises(BadInput, match="1 to 500"):
        facts.remember("x" * 501)
    assert len(facts.all()) == 3
