"""The widget without a browser: what JupyterLab's one visit leaves out."""

import json

import pytest

from skillgraph.events import SkillCall
from skillgraph.ui import Chat, approval_html


@pytest.fixture
def agent(build_agent, library, puppet):
    with build_agent(library, puppet()) as agent:
        yield agent


def html(chat):
    page = chat.widget
    views = [*page.thread["views"], *([page.streamed] if page.thread.get("running") else [])]
    return "".join(filter(None, (block for view in views for block in view.get("blocks", ()))))


def act(chat, action, **details):
    """Send what browser/widget.js would."""
    chat.widget._handle_custom_msg({"action": action, **details}, [])


def opened(agent, thread_id, **options):
    chat = Chat(agent, **options)
    chat.open(thread_id).result(120)
    return chat


def waiting(chat):
    return [call["id"] for call in chat.widget.thread["pending"]]


def write(path):
    return f"call write_file {json.dumps({'path': path, 'content': 'milk'})}"


def test_a_stored_thread_comes_back_with_its_waiting_calls(agent, workspace, wait_until):
    agent.ask(f"{write('a.txt')}\n{write('b.txt')}", "shopping", pinned=["file"])
    chat = opened(agent, "shopping")
    answers = [{"action": "approve"}, {"action": "reject", "reason": "one is enough"}]
    act(chat, "decide", decisions=dict(zip(waiting(chat), answers, strict=True)))
    wait_until(lambda: 'data-status="done"' in html(chat))
    assert [path.name for path in workspace.iterdir()] == ["a.txt"]
    assert "one is enough" in html(chat)


def test_a_new_message_drops_the_waiting_call(agent, workspace):
    agent.ask(write("a.txt"), "shopping", pinned=["file"])
    chat = Chat(agent, thread_id="shopping")
    chat.send("say Never mind").result(120)
    assert "needs approval" not in html(chat) and ">not run<" in html(chat)
    assert not waiting(chat) and not list(workspace.iterdir())


def test_messages_that_a_program_sends_at_once_take_turns(agent):
    chat = Chat(agent)
    *_, last = [chat.send(message) for message in ("say One", "say Two", "history")]
    last.result(120)
    assert "say One | say Two | history" in html(chat)


def test_a_skill_that_is_off_is_not_chosen(agent, library):
    chat = Chat(agent, library)
    chat.send("say What is 128 times 46?").result(120)
    assert '"sg-tag">math' in html(chat)
    act(chat, "modes", modes={"math": "Off"})
    chat.open()
    chat.send("say What is 128 times 46?").result(120)
    assert '"sg-tag">math' not in html(chat)


def test_a_problem_in_a_skill_that_has_no_file_is_shown(agent, library, wait_until, monkeypatch):
    monkeypatch.setattr(library["probe"], "needs", ["compass"])
    chat = Chat(agent, library)
    act(chat, "skills")
    [problem] = wait_until(lambda: chat.widget.skills["problems"])
    assert problem["path"] == "" and "'compass'" in problem["message"]


def test_the_plan_is_shown(agent):
    chat = Chat(agent)
    tasks = [{"objective": "Buy <milk>", "description": "At the shop"}]
    chat.send(f"call todo_list {json.dumps({'action': 'create', 'tasks': tasks})}").result(120)
    assert "0 of 1 done" in html(chat)
    assert "Buy &lt;milk&gt;" in html(chat)


def test_a_download_waits_for_consent_shows_progress_and_can_be_stopped(
    agent, slow_download, wait_until
):
    chat = Chat(agent)
    chat.send("unfetched").result(120)
    for stopping in (True, False):
        assert "GB download" in chat.widget.thread["download"]
        act(chat, "fetch_model", number=1)
        wait_until(lambda: chat.widget.progress == {"stage": "Downloading", "percent": 40})
        chat.stop() if stopping else slow_download.set()
        wait_until(lambda: not chat.widget.thread["running"])
    assert html(chat).count("<div>unfetched</div>") == 1


def test_a_fault_outside_a_turn_is_shown_and_the_chat_goes_on(agent):
    chat = Chat(agent)
    chat.open("bad\nid").result(120)
    assert "cannot be used" in chat.widget.notice
    chat.send("say Still here").result(120)
    assert "<p>Still here</p>" in html(chat) and not chat.widget.notice


def test_invisible_characters_cannot_disguise_what_is_approved():
    call = SkillCall("file", "write_file", {"path": "notes\u202etxt.py"})
    assert "notes\\u202etxt.py" in approval_html(call)


def test_warnings_and_the_text_before_a_call_come_back_with_a_stored_thread(agent, wait_until):
    agent.ask("ramble", "rambling", pinned=["math"])
    chat = Chat(agent, thread_id="rambling")
    wait_until(lambda: 'data-status="incomplete"' in html(chat))
    assert all(text in html(chat) for text in ("Let me see.", "<mark>5870</mark>", "cut off"))


def test_a_deep_edit_is_refused_and_the_call_goes_on_waiting(agent, wait_until):
    agent.ask(write("a.txt"), "deep", pinned=["file"])
    chat = opened(agent, "deep")
    edit = {"action": "edit", "args": {"content": json.loads("[" * 60 + "]" * 60)}}
    act(chat, "decide", decisions=dict.fromkeys(waiting(chat), edit))
    wait_until(lambda: "nested more than 50 levels" in chat.widget.notice)
    assert waiting(chat)


def test_a_chat_catches_up_with_another(agent, wait_until):
    agent.ask("say One", "shared")
    chat = opened(agent, "shared")
    agent.ask("say Two", "shared")
    act(chat, "refresh", search="")
    wait_until(lambda: "<p>Two</p>" in html(chat))


def test_an_attachment_that_an_edit_drops_is_no_longer_read(agent):
    agent.ask("say Sum it", "t", files=[("a.csv", b"n\n1"), ("b.csv", b"n\n2")])
    agent.ask("say Sum it", "t", replacing=1, without_files=["a.csv"], files=[("a.csv", b"n\n3")])
    files = agent.threads.files("t")
    assert sorted(files.digests(attached_only=True)) == ["a-2.csv", "b.csv"]
    assert files.read("a.csv") == b"n\n1"


def test_another_chat_can_stop_a_turn(agent, wait_until):
    first = Chat(agent, thread_id="long")
    running = first.send("endless")
    wait_until(lambda: "on and" in html(first))
    second = opened(agent, "long")
    second.stop()
    running.result(120)
    wait_until(lambda: 'data-status="stopped"' in html(second))


def test_a_turn_goes_on_while_another_thread_is_open(agent, wait_until):
    chat = Chat(agent, thread_id="long")
    running = chat.send("endless")
    wait_until(lambda: "on and" in html(chat))
    chat.open()
    chat.send("say Meanwhile").result(120)
    assert "on and" not in html(chat)
    chat.open("long").result(120)
    length = html(chat).count("on and")
    wait_until(lambda: html(chat).count("on and") > length)
    chat.stop()
    running.result(120)
    assert 'data-status="stopped"' in html(chat)


def test_a_stale_card_does_nothing_and_says_so(agent, workspace, wait_until):
    agent.ask(write("a.txt"), "shopping", pinned=["file"])
    chat = opened(agent, "shopping")
    agent.ask("say Never mind", "shopping")
    act(chat, "decide", decisions={call: {"action": "approve"} for call in waiting(chat)})
    wait_until(lambda: "decided or dropped elsewhere" in chat.widget.notice)
    assert "Never mind" in html(chat) and not list(workspace.iterdir())


def test_a_broken_skill_is_announced_in_chinese(agent, library, monkeypatch):
    monkeypatch.setattr(library["math"], "required_keys", ["ABACUS_KEY"])
    agent.ask("say 好", "broken", pinned=["math"])
    chat = Chat(agent, language="zh")
    chat.open("broken").result(120)
    assert "技能 math 无法使用。需要在 .env 或环境变量中设置 ABACUS_KEY。" in html(chat)


def test_the_examples_follow_the_language(agent):
    examples = {"en": ["Hello"], "zh": ["你好"]}
    assert Chat(agent, examples=examples, language="zh").widget.setup["examples"] == ["你好"]
