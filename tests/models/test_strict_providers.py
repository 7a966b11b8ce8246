"""Conversations, schemas and images, against stand-ins that enforce the providers' rules.

platform.claude.com/docs/en/build-with-claude/preserved-thinking and /prompt-caching;
developers.openai.com/api/docs/guides/function-calling and /prompt-caching;
ai.google.dev/gemini-api/docs/function-calling, /thought-signatures and /image-understanding
"""

import base64
import hashlib
import io
import json
import random
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator, FormatChecker
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import StructuredTool
from PIL import Image
from pydantic import BaseModel

from skillgraph import SkillAgent, chat_model
from skillgraph.models import ModelError
from skillgraph.skills import Selection, Selector, Skill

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


def within(value):
    """Every dict in a JSON value."""
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value:
        if isinstance(each, dict | list):
            yield from within(each)


def check_schemas(schemas, argument=".*"):
    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA, format_checker=FormatChecker())
    for schema in schemas:
        require(meta.is_valid(schema), "a schema must match draft 2020-12")
        require(schema.get("type") == "object" and "properties" in schema, "not an object")
        require(not schema.keys() & {"anyOf", "oneOf", "allOf", "not", "enum"}, "not at the top")
        require(all(re.fullmatch(argument, n) for n in schema["properties"]), "a key is invalid")
        require(set(schema.get("required", ())) <= schema["properties"].keys(), "not defined")
        require(all(isinstance(f, dict) for f in schema["properties"].values()), "a bare boolean")
        arrays = [part for part in within(schema) if part.get("type") == "array"]
        require(all("items" in array for array in arrays), "array schema missing items")
        choices = [choice for part in within(schema) for choice in part.get("enum", ())]
        require(all(isinstance(choice, str) for choice in choices), "enum: only for strings")


def check_image(encoded, formats):
    image = Image.open(io.BytesIO(base64.urlsafe_b64decode(encoded)))
    require(len(encoded) <= 5 * 2**20 and max(image.size) <= 8000, "an image is too large")
    require(image.format in formats, "unsupported image type")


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
            is_bound = signed == signature(place) or "drop_block" in str(body.get("thinking"))
            require(is_bound, "the thinking is bound to another conversation")
            server.dropped += signed != signature(place)
        require(blocks(message)[-1]["type"] != "thinking", "a message cannot end with thinking")
        for source in ids(message, "image", "source"):
            check_image(source["data"], ("JPEG", "PNG", "GIF", "WEBP"))
        if message["role"] == "system":
            require(all(m["role"] == "assistant" for m in following), "a misplaced system message")
    marks = json.dumps(body).count('"cache_control"')
    require(marks <= 4, "at most 4 blocks may have cache_control")
    added = [tool["definition"] for m in messages for tool in ids(m, "tool_addition", "tool")]
    tools = [*body.get("tools", ()), *added]
    check_schemas([tool["input_schema"] for tool in tools], "[a-zA-Z0-9_.-]{1,64}")
    step = step(tools) if callable(step) else step
    check_tools([tool["name"] for tool in tools], step)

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
    items, number = body["input"], len(server.prompts)
    made, answered = (
        [item["call_id"] for item in items if item.get("type") == kind]
        for kind in ("function_call", "function_call_output")
    )
    require(made == answered, "each call needs its output, and each output its call")
    require(len(body.get("tools", ())) <= 128, "at most 128 tools")
    for item, following in zip(items, [*items[1:], {}], strict=True):
        is_alone = item.get("type") == "reasoning" and following.get("role") == "user"
        require(not is_alone, "reasoning was provided without its required following item")
    check_schemas(tool["parameters"] for tool in body.get("tools", ()))
    step = step(body["tools"]) if callable(step) else step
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
    said = [m.get("content") or m.get("tool_calls") for m in messages if m["role"] == "assistant"]
    require(all(said), "an assistant message needs content or tool_calls")
    tools = [tool["function"] for tool in body.get("tools", ())]
    check_schemas(tool["parameters"] for tool in tools)
    strict_parts = within([tool for tool in tools if tool.get("strict")])
    objects = [part for part in strict_parts if part.get("type") == "object"]
    require(all(o.get("additionalProperties") is False for o in objects), "strict, but open")
    step = step(tools) if callable(step) else step
    check_tools([tool["name"] for tool in tools], step)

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


def gemini(server, body, step):
    tools = [tool for group in body.get("tools", ()) for tool in group["functionDeclarations"]]
    require(all(re.match("[A-Za-z_]", tool["name"]) for tool in tools), "invalid function name")
    require(all("parameters" not in tool for tool in tools), "not the tool's own JSON Schema")
    check_schemas(map(schema_of, tools), "[A-Za-z_][A-Za-z0-9_]{0,63}")
    require("temperature" not in body["generationConfig"], "sampling is fixed")
    for content in body["contents"]:
        calls = [part for part in content["parts"] if "functionCall" in part]
        require(not calls or calls[0].get("thoughtSignature"), "missing a thought_signature")
        require(all(part.get("text") != "" for part in content["parts"]), "a text is empty")
        for part in content["parts"]:
            if "inlineData" in part:
                check_image(part["inlineData"]["data"], ("JPEG", "PNG", "WEBP"))
    step = step(tools) if callable(step) else step
    check_tools([tool["name"] for tool in tools], step)
    part = {"text": step}
    if not isinstance(step, str):
        part = {"functionCall": {"name": step[0], "args": step[1]}, "thoughtSignature": "c2ln"}
    return {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}


def schema_of(tool):
    return next(v for k, v in tool.items() if k.startswith(("parameters", "input_schema")))


def as_events(reply):
    """A reply as its provider streams it. Claude's arguments come a letter at a time."""
    if "candidates" in reply:
        return [reply]
    if "choices" in reply:
        return [
            {"choices": [{**choice, "delta": choice["message"]} for choice in reply["choices"]]}
        ]
    events = [{"type": "message_start", "message": {**reply, "content": [], "stop_reason": None}}]
    for index, block in enumerate(reply["content"]):
        kind = block["type"]
        if kind == "tool_use":
            start, text = {**block, "input": {}}, json.dumps(block["input"])
            deltas = [{"type": "input_json_delta", "partial_json": letter} for letter in text]
        else:
            fields = [name for name in block if name != "type"]
            start = block | dict.fromkeys(fields, "")
            deltas = [{"type": f"{name}_delta", name: block[name]} for name in fields]
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
        events.append({"type": "content_block_stop", "index": index})
    end = {"delta": {"stop_reason": reply["stop_reason"]}, "usage": reply["usage"]}
    return [*events, {"type": "message_delta", **end}, {"type": "message_stop"}]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        size, path = int(self.headers["content-length"]), self.path.partition("?")[0]
        body = json.loads(self.rfile.read(size))
        self.server.heard.append(body)
        answer = {"/v1/messages": claude, "/v1/responses": responses}.get(
            path.removeprefix("/openai"), completions
        )
        answer = gemini if "/models/" in path else answer
        try:
            require(size <= {gemini: 20e6, claude: 32e6}.get(answer, 50e6), "request too large")
            if rule := self.server.objection(path, body):
                raise Refused(rule)
            status, reply = 200, answer(self.server, body, self.server.script.pop(0))
        except Refused as rule:
            status, reply = 400, {"error": {"type": "invalid_request_error", "message": str(rule)}}
        self.send_response(status)
        streamed = status == 200 and (body.get("stream") or "stream" in path)
        self.send_header("content-type", "text/event-stream" if streamed else "application/json")
        self.end_headers()
        for event in as_events(reply) if streamed else ():
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        self.wfile.write(b"" if streamed else json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def strict(provider_name, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.prompts, server.heard, server.dropped = [], [], [], 0
        server.objection = lambda path, body: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}" + "/v1" * (provider_name == "openai")
        monkeypatch.setenv(f"{provider_name.upper()}_API_KEY", "key")
        monkeypatch.setenv("SKILLGRAPH_PROVIDER", provider_name)
        monkeypatch.setenv("SKILLGRAPH_BASE_URL", url)
        monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
        monkeypatch.setenv("AZURE_OPENAI_API_KEY", "key")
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
    assert not strict.dropped


def test_the_stand_in_for_claude_refuses_a_changed_past():
    class Server:
        script, prompts, dropped = [], [], 0

    first = {"model": "m", "system": "One.", "messages": [{"role": "user", "content": "Hi"}]}
    reply = claude(Server, first, "Hello.")
    second = {**first, "messages": [*first["messages"], reply, *first["messages"]]}
    claude(Server, second, "Hello.")
    with pytest.raises(Refused, match="bound to another"):
        claude(Server, {**second, "system": "Two."}, "Hello.")


EVERY_PROVIDER = pytest.mark.parametrize("provider_name", ["anthropic", "gemini", "openai"])
EVERY_API = pytest.mark.parametrize(
    ("provider_name", "options"),
    [
        ("anthropic", {}),
        ("gemini", {}),
        ("openai", {}),
        ("openai", {"use_responses_api": True, "disable_streaming": True}),
    ],
)
# Each argument, with its schema and a value that fits.
AWKWARD = {
    "page[size]": ({"type": "integer", "enum": [10, 50]}, 50),
    "page_size": ({"type": "number", "minimum": 0, "exclusiveMinimum": True}, 0.5),
    "$filter": ({"type": ["string", "null"], "enum": ["open", None]}, None),
    "城市": ({"type": "string", "pattern": r"^\p{L}+$"}, "北京"),
    "国家": ({"type": "string", "nullable": True, "required": True}, None),
    "x" * 80: ({"type": "array"}, [1, "a"]),
    "2nd": ({"type": "array", "items": [{"type": "number"}, {"type": "string"}]}, [1, "a"]),
    "anything": (True, 1),
    "body": ({"type": "object"}, {"page[size]": 1, "filter": {"a": None}}),
}
VALUES = {name: value for name, (_, value) in AWKWARD.items()}


def awkward_tool(ran):
    schema = {
        "$schema": "http://json-schema.org/draft-04/schema#",
        "type": "object",
        "properties": {name: field for name, (field, _) in AWKWARD.items()},
        "required": ["page[size]"],
        "anyOf": [{"required": ["$filter"]}, {"required": ["body"]}],
    }

    def run(**arguments):
        ran.append(arguments)
        return "Done."

    return StructuredTool(name="2fa_list", description="List.", args_schema=schema, func=run)


def call_as_offered(tools):
    """What a model does: it uses the names that it was given, and keeps to their schemas."""
    (tool,) = [tool for tool in tools if "2fa_list" in tool["name"]]
    schema = schema_of(tool)
    arguments = dict(zip(schema["properties"], VALUES.values(), strict=True))
    require(Draft202012Validator(schema).is_valid(arguments), "the schema lost what it allowed")
    return tool["name"], arguments


class Choosing(Selector):
    def select(self, message, skills, history=()):
        return Selection({"api": "asked for"} if "list" in message else {})


@EVERY_API
def test_any_schema_is_accepted_and_a_call_comes_back_as_its_tool_knows_it(strict, options, ask):
    strict.script += [call_as_offered]
    (call,) = ask(chat_model(**options).bind_tools([awkward_tool([])]), "Go").tool_calls
    assert (call["name"], call["args"]) == ("2fa_list", VALUES)


@EVERY_API
def test_a_skill_that_comes_in_mid_conversation_may_have_any_schema(strict, options):
    ran = []
    skills = [Skill("api", "An API.", tools=[awkward_tool(ran)])]
    strict.script += ["Hello.", call_as_offered, "Listed.", "Bye."]
    with SkillAgent(chat_model(**options), skills=skills, selector=Choosing()) as agent:
        ends = [list(agent.stream(said, "t"))[-1] for said in ("Hi", "The list", "Bye")]
    assert [end.turn.reply for end in ends] == ["Hello.", "Listed.", "Bye."]
    assert ran == [VALUES] == [call.args for call in ends[1].turn.skill_calls]
    past = json.dumps(strict.heard[2]).replace("\\", "")
    assert '"page[size]": 50' not in past, "a past call must fit the schema that the model sees"
    assert not strict.dropped


@pytest.mark.parametrize("provider_name", ["openai"])
def test_any_schema_may_stand_beside_a_form(strict):
    class Count(BaseModel):
        count: int

    ran = []
    options = {"selector": Choosing(), "response_format": Count}
    strict.script += [call_as_offered, '{"count": 2}']
    with SkillAgent(
        skills=[Skill("api", "An API.", tools=[awkward_tool(ran)])], **options
    ) as agent:
        assert json.loads(agent.ask("The list").reply) == {"count": 2}
    assert ran == [VALUES]
    assert strict.heard[-1]["response_format"]["json_schema"]["name"] == "Count"


@EVERY_API
def test_a_reply_that_said_nothing_does_not_end_the_thread(strict, options, provider_name):
    thought = {"type": "reasoning", "id": "rs_1", "summary": []}
    if provider_name == "anthropic":
        thought = {"type": "thinking", "thinking": "So", "signature": "cut"}
    source = {"model_provider": provider_name}
    for nothing in (AIMessage(""), AIMessage([thought], response_metadata=source)):
        strict.script += ["Here."]
        history = [HumanMessage("Hi"), nothing, HumanMessage("Hello?")]
        assert chat_model(**options).invoke(history).text == "Here."


@EVERY_PROVIDER
def test_a_call_by_another_model_is_accepted(strict):
    strict.script += ["Here."]
    call = AIMessage("", tool_calls=[{"name": "add", "args": {}, "id": "1"}])
    history = [HumanMessage("Hi"), call, ToolMessage("2", tool_call_id="1")]
    assert chat_model().invoke(history).text == "Here."


@pytest.fixture(scope="module")
def large_images():
    def saved(image, kind):
        image.save(data := io.BytesIO(), kind, compress_level=0)
        return data.getvalue()

    noise = saved(
        Image.frombytes("RGB", (1280, 1280), random.Random(0).randbytes(4_915_200)), "PNG"
    )
    return [
        *((f"{n}.png", noise) for n in range(8)),
        ("long.jpg", saved(Image.new("L", (40, 9000)), "JPEG")),
        ("moving.gif", saved(Image.new("P", (9, 9)), "GIF")),
    ]


@EVERY_PROVIDER
def test_ten_large_images_fit_in_a_request(strict, large_images):
    strict.script += ["Ten.", "Eleven."]
    with SkillAgent(chat_model(), skills=[], selector=Choosing()) as agent:
        assert agent.ask("How many?", "t", files=large_images).reply == "Ten."
        assert agent.ask("And now?", "t", files=[("b.gif", large_images[-1][1])]).reply == "Eleven."
    first, second = (json.dumps(body) for body in strict.heard)
    assert first.count("image/jpeg") == second.count("image/jpeg") == 10
    assert "0.png is no longer shown" in second


@pytest.mark.parametrize("provider_name", ["anthropic"])
def test_claude_under_an_alias_may_gain_tools(strict):
    skills = [Skill("api", "An API.", tools=[awkward_tool([])])]
    strict.script += ["Hello.", "Listed."]
    with SkillAgent(chat_model(model="our-claude"), skills=skills, selector=Choosing()) as agent:
        assert [agent.ask(said, "t").reply for said in ("Hi", "A list")] == ["Hello.", "Listed."]


@pytest.mark.parametrize("provider_name", ["azure"])
@pytest.mark.parametrize(
    ("can_stop", "options", "efforts"),
    [
        (True, {}, [None, "none", "none"]),
        (False, {}, [None, "none", "responses", "responses"]),
        (True, {"reasoning_effort": "high"}, ["high", "responses", "responses"]),
    ],
)
def test_a_deployment_is_known_by_what_it_refuses(strict, ask, can_stop, options, efforts):
    def objection(path, body):
        if "messages" in body and body.get("reasoning_effort") != "none":
            return "Function tools with reasoning_effort are not supported for this model."
        if "messages" in body and not can_stop:
            return "Unsupported value: 'reasoning_effort' does not support 'none' with this model."

    strict.objection, strict.script = objection, ["Hi.", "Hi."]
    streams = efforts[-1] != "responses"  # its stand-in does not stream
    model = chat_model(model="prod-chat", disable_streaming=not streams, **options)
    assert [ask(model.bind_tools([awkward_tool([])]), "Hi").text for _ in "12"] == ["Hi."] * 2
    sent = ["responses" if "input" in b else b.get("reasoning_effort") for b in strict.heard]
    assert sent == efforts


@pytest.mark.parametrize("provider_name", ["custom"])
def test_an_alias_gets_the_limit_that_it_reads_and_a_lasting_refusal_is_raised(strict, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_MODEL", "smart")
    strict.script += ["Hi."]
    strict.objection = lambda _, body: "max_tokens" in body and "Use 'max_completion_tokens'."
    assert chat_model(max_tokens=9).invoke("Hi").text == "Hi."
    assert strict.heard[-1]["max_completion_tokens"] == 9
    strict.objection = lambda *_: "No reasoning_effort will do."
    with pytest.raises(ModelError, match="No reasoning_effort"):
        chat_model().invoke("Hi")


@pytest.mark.parametrize(
    ("provider_name", "name", "alias"),
    [
        ("custom", "gpt-5.4-mini", "openai/gpt-5.4-mini-2026-03-17"),
        ("anthropic", "claude-haiku-5-5", "anthropic/claude-haiku-5-5"),
        ("gemini", "gemini-3.8-flash", "models/gemini-3.8-flash"),
    ],
)
def test_a_prefix_or_a_date_does_not_hide_a_model(strict, name, alias):
    profile = chat_model(model=alias).profile
    assert profile == chat_model(model=name).profile and profile["image_inputs"]
