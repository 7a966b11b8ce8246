"""What a LangChain user expects of the agent: a form, a config, a history and tracing."""

import gzip
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from pydantic import BaseModel

from skillgraph.agent import AgentError
from skillgraph.testing import calls


class Sum(BaseModel):
    """The result."""

    total: int


def test_a_form_is_filled_in_anew_each_turn(make_agent):
    turns = [calls("add", a=1, b=2), calls("Sum", total=3), calls("add", a=3, b=4)]
    agent = make_agent(*turns, calls("Sum", total=7), response_format=Sum)
    first, second = agent.ask("1 + 2", "t"), agent.ask("and 4", "t")
    assert (first.structured_response, second.structured_response) == (Sum(total=3), Sum(total=7))
    assert (second.reply, [call.tool for call in second.skill_calls]) == ('{"total":7}', ["add"])
    assert agent.threads.read("t")[1].structured_response == {"total": 7}


def test_a_small_model_sees_the_form_only_when_it_has_answered(make_agent):
    replies = [calls("add", a=1, b=2), "It is 3.", '{"total": 3}', "Hm.", "no JSON"]
    agent = make_agent(*replies, response_format=Sum, profile="small")
    *_, done = agent.stream("1 + 2")
    assert (done.turn.structured_response, done.turn.reply) == (Sum(total=3), '{"total":3}')
    assert [request.tools[1:] for request in agent.requests[:2]] == [["add", "send"]] * 2
    assert agent.requests[2].tools == []
    with pytest.raises(AgentError) as failure:
        agent.ask("Again")
    assert failure.value.kind == "model"


def test_a_config_reaches_the_model_and_names_no_other_users_thread(make_agent):
    class Listener(BaseCallbackHandler):
        def on_chat_model_start(self, *_, tags, metadata, **__):
            heard.append(("mine" in tags, metadata["team"], metadata["thread_id"]))

    heard, agent = [], make_agent("Hi.")
    config = {"callbacks": [Listener()], "tags": ["mine"], "metadata": {"team": "a"}}
    turn = agent.ask("Hi", config=config | {"configurable": {"thread_id": "bo/t"}})
    assert (turn.thread_id, turn.usage.model_calls) == ("bo/t", 1)
    assert heard == [(True, "a", "local/bo%2Ft")]


def test_a_new_thread_goes_on_from_a_history(make_agent, last_prompt):
    agent = make_agent("Your locker is 5255.")
    turn = agent.ask("Which?", history=[("user", "My locker is 5255"), ("assistant", "Noted.")])
    assert [role for role, _ in last_prompt(agent)] == ["human", "ai", "human"]
    assert [source.origin for source in turn.sources] == ["user"]


def test_a_history_keeps_each_file_with_its_message_or_none(make_agent, last_prompt, monkeypatch):
    history = [{"role": "user", "content": "Here", "files": [("a.txt", n)]} for n in (b"1", b"2")]
    agent = make_agent("Read.")
    agent.ask("And now?", "t", history=history)
    assert [text for _, text in last_prompt(agent)] == [
        "Here\n\n[Attached: a.txt]",
        "Here\n\n[Attached: a-2.txt]",
        "And now?",
    ]
    assert agent.threads.files("t").read("a-2.txt") == b"2"
    monkeypatch.setattr("skillgraph.memory.files.MAX_THREAD_FILES", 2)
    with pytest.raises(AgentError, match="A thread holds 2 files"):
        agent.ask("More", "u", history=history, files=[("b.txt", b"3")])
    assert agent.threads.files("u").all() == []


TRACED = """
from langchain_core.runnables import RunnableLambda
from skillgraph import SkillAgent
from skillgraph.testing import ScriptedModel

RunnableLambda(str).invoke(1)  # LangSmith now remembers that tracing is off
SkillAgent(ScriptedModel(replies=["Hi."]), skills=[]).ask("Trace this")
"""


@pytest.mark.parametrize(
    ("lines", "path"),
    [
        ("LANGSMITH_TRACING=true\nLANGSMITH_ENDPOINT=URL", "/runs/"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT=URL\nLANGSMITH_ENDPOINT=URL/unwanted", "/v1/traces"),
    ],
    ids=["langsmith", "otel"],
)
def test_tracing_switches_on_from_the_env_file(tmp_path, lines, path):
    heard = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"] or 0))
            packed = self.headers["content-encoding"] == "gzip"
            heard.append(
                (self.path, self.headers["x-api-key"], gzip.decompress(body) if packed else body)
            )
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({}).encode())

        do_GET = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        (tmp_path / ".env").write_text(f"{lines.replace('URL', url)}\nLANGSMITH_API_KEY=ls-key")
        env = {name: value for name, value in os.environ.items() if name != "LANGSMITH_TRACING"}
        env["SKILLGRAPH_ENV_FILE"] = str(tmp_path / ".env")
        subprocess.run([sys.executable, "-c", TRACED], env=env, check=True)
        server.shutdown()
    keys = {key for at, key, body in heard if at.startswith(path) and b"Trace this" in body}
    assert keys == {"ls-key" if path == "/runs/" else None}
    assert not [at for at, _, _ in heard if "unwanted" in at]
