"""What the model sends is what the API gets, and the reverse."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph.tools.openapi import OpenApiError, api_tools, tools
from skillgraph.tools.openapi.access import Access
from skillgraph.tools.openapi.document import operations_in, read_spec

TEXT = {"type": "string"}
KEY = "made+up/key="
SCHEMES = {
    "header": {"type": "apiKey", "in": "header", "name": "X-Key"},
    "query": {"type": "apiKey", "in": "query", "name": "k"},
    "cookie": {"type": "apiKey", "in": "cookie", "name": "k"},
    "basic": {"type": "http", "scheme": "Basic"},
    "oauth": {"type": "oauth2"},
}


@pytest.fixture
def api(tmp_path, monkeypatch):
    """`api.tool(...)` makes a tool, `api.got` is the last request, `api.answer` the next reply."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    api = SimpleNamespace(got=None, answer=(200, {}, b"{}"), over=threading.Event())

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.body = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
            api.got = self
            if api.answer == "hang":
                api.over.wait()
            elif api.answer != "drop":
                status, headers, data = api.answer(self) if callable(api.answer) else api.answer
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    def tool(method="get", path="/a", top=None, url=None, key="", **about):
        spec = {"openapi": "3.0.3", "paths": {path: {method: about}}, **(top or {})}
        (file := tmp_path / "openapi.json").write_text(json.dumps(spec))
        return api_tools(file, url=url or api.url, keys={"": key})[0]

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        api.url, api.tool = f"http://127.0.0.1:{server.server_port}", tool
        yield api
        api.over.set()
        server.shutdown()


def call(tool, /, **args):
    return tool.invoke({"type": "tool_call", "id": "1", "name": tool.name, "args": args})


def body(schema, kind="application/json", **more):
    return {"required": True, "content": {kind: {"schema": schema, **more}}}


def fields(**properties):
    return {"type": "object", "properties": properties}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def shown(tool):
    return convert_to_openai_tool(tool)["function"]["parameters"]


@pytest.mark.parametrize(
    ("schema", "args", "sent"),
    [
        (fields(a=TEXT), {"a": None}, {"a": None}),
        (fields(a=TEXT), {}, {}),
        (fields(a=TEXT), {"a": "", "other": [None]}, {"a": "", "other": [None]}),
        ({"properties": {"a": TEXT}}, {"a": "x"}, {"a": "x"}),
        ({"allOf": [fields(a=TEXT), fields(b=TEXT)]}, {"b": "x"}, {"b": "x"}),
        ({"type": "object"}, {"body": {"body": 1}}, {"body": 1}),
        ({"type": "object"}, {"a": 1}, {"a": 1}),
        ({"oneOf": [fields(a=TEXT), fields(b=TEXT)]}, {"body": {"b": "x"}}, {"b": "x"}),
        ({"type": "array", "title": "Ids"}, {"ids": []}, []),
        (TEXT, {"body": "北"}, "北"),
        ({}, {"body": None}, None),
    ],
)
def test_a_json_body_arrives_as_it_was_given(api, schema, args, sent):
    assert call(api.tool("post", requestBody=body(schema)), **args).status == "success"
    assert json.loads(api.got.body) == sent
    assert api.got.headers["Content-Type"] == "application/json"


def test_forms_files_and_text_arrive(api):
    deep = {"meta": {"style": "deepObject"}}
    form = body(fields(n=TEXT), "application/x-www-form-urlencoded", encoding=deep)
    call(api.tool("post", requestBody=form), n=[1, True], meta={"a": [{"b": "&"}], "c": None})
    sent = parse_qsl(api.got.body, keep_blank_values=True)
    assert sent == [("n", "1"), ("n", "true"), ("meta[a][0][b]", "&"), ("meta[c]", "")]
    upload = body(fields(f={"format": "binary"}), "multipart/form-data")
    call(api.tool("post", requestBody=upload), f="Hi", about={"a": True})
    assert 'filename="f"' in api.got.body and '{"a": true}' in api.got.body
    call(api.tool("post", requestBody=body(TEXT, "text/csv")), body="a,b")
    assert (api.got.body, api.got.headers["Content-Type"]) == ("a,b", "text/csv")


@pytest.mark.parametrize(
    ("how", "value", "sent"),
    [
        ({"in": "query"}, [1, False], "/a?p=1&p=false"),
        ({"in": "query"}, None, "/a"),
        ({"in": "query"}, {"r": 1}, "/a?r=1"),
        ({"in": "query", "explode": False}, [1, 2], "/a?p=1,2"),
        ({"in": "query", "style": "pipeDelimited"}, [1, 2], "/a?p=1|2"),
        ({"in": "query", "style": "deepObject"}, {"r": {"gt": 1}}, "/a?p[r][gt]=1"),
        ({"in": "query", "content": {"application/json": {}}}, {"r": 1}, '/a?p={"r": 1}'),
        ({"in": "path"}, [1, 2], "/a/1,2"),
        ({"in": "path"}, 7.0, "/a/7"),
        ({"in": "path", "style": "label", "explode": True}, [1, 2], "/a/.1.2"),
        ({"in": "path", "style": "matrix", "explode": True}, [1, 2], "/a/;p=1;p=2"),
        ({"in": "header"}, 0, "0"),
        ({"in": "header"}, [True, 2], "true,2"),
        ({"in": "cookie"}, 3, "p=3"),
    ],
)
def test_a_parameter_is_written_in_its_style(api, how, value, sent):
    path = "/a/{p}" if how["in"] == "path" else "/a"
    call(api.tool(path=path, parameters=[{"name": "p", **how}]), p=value)
    assert (api.got.headers["p"] or api.got.headers["Cookie"] or unquote(api.got.path)) == sent


@settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.text("a北 /?#&=%+{}.;", min_size=1).map("x{}x".format).filter(lambda t: "/." not in t))
def test_any_text_stays_one_value(api, text):
    listed = [{"name": "p", "in": "path"}, {"name": "p", "in": "query"}]
    tool = api.tool("post", "/a/{p}?v=1", parameters=listed, requestBody=body(fields(p=TEXT)))
    call(tool, p__path=text, p__query=text, p=text)
    url = urlsplit(api.got.path)
    assert [*map(unquote, url.path.split("/"))] == ["", "a", text]
    assert parse_qsl(url.query) == [("v", "1"), ("p", text)]
    assert json.loads(api.got.body) == {"p": text}


@pytest.mark.parametrize(
    "args",
    [{"p": p} for p in ("", "..", "../b", "%2e%2e/b", None)]
    + [{}, {"p": "1", "h": "a\r\nb: c"}, {"p": "1", "misspelt": 1}],
)
def test_what_cannot_be_sent_whole_is_not_sent(api, args):
    tool = api.tool(path="/a/{p}", parameters=[{"name": "h", "in": "header"}])
    assert call(tool, **args).text.startswith("Invalid arguments.")
    assert api.got is None


def test_the_model_is_shown_json_schema(api):
    thing = fields(
        id={"type": "integer", "readOnly": True},
        nullable={"type": "string", "enum": ["a"], "nullable": True},
        size={"type": "number", "minimum": 0, "exclusiveMinimum": True},
        inner=ref("Thing"),
    )
    top = {"components": {"schemas": {"Thing": thing | {"required": ["id", "size"]}}}}
    assert shown(api.tool("post", top=top, requestBody=body(ref("Thing")))) == {
        "type": "object",
        "required": ["size"],
        "properties": {
            "nullable": {"type": ["string", "null"], "enum": ["a", None]},
            "size": {"type": "number", "exclusiveMinimum": 0},
            "inner": {"type": "object", "description": "Another Thing: nullable, size, inner"},
        },
    }


def test_schemas_that_all_refer_to_each_other_stay_small(api):
    names = [f"s{number}" for number in range(30)]
    top = {"components": {"schemas": dict.fromkeys(names, fields(**{n: ref(n) for n in names}))}}
    schema = shown(api.tool("post", top=top, requestBody=body(ref("s0"))))
    assert [*schema["properties"]] == names and len(json.dumps(schema)) < 100_000


@pytest.mark.parametrize(
    ("answer", "text", "status"),
    [
        ((200, {}, b'{ "a": 0.10000000000000000001 }'), '{"a":0.10000000000000000001}', "success"),
        ((200, {}, rb'["\u5317 \"", null]'), r'{"result":["北 \"",null]}', "success"),
        ((200, {"Content-Type": "text/csv; charset=gbk"}, "北".encode("gbk")), "北", "success"),
        ((200, {}, b"\x89PNG\0\0"), "[binary content of 6 bytes left out]", "success"),
        ((204, {}, b""), '{"status":"204 No Content"}', "success"),
        (
            (303, {"Location": "/b"}, b""),
            '{"status":"303 See Other","headers":{"location":"/b"}}',
            "success",
        ),
        ((409, {}, b"Taken"), '{"status":"409 Conflict"}\nTaken', "error"),
    ],
)
def test_an_answer_arrives_as_it_was_given(api, answer, text, status):
    api.answer = answer
    message = call(api.tool("post"))
    assert (message.text, message.status, message.response_metadata) == (text, status, {})


def test_headers_that_tell_of_more_reach_the_model_and_cookies_go_nowhere(api):
    telling = ["link", "x-total-count", "x-next-page", "retry-after", "x-scroll-id", "x-left"]
    api.answer = 200, dict.fromkeys([*telling, "Set-Cookie", "Vary"], "a=1"), b"[]"
    documented = {"200": {"headers": {"X-Left": {}}}}
    tool = api.tool(parameters=[{"name": "scroll_id", "in": "query"}], responses=documented)
    for _ in range(2):
        assert json.loads(call(tool).text) == {
            "headers": dict.fromkeys(telling, "a=1"),
            "result": [],
        }
    assert api.got.headers["Cookie"] is None


def test_a_long_answer_keeps_its_end_and_a_huge_one_is_refused(api, monkeypatch):
    api.answer = 200, {}, json.dumps({"items": "x" * 300_000, "next": 2}).encode()
    assert call(api.tool()).text.endswith('"next":2}')
    monkeypatch.setattr(tools, "MAX_ANSWER_BYTES", 1_000)
    assert "over 1000 bytes was left out" in call(api.tool()).text


@pytest.mark.parametrize(
    "answer", ["drop", "hang", (504, {}, b""), (200, {"Content-Length": "9"}, b"")]
)
def test_a_write_whose_answer_is_lost_is_interrupted(api, answer, monkeypatch):
    if answer == "hang":
        monkeypatch.setattr(tools, "TIMEOUT_SECONDS", 0.2)
    api.answer = answer
    write, read = call(api.tool("post")), call(api.tool())
    assert write.response_metadata == {"outcome": "interrupted"} and "taken effect" in write.text
    assert (read.status, read.response_metadata) == ("error", {})


def test_a_write_that_never_left_has_failed(api):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        message = call(api.tool("post", url=f"http://127.0.0.1:{closed.getsockname()[1]}"))
    assert "could not be reached" in message.text and message.response_metadata == {}


@pytest.mark.parametrize(
    ("security", "sent"),
    [
        (None, {"X-Key": KEY}),
        ([], {}),
        ([{"oauth": []}, {"header": []}], {"X-Key": KEY}),
        ([{}, {"oauth": []}], {"Authorization": f"Bearer {KEY}"}),
        ([{"basic": []}], {"Authorization": "Basic bWFkZSt1cC9rZXk9Og=="}),
        ([{"cookie": []}], {"Cookie": f"k={KEY}"}),
        ([{"query": []}], {"k": KEY}),
    ],
)
def test_the_key_goes_where_the_operation_says_and_never_comes_back(api, security, sent):
    top = {"components": {"securitySchemes": SCHEMES}, "security": [{"header": []}]}
    api.answer = lambda got: (401, {"Link": got.path}, f"{got.path} {got.headers}".encode())
    message = call(
        api.tool(top=top, key=KEY, **({} if security is None else {"security": security}))
    )
    got = dict(api.got.headers) | dict(parse_qsl(urlsplit(api.got.path).query))
    assert {n: got[n] for n in ("X-Key", "Authorization", "Cookie", "k") if n in got} == sent
    assert "made" not in message.text and "bWFk" not in message.text
    assert ("[key]" in message.text) == bool(sent)


def test_the_model_is_not_asked_for_the_key(api):
    listed = [{"name": "x-key", "in": "header", "required": True}]
    tool = api.tool(top={"components": {"securitySchemes": SCHEMES}}, key=KEY, parameters=listed)
    assert shown(tool)["properties"] == {}


@pytest.mark.parametrize(
    ("url", "own", "used"),
    [
        ("", None, "https://api.test/v1"),
        ("", "https://files.test", "https://files.test"),
        ("", "/v2", "https://api.test/v2"),
        ("https://api.test/v1/", "https://files.test", "https://files.test"),
        ("https://copy.test", "https://files.test", "https://copy.test"),
        ("https://copy.test", "https://api.test/v1/files", "https://copy.test/files"),
    ],
)
def test_an_operation_has_its_own_server_unless_the_api_was_moved(url, own, used):
    main = {"url": "https://api.test/{v}", "variables": {"v": {"default": "v1"}}}
    spec = {"servers": [main], "paths": {"/a": {"servers": own and [{"url": own}], "get": {}}}}
    [operation] = operations_in(spec)
    assert Access(spec, [operation], url, {}, ()).server(operation) == used


def test_yaml_is_1_2(tmp_path):
    values = "[NO, on, 12:30, 2026-01-01, =, 1_000, 010, 1e3, ~, True, '1']"
    (file := tmp_path / "openapi.yaml").write_text(
        f"openapi: 3.1\na: &a\n  200: {values}\nb:\n  <<: *a"
    )
    texts = ["NO", "on", "12:30", "2026-01-01", "=", "1_000"]
    assert read_spec(file)["b"] == {"200": [*texts, 10, 1000.0, None, True, "1"]}


def test_any_operation_can_be_named(tmp_path):
    ids = ["a/list-all", "Get one", "订单", "a.b", "a-b", "a_b_2", "x" * 70, None]
    paths = {f"/p{n}": {"get": {"operationId": name}} for n, name in enumerate(ids)}
    (file := tmp_path / "openapi.json").write_text(json.dumps({"openapi": "3.1.0", "paths": paths}))
    names = ["alist_all", "Get_one", "GET_p2", "a_b", "a_b_2", "a_b_2_2", "x" * 56, "GET_p7"]
    for asked, name in zip([*ids[:-1], "GET /p7"], names, strict=True):
        assert [t.name for t in api_tools(file, url="http://a.test", operations=[asked])] == [name]
    assert len(api_tools(file, url="http://a.test", operations=["alist_all a.b"])) == 2


ONE = "openapi: 3.1\npaths: {/a: {get: {operationId: getA, parameters: [%s]}}}"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (ONE % "", {"url": ""}, "names no server"),
        (ONE % "", {"operations": ["get"]}, "has no 'get'. Use: getA"),
        (ONE % "", {"read_only": ["get"]}, "has no 'get'"),
        (ONE % "", {"keys": {"app": "1"}}, "security scheme 'app'"),
        (ONE % "{name: a, in: query, schema: {$ref: b.yaml}}", {}, "'b.yaml'.*bundle"),
        ("a: [", {}, "cannot be read"),
        ("[" * 5_000, {}, "cannot be read"),
        ("openapi: 3.1\npaths: 3", {}, "not valid OpenAPI"),
    ],
    ids=range(8),
)
def test_each_fault_has_its_advice(tmp_path, text, options, cause):
    (file := tmp_path / "openapi.yaml").write_text(text)
    with pytest.raises(OpenApiError, match=cause):
        api_tools(file, **{"url": "http://a.test", **options})
