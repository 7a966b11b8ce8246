"""The real llama.cpp server, on a tiny model with random weights."""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from unittest.mock import patch

import httpx
import psutil
import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from skillgraph import chat_model
from skillgraph.agent.guards.summary import SummaryMiddleware
from skillgraph.cli.commands import doctor
from skillgraph.models import ContextTooLong, ModelError
from skillgraph.models.embedded.server import ensure_server, running_server, stop_server


def test_one_guarded_server_is_shared_and_comes_back_after_a_kill(gguf, cache):
    with patch("subprocess.Popen", wraps=subprocess.Popen) as spawn, ThreadPoolExecutor(2) as pool:
        first, second = pool.map(ensure_server, [gguf, gguf])
    assert first == second
    assert spawn.call_count == 1
    assert first.url.startswith("http://127.0.0.1:")
    assert httpx.post(f"{first.url}/v1/chat/completions", json={}, timeout=60).status_code == 401
    if os.name == "posix":
        assert (cache / "server" / "server.json").stat().st_mode & 0o077 == 0

    model = chat_model(max_tokens=1, logit_bias={64: 100})
    assert model.invoke("Hi").text == "a"
    with pytest.raises(ContextTooLong, match="SKILLGRAPH_CONTEXT_TOKENS"):
        model.invoke("word " * 500)

    first.process().kill()
    assert model.invoke("Hi").text == "a"
    assert running_server().pid != first.pid


def test_the_prompt_keeps_earlier_tool_calls(gguf):
    call = {"name": "add", "args": {"a": 1}, "id": "1"}
    history = [SystemMessage("Be brief."), "Hi", AIMessage("", tool_calls=[call])]
    body = chat_model()._get_request_payload([*history, ToolMessage("7", tool_call_id="1")])
    server = ensure_server(gguf)
    headers = {"authorization": f"Bearer {server.token}"}
    reply = httpx.post(f"{server.url}/apply-template", json=body, headers=headers, timeout=60)
    prompt = reply.json()["prompt"]
    assert prompt.count("Be brief.") == 1
    assert '<tool_call>\n{"name": "add", "arguments": {"a": 1}}\n</tool_call>' in prompt
    assert "user\n<tool_response>\n7\n</tool_response>" in prompt
    assert prompt.endswith("assistant\n<think>\n\n</think>\n")


def test_an_idle_server_leaves(gguf, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_IDLE_MINUTES", "0.03")
    server = ensure_server(gguf)
    for _ in range(600):
        if server.process():
            time.sleep(0.1)
    assert running_server() is None


def test_a_damaged_model_file_is_named(gguf):
    gguf.write_bytes(b"not a model")
    with pytest.raises(ModelError, match=r"tiny-smollm3\.gguf may be damaged"):
        chat_model().invoke("Hi")


def test_the_doctor_times_the_model(gguf):
    assert re.search(r"reads [\d.]+ and writes [\d.]+ tokens a second", doctor.model())


STAND_IN = """
import os, sys
from pathlib import Path
from skillgraph.models.embedded import serve
if "--port" in sys.argv:
    model, port = (sys.argv[sys.argv.index(flag) + 1] for flag in ("--model", "--port"))
    running = serve._start_wheel(Path(model), int(port), os.environ["LLAMA_API_KEY"])
    os.read(os.pipe()[0], 1)
"""


@pytest.mark.skipif(os.name != "posix", reason="the engine is a script")
def test_the_users_own_engine_is_run_stopped_and_named_when_it_fails(gguf, tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_ENGINE", str(program := tmp_path / "llama-server"))
    model = chat_model(max_tokens=1, logit_bias={64: 100})
    with pytest.raises(ModelError, match="llama-server, which is not a file"):
        model.invoke("Hi")
    program.write_text("#!/bin/sh\nexit 1\n")
    program.chmod(0o755)
    with pytest.raises(ModelError, match="Unset SKILLGRAPH_ENGINE"):
        model.invoke("Hi")
    program.write_text(f"#!{sys.executable}{STAND_IN}")
    assert model.invoke("Hi").text == "a"
    (engine,) = running_server().process().children()
    stop_server()
    with suppress(psutil.NoSuchProcess):
        while engine.status() != psutil.STATUS_ZOMBIE:
            assert time.time() - engine.create_time() < 120
            time.sleep(0.05)


def test_a_summary_is_held_to_its_tags(gguf, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CONTEXT_TOKENS", "4096")
    # Where the grammar leaves a choice, the model prefers "a", "<" and "/".
    model = chat_model(logit_bias={64: 100, 27: 31, 14: 60}, frequency_penalty=2)
    messages = [HumanMessage("word " * 40) for _ in range(8)]
    _, summary, *_ = SummaryMiddleware(model, 1000).before_agent({"messages": messages}, None)[
        "messages"
    ]
    assert summary.additional_kwargs["lc_source"] == "summarization"
    assert "<summary>" not in summary.text
