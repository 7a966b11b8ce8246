import asyncio
import io
import json
import uuid

import pytest
from langchain_core.language_models import FakeListChatModel

from skillgraph import embeddings
from skillgraph.cli import main
from skillgraph.retrieval.names import names_in_reply
from skillgraph.skills import (
    LocalSelector,
    ModelSelector,
    PastTurn,
    Skill,
    SkillError,
    make_selector,
)
from skillgraph.testing import ScriptedModel

SKILLS = [
    Skill("weather", "Weather forecasts.", use_cases=["Will it rain tomorrow?", "明天天气怎么样"]),
    Skill("recipes", "Cooking recipes.", use_cases=["How do I bake bread?"]),
    Skill("web_search", "Search the web.", use_cases=["Look this up online"]),
    Skill("search", "Search the user's notes."),
]


@pytest.fixture(scope="module")
def local():
    return LocalSelector()


@pytest.mark.parametrize(
    ("reply", "skills"),
    [
        ("weather, recipes", ["weather", "recipes"]),
        ('["Recipes", "WEATHER"]', ["recipes", "weather"]),
        ("Sure! I would use the **weather** skill.", ["weather"]),
        ("weather_skill, teleport", ["weather"]),
        ("Web Search", ["web_search"]),
        ("web-search and search", ["web_search", "search"]),
        ("<think>recipes?</think>weather", ["weather"]),
        ("weather, not recipes", ["weather"]),
        ("Use weather. It doesn't need recipes.", ["weather"]),
        ("需要weather技能", ["weather"]),
        ("None. The weather skill would be overkill.", []),
        ("Reply with: none. The skills are weather and recipes.", []),
        ("research", []),
        ("", []),
    ],
)
def test_sloppy_model_replies(reply, skills):
    assert ModelSelector(ScriptedModel(replies=[reply])).select("Hi", SKILLS).skills == skills


def test_a_negative_word_within_a_name_rules_nothing_out():
    assert names_in_reply("mark-not-spam", ["mark-not-spam", "spam"]) == ["mark-not-spam"]


def test_the_models_menu_is_a_stable_prefix_and_the_history_follows_it():
    model = ScriptedModel(replies=["weather"], repeat=True)
    ModelSelector(model).select("Rain?", SKILLS)
    history = [PastTurn("Rain?", ["weather"])]
    asyncio.run(ModelSelector(model).aselect("And Friday?", SKILLS[::-1], history))
    first, second = (request.messages for request in model.requests)
    assert first[0].text == second[0].text
    assert "Rain?\nSkills: weather" in second[1].text


@pytest.mark.parametrize(
    ("message", "last", "skills"),
    [
        ("Is it going to snow in Oslo tomorrow?", [], {"weather"}),
        ("Give me a pancake recipe, then check the forecast for Oslo", [], {"recipes", "weather"}),
        ("Good afternoon", [], set()),
        ("And on Friday?", ["weather"], {"weather"}),
        ("How do I bake a cake?", ["weather"], {"recipes"}),
        ("Thanks!", ["weather"], set()),
        ("perfect, cheers", ["weather"], set()),
        ("yes please", ["weather"], {"weather"}),
        ("And on Friday?", ["uninstalled"], set()),
        ("上海的天气好吗", [], {"weather"}),
        ("", [], set()),
        ("\ud800 🙂", [], set()),
    ],
    # A set prints in another order in each process, and xdist wants the same ids in all.
    ids=lambda value: ascii(sorted(value) if isinstance(value, set) else value),
)
def test_local_choices(local, message, last, skills):
    assert set(local.select(message, SKILLS, [PastTurn("Earlier", last)]).skills) == skills


def test_a_request_after_a_long_paste_is_found_and_explained(local):
    selection = local.select("Lorem ipsum. " * 50_000 + "Will it rain tomorrow?", SKILLS)
    assert selection.reasons["weather"] == 'like "Will it rain tomorrow?" (1.00)'


def test_an_enormous_or_ill_encoded_doc_does_not_spoil_the_choice(local):
    odd = Skill("odd", "\ud800 " + "zzz " * 100_000)
    assert local.select("Will it rain tomorrow?", [odd, *SKILLS]).skills == ["weather"]


def test_the_setting_names_the_selector_and_the_model_is_the_configured_one(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SELECTOR", "model")
    monkeypatch.setattr("skillgraph.chat_model", lambda: ScriptedModel(replies=["recipes"]))
    assert make_selector().select("Hi", SKILLS).skills == ["recipes"]


def test_no_skills_means_no_choice_and_no_model_call():
    for kind in ("local", "model"):
        assert make_selector(kind, model=ScriptedModel(replies=[])).select("Hi", []).skills == []
    with pytest.raises(SkillError, match="local or model"):
        make_selector("psychic")


def test_only_changed_docs_are_embedded_again(tmp_path, monkeypatch):
    real = embeddings()

    class Counting:
        name, seen = uuid.uuid4().hex, []

        def vectors(self, texts):
            self.seen += texts
            return real.vectors(texts)

    monkeypatch.setenv("SKILLGRAPH_CACHE", str(tmp_path))
    LocalSelector(Counting()).select("bread", SKILLS)
    Counting.seen.clear()
    LocalSelector(Counting()).select("bread", [*SKILLS[:3], Skill("search", "Search mail.")])
    assert Counting.seen == ["search: Search mail.", "mail", "bread"]


@pytest.mark.parametrize("message", ["红烧肉怎么做", "Как испечь хлеб?", "Wie backe ich ein Brot?"])
def test_a_large_model_chooses_for_itself_by_default(message):
    selector = make_selector(model=FakeListChatModel(responses=["recipes"]))
    assert selector.select(message, SKILLS).reasons == {"recipes": 'the model answered "recipes"'}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_select_answers_every_line_even_a_bad_one(write, tmp_path, monkeypatch, capsys, encoding):
    write("weather/SKILL.md", "---\ndescription: Weather forecasts.\nneeds: place\n---\n")
    write("place/SKILL.md", "Finds coordinates.")
    lines = (
        '{"message": "Weather forecast?"}\r\n\r\nnot json\r\n{"message": "x", "history": [1]}\r\n'
    )
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode(encoding))))
    assert main(["select", "--skills", str(tmp_path)]) == 1
    good, *bad = map(json.loads, capsys.readouterr().out.splitlines())
    assert good["skills"] == good["ranking"] == ["weather", "place"]
    assert [answer["error"][:7] for answer in bad] == ["Line 3:", "Line 4:"]


def test_skills_prints_clean_json_whatever_a_skill_prints(write, tmp_path, capsys):
    write("a_skill.py", "from skillgraph.skills import Skill\nprint('hi')\nclass A(Skill): pass")
    write("docs/a_skill.md", "## Description\nA.")
    broken = write("b/SKILL.md", "")
    assert main(["skills", str(tmp_path), "--json"]) == 0
    listing = json.loads(capsys.readouterr().out)
    assert listing["skills"] == [{"name": "a", "description": "A.", "tools": []}]
    assert [problem["path"] for problem in listing["problems"]] == [str(broken)]


def test_a_pattern_adds_its_skill_to_a_message_about_something_else(local):
    files = Skill("files", "Read files.")
    message = "Will it rain tomorrow in the town in Trip.TXT?"
    assert local.select(message, [*SKILLS, files]).skills == ["weather"]
    files.patterns = [r"\w+\.txt\b"]
    selection = local.select(message, [*SKILLS, files])
    assert selection.skills == ["weather", "files"]
    assert selection.reasons["files"] == 'mentions "Trip.TXT"'
    assert local.select("看看 a.txt", [*SKILLS, files]).skills == ["files"]


@pytest.mark.parametrize(("context", "calls"), [(200_000, 1), (8192, 3)])
def test_the_model_reads_of_every_one_of_500_skills(context, calls):
    skills = [
        Skill(f"depot-{n}", f"The rota and the stock of depot number {n}.") for n in range(500)
    ]

    def reply(messages):
        return "depot-417" if "- depot-417:" in messages[0].text else "none"

    model = ScriptedModel(replies=[reply], repeat=True, profile={"max_input_tokens": context})
    assert ModelSelector(model).select("查一下 417 号仓库", skills).skills == ["depot-417"]
    assert len(model.requests) == calls


def test_one_shared_character_chooses_no_skill(local):
    dns = Skill("dns", "DNS records.", use_cases=["查 example.com 的 MX 记录"])
    assert local.select("查 A-17 的房租", [dns, *SKILLS]).skills == []
