"""Claude, Gemini and Azure through their real clients, against a loopback stand-in."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from skillgraph import SkillAgent, chat_model
from skillgraph.models import ContextTooLong, ModelError
from skillgraph.settings import settings, without_user_settings
from skillgraph.skills import LocalSelector

VARIABLES = {
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
    "gemini": ("GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL"),
}
ARGUMENTS = {"a": 17, "b": 23}


def claude(request, calls):
    usage = {"input_tokens": 9, "output_tokens": 2}
    head = {"id": "m", "type": "message", "role": "assistant", "model": request["model"]}
    call = {"type": "tool_use", "id": "toolu_1", "name": "multiply", "input": ARGUMENTS}
    block = call if calls else {"type": "text", "text": "It is 391."}
    end = {"stop_reason": "tool_use" if calls else "end_turn"}
    if not request.get("stream"):
        return {**head, "content": [block], "usage": usage, **end}
    start, delta = {**block, "text": ""}, {"type": "text_delta", "text": "It is 391."}
    if calls:
        start = {**call, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(ARGUMENTS)}
    return [
        {"type": "message_start", "message": {**head, "content": [], "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": start},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": end, "usage": usage},
        {"type": "message_stop"},
    ]


def gemini(streamed, calls):
    call = {"functionCall": {"name": "multiply", "args": ARGUMENTS}, "thoughtSignature": "c2ln"}
    content = {"role": "model", "parts": [call if calls else {"text": "It is 391."}]}
    reply = {"candidates": [{"content": content, "finishReason": "STOP"}]}
    return [reply] if streamed else reply


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        text = self.rfile.read(int(self.headers["content-length"])).decode()
        key = self.headers["x-api-key"] or self.headers["x-goog-api-key"]
        self.server.heard.append((key or self.headers["authorization"].split()[-1], text))
        calls = "multiply" in text and "391" not in text
        if self.server.failure:
            status, message = self.server.failure
            reply = {"error": {"code": status, "message": message, "status": "X", "type": "x"}}
        elif "/messages" in self.path:
            status, reply = 200, claude(json.loads(text), calls)
        else:
            status, reply = 200, gemini("stream" in self.path, calls)
        streamed = isinstance(reply, list)
        self.send_response(status)
        self.send_header("content-type", "text/event-stream" if streamed else "application/json")
        self.end_headers()
        for event in reply if streamed else ():
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        self.wfile.write(b"" if streamed else json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(params=VARIABLES)
def native(request, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.failure = [], None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        key, url = VARIABLES[request.param]
        (tmp_path / ".env").write_text(f"{key}=s3cret\n{url}=http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("SKILLGRAPH_ENV_FILE", str(tmp_path / ".env"))
        monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
        yield server
        server.shutdown()


def test_every_way_of_asking_works(native, ask):
    model = chat_model(max_tokens=50)
    assert ask(model, "Hi").text == "It is 391."
    assert native.heard[0][0] == "s3cret" and "s3cret" not in repr(model)
    assert model.model_name.startswith(("claude", "gemini"))


def test_the_agent_calls_a_tool_and_shows_an_image(native):
    with SkillAgent(selector=LocalSelector()) as agent:
        *_, done = agent.stream("What is 17 times 23?", files=[("a.png", b"\x89PNG12")])
        assert (done.turn.reply, done.turn.skill_calls[0].result) == ("It is 391.", "391")
        assert agent.ask("Thanks", done.turn.thread_id).status == "done"
    assert "image/png" in native.heard[0][1]


@pytest.mark.parametrize(
    ("failure", "said"),
    [
        ((401, "bad key s3cret"), "refused the key"),
        ((400, "API key not valid. Please pass a valid API key."), "refused the key"),
        ((400, "Your credit balance is too low"), "no credit"),
        ((404, "no such model"), "has no model called"),
        ((429, "slow down"), "limiting your requests"),
        ((500, "oops s3cret"), "Try again shortly"),
    ],
)
def test_a_failure_says_what_to_do_and_never_quotes_the_key(native, failure, said):
    native.failure = failure
    with pytest.raises(ModelError, match=said) as error:
        chat_model(max_retries=0).invoke("Hi")
    assert "s3cret" not in str(error.value)


def test_a_long_prompt_and_a_lost_server_are_known_as_such(native):
    native.failure = (400, "prompt is too long: it exceeds the maximum number of tokens allowed")
    with pytest.raises(ContextTooLong):
        list(chat_model(max_retries=0).stream("Hi"))
    native.shutdown()
    native.server_close()
    with pytest.raises(ModelError, match="cannot be reached"):
        chat_model(max_retries=0).invoke("Hi")


def test_azure_takes_the_address_as_its_portal_shows_it(provider, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "az")
    with pytest.raises(ModelError, match="AZURE_OPENAI_ENDPOINT"):
        chat_model()
    target = "/openai/deployments/our-gpt/chat/completions?api-version=2025-01-01"
    for ending, model in [
        ("/", "gpt-5.4-mini"),
        ("/openai/v1", "gpt-5.4-mini"),
        (target, "our-gpt"),
    ]:
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", provider.url + ending)
        assert chat_model().invoke("Hi").text == "Hello there."
        sent = provider.requests[-1]
        assert (sent["path"], sent["model"]) == ("/openai/v1/chat/completions", model)
        assert sent["auth"] == "Bearer az"


def test_a_released_key_still_wins_and_tests_see_none(monkeypatch):
    keys = dict.fromkeys(["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "DEEPSEEK_API_KEY"], "k")
    for name in keys:
        monkeypatch.setenv(name, "k")
    assert settings().provider == "deepseek"
    assert not keys.keys() & without_user_settings(keys).keys()


def test_claude_loads_neither_the_openai_client_nor_the_local_models_server(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "key")
    program = "import sys, skillgraph; skillgraph.chat_model(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "anthropic" in loaded
    assert not {"openai", "skillgraph.models.embedded.server"} & set(loaded)
