import io
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from langchain_core.messages import AIMessage

from skillgraph import SkillgraphError
from skillgraph.cli import main
from skillgraph.connections import AccountError, Connection, Connections, manager
from skillgraph.events import Decision
from skillgraph.memory.base import namespace
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import Toolbox

CALLBACK = "http://127.0.0.1:1/callback"
APPROVE = Decision("approve")
both_connectors = pytest.mark.parametrize("connector", ["openapi", "mcp"])


def ask(agent, user, *tools, thread=None):
    agent.script[:] = map(calls, tools)
    return agent.ask("My tickets?", thread, user=user, pinned=["desk"])


def tickets(turn):
    return json.loads(turn.skill_calls[-1].result)


def of(user):
    return {"tickets": [f"{user}'s printer"], "asked_with": "[key]"}


def revoke_all(desk):
    desk.provider.access_tokens.clear()
    desk.provider.refresh_tokens.clear()


@both_connectors
@pytest.mark.parametrize("kind", ["oauth", "key"])
def test_two_users_each_list_their_own_tickets(
    desk, write_skill, make_agent, connect, tmp_path, connector, kind
):
    write_skill(connector, kind)
    agent, other_worker = make_agent(), make_agent()
    first = ["connect_desk"] if connector == "mcp" else []
    for user in ("ana", "ben"):
        turn = ask(agent, user, *first, "list_tickets", thread="t")
        assert (turn.status, [call.account for call in turn.pending]) == ("waiting", ["desk"])
        assert agent.threads.read("t", user)[-1].pending[0].account == "desk"
        assert agent.connections.list(user) == [Connection("desk", kind, False)]
        connect(agent, user)
        other_worker.script[:] = agent.script
        turn = other_worker.resume("t", APPROVE, user=user)
        assert (turn.status, tickets(turn)) == ("done", of(user))
    for user in ("ana", "ben", "ana"):
        assert tickets(ask(agent, user, "list_tickets")) == of(user)

    saved = b"".join(file.read_bytes() for file in tmp_path.glob("memory.db*") if file.is_file())
    assert b"printer" in saved
    seen = repr([agent.requests, other_worker.requests])
    assert not [secret for secret in desk.owners if secret in seen or secret.encode() in saved]

    agent.connections.disconnect("ana", "desk")
    assert ask(other_worker, "ana", *first, "list_tickets").pending[0].account == "desk"
    assert tickets(ask(other_worker, "ben", "list_tickets")) == of("ben")


def test_tools_that_arrive_in_mid_turn_are_known_as_their_skills(write_skill, make_agent, connect):
    write_skill("mcp", "key")
    ask(agent := make_agent(), "ana", "connect_desk", "list_tickets", "close_ticket", thread="t")
    connect(agent, "ana")
    turn = agent.resume("t", APPROVE, user="ana")
    assert [call.skill for call in (*turn.skill_calls, *turn.pending)] == ["desk"] * 4


@pytest.mark.parametrize("name", ["close_ticket", "close_tikcet"])
def test_needs_approval_may_name_a_tool_that_a_user_lacks(
    desk, write_skill, make_agent, connect, name
):
    entry = {"url": f"{desk.url}/mcp", "needs_approval": {name: True, "*": False}}
    (write_skill("mcp", "key") / "mcp.json").write_text(json.dumps({"mcpServers": {"a": entry}}))
    agent = make_agent()
    connect(agent, "ana")
    connect(agent, "ben")
    assert tickets(ask(agent, "ben", "list_tickets")) == of("ben")
    assert (ask(agent, "ana", "close_ticket").status, desk.closed) == ("waiting", [])


def test_a_disconnected_users_session_ends(write_skill, make_agent, connect):
    write_skill("mcp", "key")
    connect(agent := make_agent(), "ana")
    assert "list_tickets" in ask(agent, "ana").skills[0].tools
    agent.connections.disconnect("ana", "desk")
    assert ask(agent, "ana").skills[0].tools == ("connect_desk",)


def test_an_edit_at_the_pause_for_an_account_is_checked(write_skill, make_agent):
    file = write_skill("openapi", "key") / "openapi.json"
    spec = json.loads(file.read_text())
    page = {"name": "page", "in": "query", "schema": {"type": "integer"}}
    spec["paths"]["/tickets"]["parameters"] = [page]
    file.write_text(json.dumps(spec))
    ask(agent := make_agent(), "ana", "list_tickets", thread="t")
    with pytest.raises(SkillgraphError, match="do not suit list_tickets"):
        agent.resume("t", Decision("edit", args={"page": "two"}), user="ana")


def test_a_credential_does_not_follow_an_operation_to_a_new_server(
    desk, write_skill, make_agent, connect
):
    file = write_skill("openapi", "key") / "openapi.json"
    connect(make_agent(), "ana")
    spec = json.loads(file.read_text())
    spec["paths"]["/tickets"]["delete"]["servers"] = [{"url": f"{desk.url}/elsewhere"}]
    file.write_text(json.dumps(spec))
    assert not make_agent().connections.list("ana")[0].connected


def test_a_key_in_a_servers_address_is_not_logged(desk):
    program = (
        "import logging, sys; logging.basicConfig(level=logging.INFO)\n"
        "from skillgraph.tools.mcp import McpServer\n"
        "server = McpServer('a', url=sys.argv[1], headers={'Authorization': sys.argv[2]})\n"
        "print(len(server.tools()))"
    )
    key = desk.issue_key("ben")
    command = [sys.executable, "-c", program, f"{desk.url}/mcp?key={key}", f"Bearer {key}"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "1" and key not in done.stderr


def test_each_user_sees_only_the_tools_that_the_server_offers_them(
    write_skill, make_agent, connect
):
    write_skill("mcp", "oauth")
    agent, shown = make_agent(), {}
    connect(agent, "ana")
    connect(agent, "ben")
    for user in ("ana", "ben", "cy"):
        assert ask(agent, user).skills[0].tools == tuple(agent.requests[-1].tools[1:])
        shown[user] = agent.requests[-1].tools[1:], "Be exact." in repr(agent.requests[-1])
    assert shown == {
        "ana": (["connect_desk", "list_tickets", "close_ticket"], True),
        "ben": (["connect_desk", "list_tickets"], True),
        "cy": (["connect_desk"], False),
    }


@both_connectors
def test_a_refused_token_is_refreshed_and_a_revoked_one_pauses(
    desk, write_skill, make_agent, connect, connector
):
    write_skill(connector, "oauth")
    connect(agent := make_agent(), "ana")
    ask(agent, "ana", "list_tickets")
    desk.provider.access_tokens.clear()
    assert tickets(ask(agent, "ana", "list_tickets")) == of("ana")
    assert desk.refreshes == ["ana"]

    assert ask(agent, "ana", "close_ticket", thread="t").pending[0].account == ""
    revoke_all(desk)
    assert agent.resume("t", APPROVE, user="ana").pending[0].account == "desk"
    assert not agent.connections.list("ana")[0].connected
    connect(agent, "ana")
    assert agent.resume("t", APPROVE, user="ana").status == "done"
    assert desk.closed == ["ana"]


def test_an_mcp_server_can_be_given_a_registered_client(desk, write_skill, make_agent, connect):
    write_skill("mcp", "\n  client-id: basic\n  client-secret: ${DESK_LOGIN}")
    connect(agent := make_agent(), "ana")
    desk.provider.access_tokens.clear()
    assert tickets(ask(agent, "ana", "list_tickets")) == of("ana")


def test_workers_refresh_an_expired_token_once(
    desk, database, write_skill, make_agent, connect, monkeypatch
):
    from fastmcp.server.auth.providers import in_memory

    write_skill("openapi", "oauth")
    workers = [make_agent(database) for _ in range(3)]
    with monkeypatch.context() as patch:
        patch.setattr(in_memory, "DEFAULT_ACCESS_TOKEN_EXPIRY_SECONDS", 1)
        connect(workers[0], "ana")
    account, together = workers[0].skills["desk"].account, threading.Barrier(6)

    def credential(worker):
        together.wait()
        return worker.connections.credential("ana", account)

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(credential, workers * 2))) == 1
    assert desk.refreshes == ["ana"]
    assert tickets(ask(workers[2], "ana", "list_tickets")) == of("ana")


def test_a_rejection_holds_although_the_account_is_now_connected(
    desk, write_skill, make_agent, connect
):
    write_skill("openapi", "key")
    ask(agent := make_agent(), "ana", "close_ticket", thread="t")
    assert agent.resume("t", APPROVE, user="ana").pending[0].account == "desk"
    connect(agent, "ana")
    [call] = agent.resume("t", Decision("reject"), user="ana").skill_calls
    assert (call.outcome, desk.closed) == ("rejected", [])


def test_parallel_calls_pause_together_and_do_not_pause_twice(write_skill, make_agent):
    write_skill("openapi", "key")
    agent = make_agent()
    agent.script[:] = [
        AIMessage("", tool_calls=[{"name": "list_tickets", "args": {}, "id": n} for n in "ab"])
    ]
    assert len(agent.ask("Twice", "t", pinned=["desk"]).pending) == 2
    turn = agent.resume("t", APPROVE)
    assert [(c.outcome, "not connected" in c.result) for c in turn.skill_calls] == [
        ("not-run", True)
    ] * 2


def test_a_program_pauses_for_the_account_too(write_skill, make_agent, connect):
    write_skill("openapi", "key")
    agent = make_agent(toolbox=Toolbox(code=True))
    agent.script[:] = [calls("run_code", code="print(list_tickets())")]
    assert agent.ask("Run it", "t", user="ana", pinned=["desk"]).pending[0].account == "desk"
    connect(agent, "ana")
    assert "ana's printer" in agent.resume("t", APPROVE, user="ana").skill_calls[0].result


def test_a_sign_in_is_finished_once_in_time_by_the_user_who_began_it(
    desk, write_skill, make_agent, monkeypatch
):
    write_skill("openapi", "oauth")
    connections, other_worker = make_agent().connections, make_agent().connections

    def callback(user):
        address = connections.begin_sign_in(user, "desk", CALLBACK)
        assert "code_challenge_method=S256" in address and "secret" not in address
        return desk.sign_in(user, address)

    anas, bens = callback("ana"), callback("ben")
    with pytest.raises(AccountError, match="not begun by this user"):
        connections.finish_sign_in("ben", anas)
    other_worker.finish_sign_in("ana", anas)
    with pytest.raises(AccountError, match="Begin again"):
        connections.finish_sign_in("ana", anas)
    with pytest.raises(AccountError, match="access_denied"):
        connections.finish_sign_in("ben", bens.replace("code=", "error=access_denied&x="))
    monkeypatch.setattr(manager, "SIGN_IN_SECONDS", -1)
    with pytest.raises(AccountError, match="expired"):
        connections.finish_sign_in("ben", callback("ben"))
    assert [connections.list(user)[0].connected for user in ("ana", "ben")] == [True, False]


def test_a_credential_serves_only_its_user_its_service_and_its_encryption_key(
    desk, write_skill, make_agent, connect, monkeypatch, scratch_home
):
    write_skill("openapi", "key")
    connect(agent := make_agent(), "ana")
    assert sys.platform == "win32" or not (scratch_home / "encryption.key").stat().st_mode & 0o77
    store = agent.memory.store
    anas = store.get(namespace("connections", "ana"), "desk")
    store.put(namespace("connections", "ben"), "desk", anas.value)
    assert not agent.connections.list("ben")[0].connected
    write_skill("openapi", "key", url=f"{desk.url}/elsewhere")
    assert not make_agent().connections.list("ana")[0].connected
    write_skill("openapi", "key")
    assert make_agent().connections.list("ana")[0].connected
    monkeypatch.setenv("SKILLGRAPH_ENCRYPTION_KEY", "another" * 5)
    assert not make_agent().connections.list("ana")[0].connected
    monkeypatch.setenv("SKILLGRAPH_ENCRYPTION_KEY", "short")
    with pytest.raises(AccountError, match="at least 32"):
        make_agent().connections.list("ana")


def test_a_local_server_gets_a_process_for_each_user(write_skill, make_agent):
    script = str(Path(__file__).parents[1] / "tools/mcp_wire_server.py")
    tool = {
        "name": "echo",
        "inputSchema": {"type": "object"},
        "annotations": {"readOnlyHint": True},
    }
    env = {"INSTRUCTIONS": "Started with ${SKILLGRAPH_USER_KEY}"}
    entry = {"command": "python", "args": [script, json.dumps([tool])], "env": env}
    (write_skill("mcp", "key") / "mcp.json").write_text(json.dumps({"mcpServers": {"a": entry}}))
    agent = make_agent()
    for user in ("ana", "ben"):
        agent.connections.set_key(user, "desk", f"{user}-open-sesame")
    ana, ben, again = (tickets(ask(agent, user, "echo"))["pid"] for user in ("ana", "ben", "ana"))
    assert ana == again != ben
    assert "Started with [key]" in repr(agent.requests) and "sesame" not in repr(agent.requests)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("yes", "must be `key`, `oauth`"),
        ("{client: a}", "client-id"),
        ("\n  client-id: ${NOT_SET}", "needs NOT_SET"),
        ("key\napi-key: DESK_LOGIN", "no `api-key`"),
    ],
)
def test_a_faulty_declaration_never_falls_back_on_a_shared_key(write_skill, field, cause):
    skill = SkillLibrary(write_skill("openapi", field).parent)["desk"]
    assert skill.tools == [] and cause in skill.unavailable()


def test_a_deleted_user_leaves_no_credential_even_of_a_removed_skill(
    write_skill, make_agent, connect
):
    write_skill("openapi", "key")
    agent = make_agent()
    connect(agent, "an")
    connect(agent, "ana")
    Connections(agent.memory).disconnect_all("an")
    assert [agent.connections.list(user)[0].connected for user in ("an", "ana")] == [False, True]


def test_bad_input_names_the_cause(write_skill, make_agent):
    write_skill("openapi", "key")
    connections = make_agent().connections
    for key in (" ", "two\nlines"):
        with pytest.raises(AccountError, match="one line"):
            connections.set_key("ana", "desk", key)
    with pytest.raises(AccountError, match="Those that do: desk"):
        connections.set_key("ana", "dsek", "key")
    with pytest.raises(AccountError, match="connected with a key"):
        connections.begin_sign_in("ana", "desk", CALLBACK)


def test_the_terminal_says_which_account_a_turn_waits_for(desk, write_skill, monkeypatch, capsys):
    skills = ["--skills", str(write_skill("openapi", "key").parent)]
    replies = [calls("load_skill", name="desk"), calls("list_tickets"), lambda m: m[-1].text]
    model = ScriptedModel(replies=replies)
    monkeypatch.setattr("skillgraph.chat_model", lambda: model)
    monkeypatch.setenv("SKILLGRAPH_SELECTOR", "local")
    command = ["ask", "--thread", "t", "--yes", *skills]
    assert main([*command, "My tickets?"]) == 3
    assert "skillgraph connect desk" in capsys.readouterr().err
    monkeypatch.setattr("sys.stdin", io.StringIO(desk.issue_key("ana")))
    assert main(["connect", "desk", *skills]) == main(command) == 0
    assert "ana's printer" in capsys.readouterr().out


def test_the_terminal_signs_in_and_disconnecting_revokes(desk, write_skill, monkeypatch, capsys):
    command = ["connect", "desk", "--skills", str(write_skill("mcp", "oauth").parent), "--port=0"]

    def browse(address):
        threading.Thread(target=httpx.get, args=[desk.sign_in("ana", address)]).start()

    revoke_all(desk)
    monkeypatch.setattr("webbrowser.open", browse)
    assert main(command) == 0 and desk.provider.refresh_tokens
    assert main([*command, "--disconnect"]) == 0 and not desk.provider.refresh_tokens
    write_skill("mcp", "key")
    monkeypatch.setattr("sys.stdin", io.StringIO("open-sesame\n"))
    assert main(command) == 0
    assert capsys.readouterr().out.splitlines() == [
        "desk (oauth): connected",
        "desk (oauth): not connected",
        "desk (key): connected",
    ]
