import asyncio
import traceback

import pytest
from langchain_openai import ChatOpenAI
from pydantic import BaseModel

from skillgraph import chat_model
from skillgraph.cli import main
from skillgraph.models import ContextTooLong, ModelError
from skillgraph.settings import without_user_settings
from skillgraph.settings.providers import PROVIDERS, Provider


class City(BaseModel):
    name: str


def test_openai_gets_its_key_and_no_temperature(provider, hosted, ask):
    hosted("openai")
    model = chat_model()
    assert isinstance(model, ChatOpenAI)
    reply = ask(model, "Hi")
    assert reply.text == "Hello there."
    assert "recorded" not in reply.response_metadata
    (sent,) = provider.requests
    assert (sent["model"], sent["auth"]) == ("gpt-5.4-mini", "Bearer sk-openai-secret")
    assert "temperature" not in sent


def test_a_provider_is_one_entry_of_the_table(provider, monkeypatch):
    acme = Provider("Acme", None, "acme-1", "ACME_TOKEN", "ACME_URL", options={"seed": 7})
    monkeypatch.setitem(PROVIDERS, "acme", acme)
    monkeypatch.setenv("ACME_TOKEN", "t-1")
    monkeypatch.setenv("ACME_URL", provider.url)
    assert chat_model().invoke("Hi").text == "Hello there."
    (sent,) = provider.requests
    assert (sent["model"], sent["auth"], sent["seed"]) == ("acme-1", "Bearer t-1", 7)
    assert "ACME_TOKEN" not in without_user_settings({"ACME_TOKEN": "t-1"})


def test_a_server_without_the_responses_api_is_not_said_to_lack_the_model(provider, hosted):
    hosted("custom", SKILLGRAPH_MODEL="mine")
    with pytest.raises(ModelError, match="through the Responses API"):
        chat_model(use_responses_api=True).invoke("Hi")


def test_deepseek_does_not_think_and_gets_no_json_schema(provider, hosted):
    hosted("deepseek")
    function = {"name": "City", "arguments": '{"name": "Oslo"}'}
    provider.message = {"tool_calls": [{"id": "1", "type": "function", "function": function}]}
    assert chat_model(max_tokens=9).with_structured_output(City).invoke("Hi") == City(name="Oslo")
    (sent,) = provider.requests
    assert sent["thinking"] == {"type": "disabled"}
    assert (sent["auth"], sent["max_tokens"]) == ("Bearer sk-deepseek-secret", 9)
    assert "response_format" not in sent


def test_ollama_gets_the_limit_that_it_reads(provider, hosted):
    hosted("ollama")
    model = chat_model(max_tokens=7)
    model.invoke("Hi")
    (sent,) = provider.requests
    assert (sent["max_tokens"], sent["reasoning_effort"]) == (7, "none")
    assert "max_completion_tokens" not in sent
    assert model.profile["max_input_tokens"] == 4096


def test_another_server_never_gets_the_openai_key(provider, hosted):
    hosted("auto", SKILLGRAPH_MODEL="mine")
    chat_model().invoke("Hi")
    assert provider.requests[0]["auth"] == "Bearer none"


def test_one_model_serves_several_event_loops(provider, hosted):
    hosted("openai")
    model = chat_model()
    assert [asyncio.run(model.ainvoke("Hi")).text for _ in range(3)] == ["Hello there."] * 3


def test_recorded_overrides_a_provider(provider, hosted):
    hosted("openai", SKILLGRAPH_REPLIES="recorded")
    with pytest.raises(ModelError, match="no recording matches"):
        chat_model().invoke("Nobody recorded this.")
    assert provider.requests == []


@pytest.mark.parametrize(
    ("name", "variables", "advice"),
    [
        ("openai", {"OPENAI_API_KEY": ""}, "Put OPENAI_API_KEY in .env"),
        ("deepseek", {"DEEPSEEK_API_KEY": "sk-\u200bx"}, "Paste it again"),
        ("custom", {}, "SKILLGRAPH_MODEL"),
    ],
)
def test_incomplete_settings(hosted, name, variables, advice):
    hosted(name, **variables)
    with pytest.raises(ModelError, match=advice):
        chat_model()


@pytest.mark.parametrize("option", ["base_url", "openai_api_base", "api_key", "openai_api_key"])
def test_an_address_or_key_in_code_is_refused_unquoted(hosted, option):
    hosted("openai")
    with pytest.raises(ModelError, match=f"takes no {option}") as refusal:
        chat_model(**{option: "sk-in-code"})
    assert "sk-in-code" not in str(refusal.value)


def test_a_named_model_needs_a_provider(hosted):
    with pytest.raises(ModelError, match="No provider is set up to serve 'big'"):
        chat_model(model="big")
    hosted("openai")
    assert chat_model(model="big").model_name == "big"


@pytest.mark.parametrize(
    ("status", "body", "advice"),
    [
        (401, {"message": "Incorrect API key: sk-openai-secret"}, "valid OPENAI_API_KEY"),
        (402, {"message": "Insufficient Balance"}, "no credit"),
        (429, {"message": "Quota", "code": "insufficient_quota"}, "no credit"),
        (400, {"message": "Your credit balance is too low"}, "no credit"),
        (400, {"message": "Invalid schema for function 'credit_limit'"}, "Invalid schema"),
        (429, {"message": "Rate limit reached"}, "Wait a minute"),
        (404, {"message": "model not found"}, "no model called 'gpt-5.4-mini'"),
        (400, {"message": "Model Not Exist"}, "no model called"),
        (400, {"message": "request exceeds the available context size"}, "too long"),
        (400, {"message": "sk-openai-secret cannot use tools"}, r"\[key\] cannot use tools"),
        (503, "<html>Overloaded</html>", "Try again shortly"),
    ],
)
def test_each_failure_is_one_short_message_without_the_key(
    provider, hosted, ask, status, body, advice
):
    hosted("openai")
    provider.failure = (status, body)
    with pytest.raises(ModelError, match=advice) as caught:
        ask(chat_model(), "Hi")
    assert isinstance(caught.value, ContextTooLong) == (advice == "too long")
    assert len(str(caught.value)) < 250
    assert "openai-secret" not in "".join(traceback.format_exception(caught.value))
    assert len(provider.requests) <= 3


def test_a_web_page_is_not_a_reply(provider, hosted, ask):
    hosted("openai")
    provider.failure = (200, "<html>Welcome</html>")
    with pytest.raises(ModelError, match="not a chat reply"):
        ask(chat_model(), "Hi")


def test_a_silent_server_times_out(provider, hosted, ask):
    hosted("ollama", SKILLGRAPH_TIMEOUT="0.05")
    provider.failure = "hang"
    with pytest.raises(ModelError, match="raise SKILLGRAPH_TIMEOUT"):
        ask(chat_model(max_retries=0), "Hi")


def test_a_dead_server(provider, hosted, ask):
    hosted("ollama")
    provider.shutdown()
    provider.server_close()
    with pytest.raises(ModelError, match=r"Ollama at 127\.0\.0\.1.*ollama serve"):
        ask(chat_model(max_retries=0), "Hi")


def test_the_key_is_not_in_the_models_repr(hosted):
    hosted("openai")
    model = chat_model()
    assert "openai-secret" not in f"{model!r} {model} {model.to_json()}"


def test_doctor_names_a_bad_key_and_goes_on(provider, hosted, capsys):
    hosted("openai")
    provider.failure = (401, {"message": "Incorrect API key: sk-openai-secret"})
    assert main(["doctor"]) == 1
    report = capsys.readouterr().out
    assert "FAIL  Model: OpenAI refused the key" in report
    assert "ok    Storage" in report
    assert "openai-secret" not in report
    provider.failure = None
    assert main(["doctor"]) == 0
