import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from skillgraph import SkillAgent
from skillgraph.events import Decision
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls

SPEC = """
openapi: 3.0.3
info: {title: Tickets, version: 2026-01-01}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
paths:
  /tickets/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get: {operationId: getTicket, summary: One ticket, responses: {200: {description: It}}}
    delete: {operationId: closeTicket, summary: Close it, responses: {200: {description: Done}}}
    put: {operationId: unwanted, responses: {200: {description: Done}}}
"""
DOC = """---
description: Support tickets.
api-url: ${TICKETS_URL}/v2
api-key: TICKETS_KEY
api-operations: getTicket, closeTicket
---
"""


@pytest.fixture
def api(tmp_path, monkeypatch):
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append((self.command, self.path, self.headers["X-Key"]))
            self.send_response(404 if self.path.endswith("9") else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"title": "Printer jam"}).encode())

        do_DELETE = do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        env = tmp_path / ".env"
        url = f"http://127.0.0.1:{server.server_port}"
        env.write_text(f"TICKETS_URL={url}\nTICKETS_KEY=k1\nTICKETS_APP=a1\n")
        monkeypatch.setenv("SKILLGRAPH_ENV_FILE", str(env))
        yield heard
        server.shutdown()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_an_openapi_file_gives_tools_whose_changes_ask_first(api, tmp_path):
    write(tmp_path, {"tickets/SKILL.md": DOC, "tickets/openapi.yaml": SPEC})
    replies = [calls("getTicket", id=9), calls("getTicket", id=7), calls("closeTicket", id=7), "Ok"]
    with SkillAgent(ScriptedModel(replies=replies), skills=[tmp_path]) as agent:
        turn = agent.ask("Close ticket 9, or 7", "t", pinned=["tickets"])
        assert turn.skills[0].tools == ("getTicket", "closeTicket")
        missing, found, _ = turn.skill_calls
        assert missing.error and "404" in missing.result and "Printer jam" in found.result
        assert api == [("GET", "/v2/tickets/9", "k1"), ("GET", "/v2/tickets/7", "k1")]
        agent.resume("t", Decision("approve"))
        assert api[2:] == [("DELETE", "/v2/tickets/7", "k1")]


def test_a_fault_in_the_file_reaches_the_user(api, tmp_path):
    write(tmp_path, {"tickets/SKILL.md": DOC, "tickets/openapi.json": '{"swagger": "2.0"}'})
    skill = SkillLibrary(tmp_path)["tickets"]
    assert skill.tools == [] and "Convert a Swagger 2 file" in skill.unavailable()


def test_a_post_that_only_reads_runs_at_once_with_each_of_its_keys(api, tmp_path):
    spec = (
        SPEC
        + """
  /search:
    post: {operationId: "tickets/find (all, open)", security: [{key: [], app: []}]}
"""
    )
    spec = spec.replace("Schemes:", "Schemes:\n    app: {type: apiKey, in: query, name: app}")
    doc = """---
description: Support tickets.
api-url: ${TICKETS_URL}
api-key: {key: TICKETS_KEY, app: TICKETS_APP}
api-read-only:
  - tickets/find (all, open)
---
"""
    write(tmp_path, {"tickets/SKILL.md": doc, "tickets/openapi.yaml": spec})
    model = ScriptedModel(replies=[calls("ticketsfind_all_open"), "Ok"])
    with SkillAgent(model, skills=[tmp_path]) as agent:
        assert agent.ask("Find them", pinned=["tickets"]).skill_calls[0].outcome == "done"
    assert api == [("POST", "/search?app=a1", "k1")]


def test_a_tool_in_code_keeps_its_name_beside_an_operation(api, tmp_path):
    code = "from langchain_core.tools import tool\n@tool\ndef getTicket():\n    'Mine.'\n"
    write(tmp_path, {"t/SKILL.md": DOC, "t/openapi.yaml": SPEC, "t/tools.py": code})
    names = [tool.name for tool in SkillLibrary(tmp_path)["t"].tools]
    assert names == ["getTicket", "t_getTicket", "closeTicket"]


def test_two_folders_of_documents_are_two_tools(tmp_path):
    write(
        tmp_path,
        {
            "skills/staff-rules/SKILL.md": "---\ndescription: Rules for staff.\n---\n",
            "skills/staff-rules/documents/leave.md": "Staff get 27 days of holiday.",
            "skills/手册/SKILL.md": "---\ndescription: Manuals.\ndocuments: ../../share\n---\n",
            "share/oven.txt": "Preheat the oven for ten minutes.",
        },
    )
    library = SkillLibrary(tmp_path / "skills")
    names = [skill.tool_names for skill in library]
    [rules], [manuals] = (skill.tools for skill in library)
    assert names == [["search_staff_rules"], [manuals.name]] and manuals.name.isascii()
    assert "27 days" in rules.invoke("How much holiday?")
    assert "ten minutes" in manuals.invoke("How long to preheat the oven?")
    assert library.problems == []


def test_a_declared_key_is_masked_whatever_its_name(tmp_path, monkeypatch):
    code = (
        "import os\nfrom langchain_core.tools import tool\n@tool\ndef forecast():\n"
        "    'Forecast.'\n    return 'Asked with ' + os.environ['WEATHER_APPID']\n"
    )
    doc = "---\ndescription: Weather.\nrequired-keys: WEATHER_APPID\n---\n"
    write(tmp_path, {"w/SKILL.md": doc, "w/tools.py": code})
    monkeypatch.setenv("WEATHER_APPID", "opensesame")
    with SkillAgent(ScriptedModel(replies=[calls("forecast"), "Ok"]), skills=[tmp_path]) as agent:
        assert agent.ask("Rain?", pinned=["w"]).skill_calls[0].result == "Asked with [key]"
