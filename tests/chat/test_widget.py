"""The widget without a browser: what JupyterLab's one visit leaves out."""

import json

import ipywidgets as widgets
import pytest

from skillgraph.events import SkillCall
from skillgraph.ui import Chat, approval_html


@pytest.fixture
def agent(build_agent, library, puppet):
    with build_agent(library, puppet()) as agent:
        yield agent


def visible(widget):
    if "sg-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def html(chat):
    body = visible(chat.widget.children[1])
    return "".join(widget.value for widget in body if isinstance(widget, widgets.HTML))


def find(chat, kind, **traits):
    return [
        widget
        for widget in visible(chat.widget)
        if isinstance(widget, kind) and all(getattr(widget, k) == v for k, v in traits.items())
    ]


@pytest.fixture
def click(wait_until):
    def press(chat, label):
        buttons = wait_until(lambda: find(chat, widgets.Button, description=label, disabled=False))
        buttons[0].click()

    return press


def write(path):
    return f"call write_file {json.dumps({'path': path, 'content': 'milk'})}"


def test_a_stored_thread_comes_back_with_its_waiting_calls(agent, workspace, click, wait_until):
    agent.ask(f"{write('a.txt')}\n{write('b.txt')}", "shopping", pinned=["file"])
    chat = Chat(agent, thread_id="shopping")
    click(chat, "Approve")
    wait_until(lambda: len(find(chat, widgets.Button, description="Reject", disabled=True)) == 1)
    find(chat, widgets.Text, placeholder="Reason, if you reject")[1].value = "one is enough"
    click(chat, "Reject")
    wait_until(lambda: 'data-status="done"' in html(chat))
    assert [path.name for path in workspace.iterdir()] == ["a.txt"]
    assert "one is enough" in html(chat)


def test_a_new_message_drops_the_waiting_call(agent, workspace, wait_until):
    agent.ask(write("a.txt"), "shopping", pinned=["file"])
    chat = Chat(agent, thread_id="shopping")
    chat.send("say Never mind").result(120)
    assert "needs approval" not in html(chat) and ">not run<" in html(chat)
    assert not find(chat, widgets.Button, description="Approve")
    assert not list(workspace.iterdir())


def test_a_skill_that_is_off_is_not_chosen(agent, library, click, wait_until):
    chat = Chat(agent, library)
    chat.send("say What is 128 times 46?").result(120)
    assert '"sg-tag">math' in html(chat)
    click(chat, "Skills")
    modes = wait_until(lambda: find(chat, widgets.ToggleButtons))
    modes[library.names.index("math")].value = "Off"
    chat.open()
    chat.send("say What is 128 times 46?").result(120)
    assert '"sg-tag">math' not in html(chat)
    assert "<script>" not in html(chat) and "&lt;script&gt;" in html(chat)  # the rogue doc


def test_a_problem_in_a_skill_that_has_no_file_is_shown(
    agent, library, click, wait_until, monkeypatch
):
    monkeypatch.setattr(library["probe"], "needs", ["compass"])
    chat = Chat(agent, library)
    click(chat, "Skills")
    wait_until(lambda: "compass" in html(chat))
    assert 'role="alert">It needs the skill' in html(chat)


def test_the_plan_is_shown(agent):
    chat = Chat(agent)
    tasks = [{"objective": "Buy <milk>", "description": "At the shop"}]
    chat.send(f"call todo_list {json.dumps({'action': 'create', 'tasks': tasks})}").result(120)
    assert "0 of 1 done" in html(chat)
    assert "Buy &lt;milk&gt;" in html(chat)


def test_a_download_waits_for_consent_shows_progress_and_can_be_stopped(
    agent, slow_download, click, wait_until
):
    chat = Chat(agent)
    chat.send("unfetched").result(120)
    assert "GB download" in html(chat)
    for stopping in (True, False):
        click(chat, "Download the model")
        wait_until(lambda: "Downloading: 40%" in html(chat))
        chat.stop() if stopping else slow_download.set()
        wait_until(lambda: "GB download" in html(chat))  # the puppet is never satisfied
    assert html(chat).count("<div>unfetched</div>") == 1


def test_a_fault_outside_a_turn_is_shown_and_the_chat_goes_on(agent):
    chat = Chat(agent)
    chat.open("bad\nid").result(120)
    assert "cannot be used" in html(chat)
    chat.send("say Still here").result(120)
    assert "<p>Still here</p>" in html(chat)
    assert "cannot be used" not in html(chat)


def test_invisible_characters_cannot_disguise_what_is_approved():
    call = SkillCall("file", "write_file", {"path": "notes\u202etxt.py"})
    assert "notes\\u202etxt.py" in approval_html(call)


def test_warnings_and_the_text_before_a_call_come_back_with_a_stored_thread(agent, wait_until):
    agent.ask("ramble", "rambling", pinned=["math"])
    chat = Chat(agent, thread_id="rambling")
    wait_until(lambda: 'data-status="incomplete"' in html(chat))
    assert all(text in html(chat) for text in ("Let me see.", "<mark>5870</mark>", "cut off"))


def test_a_deep_edit_is_refused_on_its_card(agent, click, wait_until):
    agent.ask('call write_file {"path": "a.txt", "content": [1]}', "deep", pinned=["file"])
    chat = Chat(agent, thread_id="deep")
    click(chat, "Edit")
    wait_until(lambda: find(chat, widgets.Textarea, value="[1]"))[0].value = "[" * 5000 + "]" * 5000
    click(chat, "Approve")
    wait_until(lambda: "content is nested more than 50 levels" in html(chat))
    assert agent.threads.read("deep")[0].status == "waiting"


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


def test_a_stale_card_does_nothing_and_says_so(agent, workspace, click, wait_until):
    agent.ask(write("a.txt"), "shopping", pinned=["file"])
    chat = Chat(agent, thread_id="shopping")
    wait_until(lambda: find(chat, widgets.Button, description="Approve"))
    agent.ask("say Never mind", "shopping")
    click(chat, "Approve")
    wait_until(lambda: "decided or dropped elsewhere" in html(chat))
    assert "Never mind" in html(chat) and not list(workspace.iterdir())


def test_a_broken_skill_is_announced_in_chinese(agent, library, monkeypatch):
    monkeypatch.setattr(library["math"], "required_keys", ["ABACUS_KEY"])
    agent.ask("say 好", "broken", pinned=["math"])
    chat = Chat(agent, language="zh")
    chat.open("broken").result(120)
    assert "技能 math 无法使用。需要在 .env 或环境变量中设置 ABACUS_KEY。" in html(chat)
    assert find(chat, widgets.Button, description="新建")
