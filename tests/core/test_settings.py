import codecs

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

import skillgraph
from skillgraph.settings import BadSetting, child_environment, settings, without_user_settings
from skillgraph.textfiles import UnreadableFile, decode, read_text, replacing, write_atomically

ENV = '# café\nexport DEEPSEEK_API_KEY = "sk-1"  # mine\nSKILLGRAPH_GGUF=my models/a.gguf\n'


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    """A .env at the root of a course, as seen from a chapter's folder."""
    (tmp_path / "chapter").mkdir()
    monkeypatch.chdir(tmp_path / "chapter")
    monkeypatch.delenv("SKILLGRAPH_ENV_FILE")
    return tmp_path / ".env"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_dotenv_as_people_save_it(dotenv, encoding, newline):
    dotenv.write_bytes(ENV.replace("\n", newline).encode(encoding))
    config = settings()
    assert (config.provider, config.keys) == ("deepseek", {"DEEPSEEK_API_KEY": "sk-1"})
    assert config.gguf == dotenv.parent / "my models" / "a.gguf"
    assert "sk-1" not in repr(config)
    assert "sk-1" not in child_environment().values()


def test_the_environment_wins_and_edits_need_no_restart(dotenv, monkeypatch):
    dotenv.write_text("SKILLGRAPH_MODEL=a\n")
    assert settings().model == "a"
    dotenv.write_text("SKILLGRAPH_MODEL=“b”\n", encoding="utf-8")
    assert settings().model == "b"
    monkeypatch.setenv("SKILLGRAPH_MODEL", "c")
    assert settings().model == "c"


def test_a_path_may_use_a_variable(dotenv, monkeypatch):
    monkeypatch.setenv("MODELS", str(dotenv.parent / "big"))
    dotenv.write_text("SKILLGRAPH_GGUF=${MODELS}/a.gguf\n")
    assert settings().gguf == dotenv.parent / "big" / "a.gguf"


def test_a_windows_path_spoilt_by_double_quotes_is_refused(dotenv):
    dotenv.write_text(r'SKILLGRAPH_GGUF="C:\temp\new.gguf"')
    with pytest.raises(BadSetting, match=r"SKILLGRAPH_GGUF .* single quotes"):
        settings()


@pytest.mark.parametrize("url", ["sqlite:///chat.db", "chat.db"])
def test_every_chapter_opens_the_same_database(dotenv, url):
    dotenv.write_text(f"DATABASE_URL={url}\n")
    skillgraph.open_memory().close()
    assert list(dotenv.parent.rglob("chat.db")) == [dotenv.parent / "chat.db"]


@pytest.mark.parametrize("line", ["OPENAI_API_KEY: sk-secret", "sk-secret", 'A="sk-secret'])
def test_a_bad_line_is_named_but_not_quoted(dotenv, line):
    dotenv.write_text(f"B=1\n\n{line}\n")
    with pytest.raises(BadSetting, match=r"Line 3 of .*\.env") as caught:
        settings()
    assert "sk-secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("SKILLGRAPH_PROVIDER", "gpt", "one of: auto, embedded"),
        ("SKILLGRAPH_TIMEOUT", "30s", "'30s'. Use a number"),
        ("SKILLGRAPH_TIMEOUT", "nan", "above zero"),
        ("SKILLGRAPH_THREADS", "1.5", "whole number"),
        ("SKILLGRAPH_BASE_URL", "localhost:8080", "not a web address"),
        ("SKILLGRAPH_POSITION", "121.47,31.23", "latitude,longitude"),
    ],
)
def test_a_bad_value_says_how_to_mend_it(monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=f"{name} .*{advice}"):
        settings()


def test_tests_see_no_keys():
    clean = without_user_settings({"OPENAI_API_KEY": "k", "DATABASE_URL": "u", "PATH": "p"})
    assert {"k", "u", "p"} & set(clean.values()) == {"p"}
    assert "true" not in without_user_settings({"LANGCHAIN_TRACING_V2": "true"}).values()


@hypothesis_settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_any_text_survives(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(("text", "encoding"), [("今天的天气", "gbk"), ("Привет", "cp1251")])
def test_other_code_pages_are_refused_rather_than_misread(text, encoding):
    with pytest.raises(UnreadableFile, match="Save it as UTF-8"):
        decode(text.encode(encoding))
    assert decode("“Créée” — £5, Größe".encode("cp1252")) == "“Créée” — £5, Größe"


def test_unreadable_files_are_named(tmp_path):
    path = tmp_path / "notes.txt"
    for content, cause in [(b"\x89PNG\0\0\0\r", "binary"), (codecs.BOM_UTF8 * 9, "limit of 20")]:
        path.write_bytes(content)
        with pytest.raises(UnreadableFile, match=f"notes.txt .*{cause}"):
            read_text(path, 20)
    with pytest.raises(UnreadableFile, match="not a regular file"):
        read_text(tmp_path)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "notes.txt"
    write_atomically(path, "old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("ne")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
