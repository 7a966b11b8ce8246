"""The real encoder on the built-in skills' real docs."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from skillgraph.skills import LocalSelector, PastTurn, SkillLibrary

LABELLED = yaml.safe_load(Path(__file__).with_name("builtin_messages.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def library():
    return SkillLibrary()


@pytest.fixture(scope="module")
def active(library):
    """The skills of a conversation's last turn, with those that they need."""
    selector = LocalSelector()

    @cache
    def active(conversation):
        history = []
        for message in conversation.split(" / "):
            history.append(PastTurn(message, selector.select(message, library, history).skills))
        return {*history[-1].skills, *library.with_needs(history[-1].skills)}

    return active


def test_the_built_in_skills_load_without_problems_and_have_full_docs(library):
    assert library.problems == []
    for skill in library:
        assert sorted(skill.doc.tool_names) == sorted(skill.tool_names), skill.name
        assert any(not case.isascii() for case in skill.use_cases), f"{skill.name}: no Chinese"


@pytest.mark.parametrize(
    ("conversation", "skills"),
    [
        ("Look up the A record of example.com", "cli"),
        ("List the files in the current directory", "file"),
        ("I want McDonald's, what burgers are there?", "mcdonalds"),
        ("Calories in a Big Mac, large fries and a medium Coke?", "mcdonalds"),
        ("Show me the files here, then recommend a nearby McDonald's", "file mcdonalds"),
        ("What McDonald's are nearby?", "location maps mcdonalds"),
        ("How do I get from Tiananmen to the Capital Airport?", "maps"),
        ("How do I get from Tiananmen to the Capital Airport? / And on foot?", "maps"),
        ("My name is Xiaoming", ""),
        ("My name is Xiaoming / What's my name?", ""),
        ("从天安门到首都机场怎么走 / 步行呢？", "maps"),
        ("我叫小明 / 我叫什么名字？", ""),
    ],
)
def test_the_courses_own_messages_get_exactly_their_skills(active, conversation, skills):
    assert active(conversation) == set(skills.split())


def test_reworded_messages_get_their_skills_and_few_others(active):
    cases = [
        (text, set(key.split())) for key in LABELLED if key != "none" for text in LABELLED[key]
    ]
    missed = [text for text, wanted in cases if not wanted <= active(text)]
    extra = sum(len(active(text) - wanted) for text, wanted in cases)
    assert len(missed) <= 0.04 * len(cases), missed
    assert extra <= 0.25 * len(cases)


def test_small_talk_gets_no_skill_even_after_a_turn_that_had_one(active):
    given_a_skill = [text for text in LABELLED["none"] if active(text)]
    assert len(given_a_skill) <= 0.04 * len(LABELLED["none"]), given_a_skill


@pytest.mark.parametrize(
    "message",
    [
        "When does IKEA close?",
        "Thanks, you saved my life",
        "Forget about it",
        "Why res.json()?",
        "Don't forget to round up",
        "What do you have in mind?",
        "How long does a python live?",
        "Can I use code SPRING at the till?",
        "Is it worth the price?",
        "What temperature for roast chicken?",
        "What is the best database?",
        "火灾警报响了怎么办",
        "给这本书写一个目录",
    ],
)
def test_no_pattern_fires_on_a_look_alike(library, message):
    reasons = LocalSelector().select(message, library).reasons
    assert not any(reason.startswith("mentions") for reason in reasons.values()), reasons


@pytest.mark.parametrize(
    ("message", "parts"),
    [
        (
            "What is 12 times 13? Save it to sum.txt",
            [("math", "What is 12 times 13"), ("file", "Save it to sum.txt")],
        ),
        (
            "读取文件 notes.txt，再查一下苹果的股价",
            [("file", "读取文件 notes.txt"), ("stocks", "再查一下苹果的股价")],
        ),
        ("Good morning!", []),
    ],
)
def test_each_needed_skill_comes_in_turn_with_its_part(library, message, parts):
    assert list(LocalSelector().select(message, library).parts.items()) == parts
