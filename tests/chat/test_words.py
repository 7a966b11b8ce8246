import ast
import re
from pathlib import Path

import pytest

from skillgraph import SkillgraphError, models
from skillgraph.agent.turn.finish import WHY_INCOMPLETE
from skillgraph.ui import Chat, fragments
from skillgraph.ui.words import best_language, words

ROOT = Path(__file__).parents[2]
FOLDERS = (ROOT / "src/skillgraph/ui", ROOT / "06_projects/agent_web_chat")
SAID = re.compile(r"""say\(\s*("[^"\n]+"|'[^'\n]+')""")


def test_every_text_has_its_chinese():
    files = [f for d in FOLDERS for f in d.rglob("*") if f.suffix in (".py", ".js", ".html")]
    said = {ast.literal_eval(text) for f in files for text in SAID.findall(f.read_text("utf-8"))}
    said |= {*fragments.CALL_STATES.values(), *WHY_INCOMPLETE.values()}
    assert len(said) > 90
    assert said - words("zh").table.keys() == set()


def test_a_translation_has_the_same_placeholders():
    for english, chinese in words("zh").table.items():
        assert sorted(re.findall("{.}", english)) == sorted(re.findall("{.}", chinese))


def test_filled_in_text_is_translated_and_other_text_is_left():
    say = words("zh")
    assert say.known("from your message") == "来自 你的消息"
    assert say.known('mentions "{x}"') == "提到了“{x}”"
    assert say.known(models.download_notice()).startswith("本地模型")
    assert say.known("The skill 'a' did not load. a.csv is empty. Save it again.").endswith(
        "保存。"
    )
    assert say.known("Something {else}") == "Something {else}"


def test_an_error_that_the_table_lacks_is_introduced_in_the_users_language():
    assert words("zh").error("No such luck.") == "出现问题，详情只有英文：No such luck."
    assert words("zh").error("a.csv is empty. Save it again.") == "a.csv 是空文件，请重新保存。"
    assert words("en").error("No such luck.") == "No such luck."


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["fr", " zh-CN;q=0.8"], "zh"), (["Chinese (Simplified)_China"], "zh"), ([None, "C"], "en")],
)
def test_the_language_follows_the_user(tags, language):
    assert best_language(tags) == language


def test_an_unknown_language_is_refused():
    with pytest.raises(SkillgraphError, match="Use en or zh"):
        Chat(None, language="fr")
