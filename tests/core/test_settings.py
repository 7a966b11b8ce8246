import pytest

import skillgraph
from skillgraph.settings import BadSetting, child_environment, settings, without_user_settings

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


@pytest.mark.parametrize(
    "line",
    [
        "OPENAI_API_KEY: sk-secret",
        "sk-secret",
        'A="sk-secret',
        'os.environ["A"]="sk-secret"',
        "A:sk-secret==",
        "$A=sk-secret",
    ],
)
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
        ("SKILLGRAPH_GGUF", "${NOWHERE}/a.gguf", "NOWHERE. is not set"),
        ("SKILLGRAPH_THREADS", "1.5", "whole number"),
        ("SKILLGRAPH_BASE_URL", "localhost:8080", "not a web address"),
        ("SKILLGRAPH_POSITION", "121.47,31.23", "latitude,longitude"),
    ],
)
def test_a_bad_value_says_how_to_mend_it(monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=f"{name} .*{advice}"):
        settings()


def test_a_subprocess_does_not_get_the_key_to_the_users_credentials(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_ENCRYPTION_KEY", "k" * 32)
    assert "k" * 32 not in child_environment().values()


def test_tests_see_no_keys():
    clean = without_user_settings({"OPENAI_API_KEY": "k", "DATABASE_URL": "u", "PATH": "p"})
    assert {"k", "u", "p"} & set(clean.values()) == {"p"}
    assert "true" not in without_user_settings({"LANGCHAIN_TRACING_V2": "true"}).values()


@pytest.mark.parametrize(
    "line",
    [
        '$env:OPENAI_API_KEY="k"',
        "$Env:OPENAI_API_KEY = 'k'; ",
        "set OPENAI_API_KEY=k",
        'SET "OPENAI_API_KEY=k"',
        'setx OPENAI_API_KEY "k"',
        "set -gx OPENAI_API_KEY k",
        'export OPENAI_API_KEY="k";',
        "OPENAI_API_KEY\u200b＝k",
        "MINE=k\nOPENAI_API_KEY=${MINE}",
    ],
)
def test_a_line_pasted_from_any_shell(dotenv, line):
    dotenv.write_text(f"other.tool-name=1\n{line}\nSKILLGRAPH_MODEL=m${{x}}\n", encoding="utf-8")
    assert (settings().keys, settings().model) == ({"OPENAI_API_KEY": "k"}, "m${x}")


@pytest.mark.parametrize("value", ["32.000", "32,000", "32 000", "32'000", "32\u202f000"])
@pytest.mark.parametrize("name", ["SKILLGRAPH_CONTEXT_TOKENS", "SKILLGRAPH_TIMEOUT"])
def test_a_thousands_separator_is_refused_with_the_number_to_write(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=f"{name} .* like 32000"):
        settings()


@pytest.mark.parametrize(("value", "seconds"), [("0.125", 0.125), ("1.5", 1.5), ('"30"', 30)])
def test_decimals_and_quotes_that_a_shell_left_on(monkeypatch, value, seconds):
    monkeypatch.setenv("SKILLGRAPH_TIMEOUT", value)
    assert settings().timeout == seconds


@pytest.mark.parametrize("name", ["openai_api_key", "OPEN_AI_API_KEY", "OPENAI-API-KEY"])
def test_a_misspelt_name_gets_one_warning(dotenv, caplog, name):
    dotenv.write_text(f"{name}=k\nOPENAI_ORG_ID=o\nSKILLGRAPH_PORT=1\n")
    assert settings().keys == settings().keys == {}
    assert caplog.messages == [f"{name} in .env is no setting. Did you mean OPENAI_API_KEY?"]
