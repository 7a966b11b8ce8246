"""A small model's turn, step by step. The odds and the replies are scripted."""

import pytest
from langchain_core.tools import tool

from skillgraph import SkillAgent, open_memory
from skillgraph.skills import Selection, Selector, Skill, SkillLibrary, StepSelector
from skillgraph.testing import ScriptedModel, calls


@tool
def find_pet(name: str) -> str:
    """Find a pet."""
    return f"{name} weighs 18 kg, and has the chip C-904."


@tool
def dose(weight_kg: float) -> str:
    """Work out a dose."""
    return f"{weight_kg * 10:.0f} mg"


@tool
def jabs(chip: str) -> str:
    """List vaccinations."""
    return "Rabies" if chip == "C-904" else f"No record of {chip}."


@tool
def book(day: str) -> str:
    """Book a visit."""
    return f"Booked for {day}."


SKILLS = [
    Skill(name, f"About {name}.", tools=[each])
    for name, each in {"pets": find_pet, "dosing": dose, "records": jabs, "diary": book}.items()
]
FIND, DONE = calls("find_pet", name="Rex"), {"final_answer": 1.0}


class Scripted(StepSelector):
    def __init__(self, answers, unfit):
        class NoOpinion(Selector):
            def select(self, message, skills, history=()):
                return Selection()

        super().__init__(ScriptedModel(replies=[]), NoOpinion())
        self.answers, self.unfit = list(answers), unfit

    def odds(self, message, skills, history=(), results=()):
        answer = self.answers.pop(0) if self.answers else DONE
        return {name: p for name, p in answer.items() if name in {s.name for s in skills}} or DONE

    def _second_look(self, message, skills, history, first):
        return first

    def cannot_serve(self, words, skill):
        return self.unfit


@pytest.fixture
def ask():
    def ask(message, odds, replies, unfit=False, skills=SKILLS, **context):
        model = ScriptedModel(replies=replies)
        with open_memory(":memory:") as memory:
            selector = Scripted(odds, unfit)
            agent = SkillAgent(
                model, skills=skills, selector=selector, memory=memory, profile="small"
            )
            turn = agent.ask(message, **context)
        assert len(model.requests) == len(replies)
        return turn, [(request.tools, request.tool_choice) for request in model.requests]

    return ask


def test_a_result_can_call_for_a_second_skill(ask):
    replies = [FIND, calls("dose", weight_kg=18), "180 mg."]
    turn, offered = ask("Rex's dose?", [{"pets": 1.0}, {"dosing": 0.9}], replies)
    assert offered == [(["find_pet"], None), (["dose"], "any"), (["dose"], None)]
    assert sorted(turn.active_skills) == ["dosing", "pets"]


def test_an_unlikely_second_skill_is_left_alone(ask):
    turn, _ = ask("Rex's weight?", [{"pets": 1.0}, {"dosing": 0.4}], [FIND, "18 kg."])
    assert turn.active_skills == ["pets"]


def test_a_guessed_argument_is_looked_up_first_and_never_runs(ask):
    replies = [calls("dose", weight_kg=25), FIND, calls("dose", weight_kg=18), "180 mg."]
    turn, _ = ask("Rex's dose?", [{"dosing": 1.0}, {"pets": 0.9}], replies)
    assert [call.args for call in turn.skill_calls] == [{"name": "Rex"}, {"weight_kg": 18}]


def test_a_call_that_finds_nothing_takes_a_detour_and_comes_back(ask):
    replies = [calls("jabs", chip="Rex"), FIND, calls("jabs", chip="C-904"), "Rabies."]
    turn, offered = ask("Rex's jabs?", [{"records": 1.0}, *[{"pets": 0.9}] * 2], replies)
    assert offered[1:3] == [(["find_pet"], "any"), (["jabs"], "any")]
    assert turn.skill_calls[-1].result == "Rabies"


def test_a_miss_by_the_selector_is_not_final(ask):
    replies = ["I don't have access to that.", FIND, "18 kg."]
    turn, offered = ask("Rex's weight?", [{"diary": 0.8, "pets": 0.2}], replies)
    assert [tools for tools, _ in offered[:2]] == [["book"], ["find_pet"]]
    assert turn.reply == "18 kg."


def test_a_blank_gets_the_second_choice_and_is_not_asked_again(ask):
    odds = [{"records": 0.8, "pets": 0.2}, {"records": 1.0}, {"records": 1.0}]
    turn, offered = ask("Rex's weight?", odds, [calls("jabs", chip="Rex"), FIND, "18 kg."])
    assert offered[1:] == [(["find_pet"], None), (["find_pet"], None)]
    assert turn.reply == "18 kg."


def test_a_detour_and_the_way_back_offer_no_tool_that_changes_things(ask):
    @tool
    def rehome(name: str) -> str:
        """Give a pet away."""

    skills = [
        Skill("pets", "Pets.", tools=[find_pet, rehome]),
        Skill("records", "Records.", tools=[jabs, book]),
    ]
    replies = [calls("jabs", chip="Rex"), FIND, calls("jabs", chip="C-904"), "Rabies."]
    odds = [{"records": 1.0}, *[{"pets": 0.9}] * 2]
    _, offered = ask("Rex's jabs?", odds, replies, skills=skills)
    assert offered[1:3] == [(["find_pet"], "any"), (["jabs"], "any")]


def test_a_skill_that_only_changes_things_is_no_detour(ask):
    replies = [calls("jabs", chip="Rex"), "There is no record."]
    turn, _ = ask("Rex's jabs?", [{"records": 1.0}, {"diary": 1.0}], replies)
    assert turn.active_skills == ["records"]


@tool
def list_shifts(query: str = "") -> str:
    """List shifts."""
    return "No shifts match." if query else "Friday: Ann"


@tool
def get_tide(port: str = "Dover") -> str:
    """Get high water."""
    return "06:10" if port == "Dover" else "No such port."


@pytest.mark.parametrize(
    ("each", "given", "again"),
    [(list_shifts, {"query": "viernes"}, [{}]), (get_tide, {"port": "Atlantis"}, [])],
)
def test_a_blank_search_is_made_once_more_without_its_filter(ask, each, given, again):
    skills = [Skill("lists", "Lists.", tools=[each])]
    turn, _ = ask("When?", [{"lists": 1.0}], [calls(each.name, **given), "There."], skills=skills)
    assert [call.args for call in turn.skill_calls] == [given, *again]


@pytest.mark.parametrize(
    ("message", "query", "detours"),
    [
        ("Who is in when Rex comes?", "Rex", True),
        ("Who is in on Firday?", "Firday", False),
        ("¿Quién está el viernes?", "viernes", False),
    ],
)
def test_a_word_that_the_whole_list_lacks_is_looked_up_elsewhere(ask, message, query, detours):
    skills = [*SKILLS, Skill("rota", "Rota.", tools=[list_shifts])]
    odds = [{"rota": 1.0}, *[{"pets": 0.55, "rota": 0.45}] * 2]
    there_and_back = [FIND, calls("list_shifts")] * detours
    replies = [calls("list_shifts", query=query), *there_and_back, "Ann."]
    _, offered = ask(message, odds, replies, skills=skills)
    assert offered[1:-1] == [(["find_pet"], "any"), (["list_shifts"], "any")] * detours


def test_a_name_that_a_users_skill_lacks_is_not_sent_to_the_web(ask):
    skills = [*SKILLS, *SkillLibrary(only=["web_search"])]
    odds = [{"records": 0.7, "web_search": 0.3}, {"web_search": 0.9, "records": 0.1}]
    turn, _ = ask("Rex's jabs?", odds, [calls("jabs", chip="Rex"), "No record."], skills=skills)
    assert turn.active_skills == ["records"]


def test_a_blank_that_no_other_skill_could_mend_is_the_answer(ask):
    replies = [calls("jabs", chip="Rex"), "There is no record."]
    turn, _ = ask("Rex's jabs?", [{"records": 1.0}, {"records": 0.7, "pets": 0.3}], replies)
    assert turn.active_skills == ["records"]


def test_a_foreign_value_is_translated_instead_of_sent_again(ask):
    again, mended = calls("book", day="martes"), calls("book", day="Tuesday")
    turn, _ = ask("Quiero una cita el martes", [{"diary": 1.0}], [again, again, mended, "Hecho."])
    assert [call.args["day"] for call in turn.skill_calls] == ["martes", "Tuesday"]


def test_a_skill_that_is_switched_off_is_no_next_step(ask):
    odds = [{"pets": 1.0}, {"dosing": 1.0}]
    turn, _ = ask("Rex's dose?", odds, [FIND, "18 kg."], disabled=["dosing"])
    assert turn.active_skills == ["pets"]


@pytest.mark.parametrize(("unfit", "tools"), [(True, []), (False, ["book"])])
def test_a_tool_for_the_opposite_deed_is_withheld(ask, unfit, tools):
    _, offered = ask("Cancel my visit", [{"diary": 1.0}], ["Sorry."], unfit)
    assert offered == [(tools, None)]
