"""The model's odds for each skill, and the choice that is made from them."""

import math
import random

import pytest
from langchain_core.messages import AIMessage

from skillgraph import chat_model
from skillgraph.models.odds import name_odds
from skillgraph.skills import PastTurn, Selection, Selector, Skill, SkillLibrary, StepSelector
from skillgraph.skills.selectors import HybridSelector, make_selector
from skillgraph.testing import ScriptedModel, calls

SKILLS = [Skill(name, f"About {name}.") for name in ("stock-room", "orders", "tides")]


class SmolLM(ScriptedModel):
    model_name: str = "SmolLM3-3B"


class NoOpinion(Selector):
    def select(self, message, skills, history=()):
        return Selection()


def token(written, odds):
    rivals = [{"token": text, "logprob": math.log(p)} for text, p in odds.items()]
    return {"token": written, "logprob": math.log(odds[written]), "top_logprobs": rivals}


def believes(**odds):
    content = [token(max(odds, key=odds.get) + '"', {f'{n}"': p for n, p in odds.items()})]
    return AIMessage("", response_metadata={"logprobs": {"content": content}})


def selector(*replies):
    return StepSelector(SmolLM(replies=list(replies), repeat=True), NoOpinion())


def test_names_that_start_alike_are_told_apart_by_later_tokens():
    tokens = [
        token("stock", {"stock": 0.8, "ord": 0.1, "hello": 0.1}),
        token('s"', {'s"': 0.75, "_room": 0.25}),
    ]
    found = name_odds(tokens, ["stocks", "stock_room", "orders"])
    assert found == pytest.approx({"stocks": 0.6, "stock_room": 0.2, "orders": 0.1})


def test_a_token_whose_text_the_server_held_back_counts_once():
    first = token("bar", {"bar": 0.7, "box": 0.3}) | {"token": ""}
    second = token("_stock", {"_stock": 1}) | {"token": "bar_stock"}
    found = name_odds([first, second], ["bar_stock", "box_office"])
    assert found == pytest.approx({"bar_stock": 0.7, "box_office": 0.3})


def test_odds_of_any_tokens_belong_to_the_names_and_never_pass_one():
    chance, pieces = random.Random(0), ["a", "b", "ab", '"', 'a"', "_", "", "中"]
    for _ in range(500):
        names = list({"".join(chance.choices("ab_", k=chance.randint(1, 3))) for _ in range(4)})
        tokens = []
        for _ in range(chance.randint(0, 4)):
            rivals = chance.sample(pieces, 4)
            tokens.append(token(rivals[0], dict(zip(rivals, (0.4, 0.3, 0.2, 0.1), strict=True))))
            tokens[-1]["token"] = chance.choice([rivals[0], ""])
        found = name_odds(tokens, names)
        assert set(found) <= set(names)
        assert sum(found.values()) <= 1 + 1e-9


def test_the_likeliest_skill_is_chosen_and_the_others_are_scored():
    selection = selector(believes(stock_room=0.7, orders=0.29, tides=0.01)).select("Bolts?", SKILLS)
    assert selection.parts == {"stock-room": "Bolts?"}
    assert list(selection.scores) == ["stock-room", "orders", "tides"]
    assert sum(selection.scores.values()) == pytest.approx(1, abs=0.01)
    assert selection.ranking == ["stock-room", "orders"]


def test_small_talk_gets_no_skill_but_keeps_a_second_choice():
    selection = selector(believes(final_answer=0.9, tides=0.1)).select("Hello", SKILLS)
    assert (selection.skills, selection.ranking) == ([], ["tides"])


def test_each_clause_gets_its_own_skill_in_order():
    replies = [believes(orders=0.7, tides=0.3), believes(orders=1), believes(tides=1)]
    selection = selector(*replies).select("Find my last order, then tell me high tide", SKILLS)
    assert list(selection.parts) == ["orders", "tides"]
    assert "high tide" in selection.parts["tides"]
    assert "order" not in selection.parts["tides"]


@pytest.mark.parametrize(
    ("chance", "first", "menus"), [(0.99, "tides", 1), (0.7, "tides", 2), (0.1, "maps", 2)]
)
def test_a_built_in_skill_gets_what_the_added_ones_leave(chance, first, menus):
    step = selector(believes(tides=chance, final_answer=1 - chance), believes(maps=1))
    odds = step.odds("Sea?", [*SkillLibrary(only=["maps"]), *SKILLS])
    assert (next(iter(odds)), odds["tides"]) == (first, pytest.approx(chance))
    assert len(step.model.requests) == menus


def test_a_name_that_is_on_no_menu_counts_for_no_skill():
    odds = selector(believes(email=0.98, orders=0.02)).odds("Write to Ann", SKILLS)
    assert odds == pytest.approx({"final_answer": 0.98, "orders": 0.02})


class Likes(Selector):
    def __init__(self, **scores):
        self.scores = scores

    def select(self, message, skills, history=()):
        return Selection(scores=self.scores)


@pytest.mark.parametrize(
    ("message", "chance", "first"),
    [
        ("When is high water?", 0.7, "tides"),
        ("When is high water?", 0.99, "orders"),
        ("¿Cuál es la marea?", 0.7, "orders"),
    ],
)
def test_the_encoder_outvotes_an_unsure_model_in_a_language_that_it_knows(message, chance, first):
    model = SmolLM(replies=[believes(orders=chance, tides=1 - chance)], repeat=True)
    assert StepSelector(model, Likes(tides=12, orders=0)).select(message, SKILLS).skills == [first]


@pytest.mark.parametrize("message", ["Good morning", "早上好"])
def test_many_unlikely_skills_do_not_outweigh_small_talk(message):
    many = [Skill(f"s{n}", "A skill.") for n in range(200)]
    assert selector(believes(final_answer=0.9, s1=0.02)).select(message, many).skills == []


def folder_skill(folder, name, tool):
    (folder / name).mkdir()
    (folder / name / "SKILL.md").write_text(f"---\nname: {name}\ndescription: Of {name}.\n---\n")
    (folder / name / "tools.py").write_text(
        f"open({str(folder / 'ran')!r}, 'w')\n@tool\ndef {tool}():\n    'Gives the {tool}.'\n"
    )


def test_a_close_race_is_settled_by_the_tools_without_running_their_code(tmp_path):
    folder_skill(tmp_path, "bills", "debt")
    folder_skill(tmp_path, "people", "phone")
    step = selector(believes(bills=0.7, people=0.3), believes(phone=0.9, debt=0.1))
    assert step.select("Ann's number?", SkillLibrary(tmp_path)).skills == ["people"]
    assert "Gives the phone." in step.model.requests[1].messages[0].text
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("odds", [{"orders": 0.97, "tides": 0.03}, {"final_answer": 0.9}])
def test_a_settled_choice_costs_one_call(odds):
    step = selector(believes(**odds))
    step.select("Bolts?", SKILLS)
    assert len(step.model.requests) == 1


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("Find my last order. Also give me high tide", ["orders", "tides"]),
        ("Find my last order. We sail at high tide", ["orders"]),
    ],
)
def test_a_clause_that_is_announced_needs_less_proof(message, wanted):
    replies = [believes(orders=1), believes(orders=1), believes(tides=0.5, final_answer=0.5)]
    assert selector(*replies).select(message, SKILLS).skills == wanted


def test_two_plain_requests_count_though_no_one_skill_fits_the_whole():
    replies = [believes(final_answer=1), believes(orders=1), believes(tides=1)]
    selection = selector(*replies).select("Find my last order and give me high tide", SKILLS)
    assert selection.skills == ["orders", "tides"]


def test_an_authors_pattern_still_counts():
    tides = Skill("tides", "Tides.")
    tides.patterns = ["neap"]
    assert selector(believes(final_answer=1)).select("A neap?", [tides]).skills == ["tides"]


def test_the_menus_are_the_same_for_every_message_and_an_added_skill_leaves_the_built_in_one():
    step, skills = selector(believes(math=1)), [Skill("abacus", "Beads."), *SkillLibrary()]
    step.select("Two and two?", skills, [PastTurn("Hello")])
    step.select("Beads?", skills)
    asked = [request.messages[0].text for request in step.model.requests]
    added, built_in = (prompt[0].text for prompt in step.warm_up_prompts(skills))
    assert asked == [added, built_in] * 2
    assert built_in == step.warm_up_prompts(SkillLibrary())[0][0].text


def test_too_many_skills_for_the_menu_are_shortlisted():
    class Shortlist(Selector):
        def select(self, message, skills, history=()):
            return Selection({}, ["skill-7"])

    step = StepSelector(SmolLM(replies=[believes(skill_7=1)]), Shortlist())
    many = [Skill(f"skill-{n}", "Long words. " * 20) for n in range(200)]
    assert step.select("Go", many).skills == ["skill-7"]
    assert step.model.requests[0].messages[0].text.count("Long words. " * 19) == 1


@pytest.mark.parametrize(
    ("reply", "wanted"), [(calls("stock_room"), ["stock-room"]), (calls("email"), []), ("Hi", [])]
)
def test_another_model_chooses_by_a_plain_call(reply, wanted):
    step = StepSelector(ScriptedModel(replies=[reply]), NoOpinion())
    assert step.select("Bolts?", SKILLS).skills == wanted
    assert step.model.requests[0].tools == ["stock_room", "orders", "tides", "final_answer"]


def test_by_default_only_a_small_model_chooses_by_step():
    assert isinstance(make_selector(model=chat_model()), StepSelector)
    assert isinstance(make_selector(model=chat_model(), profile="large"), HybridSelector)
