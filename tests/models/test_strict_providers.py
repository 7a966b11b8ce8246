"""One conversation over a folder of skills, against stand-ins that enforce the providers' rules.

platform.claude.com/docs/en/build-with-claude/preserved-thinking and /prompt-caching;
developers.openai.com/api/docs/guides/function-calling and /prompt-caching
"""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from skillgraph import SkillAgent, chat_model

SKILLS = Path(__file__).parents[2] / "benchmarks/agents/sets/marina/skills"
CONVERSATION = {
    "Good morning": ("none", ["Morning."]),
    "What does Rajiv Menon owe?": (
        "boat-register",
        [
            ("find_boat", {"query": "Rajiv Menon"}),
            ("load_skill", {"name": "accounts"}),
            ("account_summary", {"account_number": "M-4137"}),
            "He owes 218.",
        ],
    ),
    "¿Y el diésel?": ("fuel-dock", [("fuel_status", {"fuel": "diesel"}), "A 1.47."]),
}


class Refused(Exception):
    pass


def require(condition, rule):
    if not condition:
        raise Refused(rule)


def plain(value):
    """Without the marks that may move from one request to the next."""
    if isinstance(value, dict):
        return {k: plain(v) for k, v in value.items() if v and k not in ("cache_control", "caller")}
    return [plain(each) for each in value] if isinstance(value, list) else value


def cached_tokens(server, parts):
    """A prompt is read from the cache as far as an earlier one is wholly its start."""
    known = [len(json.dumps(old)) // 4 for old in server.prompts if parts[: len(old)] == old]
    server.prompts.append(parts)
    return max(known, default=0)


def check_tools(names, step):
    require(all(re.fullmatch(r"[\w-]{1,64}", name) for name in names), "a tool's name is invalid")
    require(len(set(names)) == len(names), "tool names must be unique")
    require(isinstance(step, str) or step[0] in names, "the model lacks the tool that it needs")


def claude(server, body, step):
    def blocks(message):
        content = message["content"]
        return content if isinstance(content, list) else [{"type": "text", "text": content}]

    def ids(message, kind, field):
        return [block[field] for block in blocks(message) if block["type"] == kind]

    messages = body["messages"]
    parts = plain([body.get("tools"), body.get("system"), *map(blocks, messages)])

    def signature(count):
        return hashlib.sha256(json.dumps(parts[: 2 + count], sort_keys=True).encode()).hexdigest()

    require(messages[0]["role"] == "user", "the first message must be the user's")
    for place, message in enumerate(messages):
        following = messages[place + 1 : place + 2]
        answered = [each for m in following for each in ids(m, "tool_result", "tool_use_id")]
        require(ids(message, "tool_use", "id") == answered, "a result must follow its call")
        require(all(text.strip() for text in ids(message, "text", "text")), "a text is empty")
        for signed in ids(message, "thinking", "signature"):
            require(signed == signature(place), "the thinking is bound to another conversation")
        if message["role"] == "system":
            require(all(m["role"] == "assistant" for m in following), "a misplaced system message")
    marks = json.dumps(body).count('"cache_control"')
    require(marks <= 4, "at most 4 blocks may have cache_control")
    added = [tool["definition"] for m in messages for tool in ids(m, "tool_addition", "tool")]
    check_tools([tool["name"] for tool in [*body.get("tools", ()), *added]], step)

    if isinstance(step, str):
        block = {"type": "text", "text": step}
    else:
        block = {"type": "tool_use", "id": f"t{len(messages)}", "name": step[0], "input": step[1]}
    read = cached_tokens(server, parts) if marks else 0
    return {
        "id": f"m{len(server.script)}",
        "type": "message",
        "role": "assistant",
        "model": body["model"],
        "content": [
            {"type": "thinking", "thinking": "So.", "signature": signature(len(messages))},
            block,
        ],
        "stop_reason": "end_turn" if isinstance(step, str) else "tool_use",
        "usage": {"input_tokens": 9, "output_tokens": 2, "cache_read_input_tokens": read},
    }


def responses(server, body, step):
    items, number = body["input"], len(server.script)
    made, answered = (
        [item["call_id"] for item in items if item.get("type") == kind]
        for kind in ("function_call", "function_call_output")
    )
    require(made == answered, "each call needs its output, and each output its call")
    require(len(body.get("tools", ())) <= 128, "at most 128 tools")
    check_tools([tool["name"] for tool in body.get("tools", ())], step)

    if isinstance(step, str):
        text = {"type": "output_text", "text": step, "annotations": []}
        item = {"type": "message", "id": f"msg_{number}", "role": "assistant", "content": [text]}
    else:
        call = {"name": step[0], "arguments": json.dumps(step[1]), "call_id": f"call_{number}"}
        item = {"type": "function_call", "id": f"fc_{number}", **call}
    read = cached_tokens(server, [body.get("tools"), *items])
    usage = {"input_tokens": read + 9, "output_tokens": 2, "total_tokens": read + 11}
    return {
        "id": f"resp_{number}",
        "object": "response",
        "model": body["model"],
        "status": "completed",
        "output": [item],
        "usage": {**usage, "input_tokens_details": {"cached_tokens": read}},
    }


def completions(server, body, step):
    messages, waiting = body["messages"], []
    for message in messages:
        if message["role"] == "tool":
            require(message["tool_call_id"] in waiting, "a result must answer the call before it")
            waiting.remove(message["tool_call_id"])
        else:
            require(not waiting, "each call must be answered before the next message")
            waiting = [call["id"] for call in message.get("tool_calls", ())]
    require(not waiting and body.get("tools") != [], "a call is open, or the tools are empty")
    require("tools" in body or "tool_choice" not in body, "tool_choice needs tools")
    check_tools([tool["function"]["name"] for tool in body.get("tools", ())], step)

    reply = {"role": "assistant", "content": step}
    if not isinstance(step, str):
        function = {"name": step[0], "arguments": json.dumps(step[1])}
        call = {"id": f"call_{len(messages)}", "type": "function", "function": function}
        reply |= {"content": None, "tool_calls": [call]}
    read = cached_tokens(server, [body.get("tools"), *messages])
    usage = {"prompt_tokens": read + 9, "completion_tokens": 2, "total_tokens": read + 11}
    return {
        "choices": [{"index": 0, "message": reply, "finish_reason": "stop"}],
        "usage": {**usage, "prompt_tokens_details": {"cached_tokens": read}},
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        answer = {"/v1/messages": claude, "/v1/responses": responses}.get(
            self.path.partition("?")[0], completions
        )
        try:
            status, reply = 200, answer(self.server, body, self.server.script.pop(0))
        except Refused as rule:
            status, reply = 400, {"error": {"type": "invalid_request_error", "message": str(rule)}}
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def strict(provider_name, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.prompts = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}" + "/v1" * (provider_name == "openai")
        monkeypatch.setenv(f"{provider_name.upper()}_API_KEY", "key")
        monkeypatch.setenv("SKILLGRAPH_PROVIDER", provider_name)
        monkeypatch.setenv("SKILLGRAPH_BASE_URL", url)
        monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("provider_name", "options"),
    [
        ("anthropic", {}),
        ("openai", {}),
        ("openai", {"use_responses_api": True}),
    ],
)
def test_a_conversation_that_gains_skills_is_accepted_and_cached(strict, options):
    turns = []
    model = chat_model(disable_streaming=True, max_tokens=500, **options)
    with SkillAgent(model, folders=[SKILLS]) as agent:
        for message, (choice, steps) in CONVERSATION.items():
            strict.script += [choice, *steps]
            turns.append(agent.ask(message, "one"))
    assert [turn.reply for turn in turns] == ["Morning.", "He owes 218.", "A 1.47."]
    assert turns[1].active_skills == ["boat-register", "accounts"]
    assert [(s.text, s.call_id) for s in turns[1].sources] == [("218", turns[1].skill_calls[2].id)]
    assert [turn.usage.cached_tokens > 0 for turn in turns] == [False, True, True]


def test_the_stand_in_for_claude_refuses_a_changed_past():
    class Server:
        script, prompts = [], []

    first = {"model": "m", "system": "One.", "messages": [{"role": "user", "content": "Hi"}]}
    reply = claude(Server, first, "Hello.")
    second = {**first, "messages": [*first["messages"], reply, *first["messages"]]}
    claude(Server, second, "Hello.")
    with pytest.raises(Refused, match="bound to another"):
        claude(Server, {**second, "system": "Two."}, "Hello.")
