import pytest
from langchain_core.messages import AIMessage

from skillgraph.testing import calls
from skillgraph.toolbox import Toolbox

TASKS = [{"objective": name, "description": f"About {name}"} for name in ["one", "two", "three"]]
CREATE = calls("todo_list", action="create", tasks=TASKS)
DONE = calls("todo_list", action="mark_done")


def done(thread):
    return [task["done"] for task in thread.state["todo_list"]]


def test_the_current_task_is_injected_and_marking_it_done_advances(chat):
    second = calls("todo_list", action="mark_done", index=2)
    thread = chat(Toolbox(todo=True), CREATE, second, DONE, DONE, "Finished").send("Go")
    assert [request.messages[-1].text.split("\n")[0] for request in thread.model.requests] == [
        "Go",
        "Current task, 1 of 3: one (About one)",
        "Current task, 1 of 3: one (About one)",
        "Current task, 3 of 3: three (About three)",
        "Every task is done. Answer the user.",
    ]
    assert "Keep to this task" in thread.model.requests[1].messages[-1].text
    assert not any("Keep to" in message.text for message in thread.state["messages"])
    assert done(thread) == [True, True, True]


def test_the_list_belongs_to_its_thread(chat):
    ask = calls("todo_list", action="get_current")
    thread = chat(Toolbox(todo=True), CREATE, "", ask, "", ask, "").send("Plan")
    assert thread.send("Where were we?").result.startswith("Current task, 1 of 3")
    assert "The list is empty" in thread.send("And here?", thread="two").result


def test_calls_in_one_reply_apply_in_order(chat):
    bad = calls("todo_list", action="mark_done", index=9)
    together = AIMessage("", tool_calls=[{**c.tool_calls[0]} for c in (CREATE, DONE, bad, DONE)])
    assert done(chat(Toolbox(todo=True), together, "").send("Go")) == [True, True, False]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"action": "mark_done", "index": 4}, "no task 4. Use an index of: 1. one; 2. two"),
        ({"action": "mark_done", "index": 0}, "no task 0"),
        ({"action": "mark_done", "index": -1}, "no task -1"),
        ({"action": "create", "tasks": []}, "got 0 tasks"),
        ({"action": "create", "tasks": TASKS * 11}, "got 33 tasks. Give 1 to 30"),
        ({"action": "create", "tasks": [{"objective": " "}]}, "Task 1 has no objective"),
        ({"action": "delete"}, "'create', 'mark_done' or 'get_current'"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(sync_chat, arguments, expected):
    thread = sync_chat(Toolbox(todo=True), CREATE, calls("todo_list", **arguments), "").send("Go")
    assert expected in thread.result
    assert thread.results[-1].status == "error"
    assert done(thread) == [False, False, False]
