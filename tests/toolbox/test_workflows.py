import json
import threading

import pytest
from langchain_core.tools import ToolException, tool
from langgraph.store.memory import InMemoryStore

from skillgraph.cli import main
from skillgraph.memory import open_memory
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import (
    Toolbox,
    ToolboxError,
    Workflow,
    WorkflowMiddleware,
    Workflows,
    export_skill,
)


@tool
def stock(item: str) -> int:
    """How many are in stock."""
    if item == "bad":
        raise ToolException("Unknown item.")
    return 3


stock.handle_tool_error = True

REQUEST = "Check kettle stock"
TURN = calls("stock", item="bad"), calls("stock", item="K1"), "Three."
REUSABLE = calls("Classification", reusable=True)
WORKED = calls("Extraction", objective="Check stock", succeeded=True)
GUIDE = calls("Guide", steps=["1. Call stock"], tips=["Use codes"], specifics=[])
KNOWN = Workflow(
    "check-stock", "Check stock", REQUEST, ("Call stock",), ("Use codes",), (), ("stock",)
)


@pytest.fixture
def store(encoder):
    return InMemoryStore(index={"dims": 512, "embed": encoder, "fields": ["text"]})


def learning(*replies, **options):
    learner = ScriptedModel(replies=list(replies))
    return Toolbox([stock], workflows=WorkflowMiddleware(learner, **options), code=True), learner


def test_a_guide_is_learned_and_injected_for_its_user_alone(chat, store):
    box, _ = learning(REUSABLE, WORKED, GUIDE)
    thread = chat(box, *TURN, "", "", "", store=store)
    thread.send(REQUEST, context={"user": "ann@example.org"})
    assert box.wait(60)
    assert Workflows(store, "ann@example.org").all() == [KNOWN]
    thread.send("Check toaster stock", context={"user": "ann@example.org"})
    thread.send("Tell jokes", thread="jokes", context={"user": "ann@example.org"})
    thread.send("Check toaster stock", thread="two", context={"user": "ann"})
    injected = ["Tip: Use codes" in str(r.messages) for r in thread.model.requests[3:]]
    assert injected == [True, False, False]


def test_the_reply_does_not_wait_for_learning(chat, store):
    release = threading.Event()
    box, _ = learning(lambda _: release.wait(60) and REUSABLE, WORKED, GUIDE)
    assert chat(box, *TURN, store=store).send(REQUEST).state["messages"][-1].text == "Three."
    assert not box.wait(0)
    release.set()
    assert box.wait(60)
    assert Workflows(store).all() == [KNOWN]


def test_a_similar_turn_is_merged_and_each_stage_has_its_model(sync_chat, store):
    Workflows(store).save(KNOWN)
    merger = ScriptedModel(replies=[calls("Guide", steps=[], tips=[], specifics=["K is kitchen"])])
    box, _ = learning(
        classify=ScriptedModel(replies=[REUSABLE]),
        extract=ScriptedModel(replies=[WORKED]),
        merge=merger,
    )
    sync_chat(box, *TURN, store=store).send("Check toaster stock")
    box.wait()
    [merged] = Workflows(store).all()
    assert (merged.steps, merged.specifics, merged.successes) == (KNOWN.steps, ("K is kitchen",), 2)
    assert KNOWN.guide in merger.requests[0].messages[0].text


@pytest.mark.parametrize(
    ("steps", "ending", "kept"),
    [
        (["Say so"], "stop", (KNOWN.steps, ("Use codes", "Be brief"))),
        (["Call stock", "Say so"], "stop", (("Call stock", "Say so"), ("Use codes", "Be brief"))),
        (["Call stock", "Say"], "length", (KNOWN.steps, KNOWN.tips)),
        (["Call stock", "Say"], "content_filter", (KNOWN.steps, KNOWN.tips)),
    ],
)
def test_a_merge_loses_nothing_of_the_guide(sync_chat, store, steps, ending, kept):
    Workflows(store).save(KNOWN)
    reply = calls("Guide", steps=steps, tips=["Be brief"], specifics=[])
    reply.response_metadata["finish_reason"] = ending
    box, _ = learning(REUSABLE, WORKED, reply)
    sync_chat(box, *TURN, store=store).send(REQUEST)
    box.wait()
    [merged] = Workflows(store).all()
    assert (merged.steps, merged.tips) == kept


def test_the_agents_model_learns_by_default(sync_chat, store):
    box = Toolbox([stock], workflows=True)
    sync_chat(box, *TURN, REUSABLE, WORKED, GUIDE, store=store).send(REQUEST)
    box.wait()
    assert Workflows(store).all() == [KNOWN]


@pytest.mark.parametrize(
    ("turn", "verdict"),
    [
        (TURN, calls("Extraction", objective="Check stock", succeeded=False)),
        ((TURN[1], TURN[0], "All done!"), WORKED),
        ((*TURN[:2], ""), WORKED),
    ],
    ids=["the model says so", "it ended on an error", "there was no answer"],
)
def test_a_failed_turn_is_never_a_success(sync_chat, store, turn, verdict):
    Workflows(store, "old").save(KNOWN)
    for user in ["new", "old"]:
        box, _ = learning(REUSABLE, verdict, GUIDE)
        sync_chat(box, *turn, store=store).send(REQUEST, context={"user": user})
        box.wait()
    assert Workflows(store, "new").all() == []
    assert [(w.successes, w.failures) for w in Workflows(store, "old").all()] == [(1, 1)]


@pytest.mark.parametrize(
    ("turn", "replies"), [(TURN[1:], []), (TURN, [calls("Classification", reusable=False)])]
)
def test_a_turn_that_is_no_procedure_stops_early(sync_chat, store, turn, replies):
    box, learner = learning(*replies)
    sync_chat(box, *turn, store=store).send(REQUEST)
    box.wait()
    assert (len(learner.requests), Workflows(store).all()) == (len(replies), [])


def test_with_learning_off_guides_are_only_read(sync_chat, store):
    Workflows(store).save(KNOWN)
    box, learner = learning(learn=False)
    thread = sync_chat(box, *TURN, store=store).send(REQUEST)
    box.wait()
    assert KNOWN.guide in thread.model.requests[0].messages[1].text
    assert learner.requests == []


@pytest.mark.parametrize("reply", [OSError("down"), "not the form"])
def test_a_learning_failure_is_only_logged(chat, store, caplog, reply):
    box, _ = learning(reply)
    assert chat(box, *TURN, store=store).send(REQUEST).state["messages"][-1].text == "Three."
    box.wait()
    assert "Nothing was learned" in caplog.text


def test_a_store_that_cannot_search_does_not_break_the_turn(sync_chat, caplog):
    Workflows(store := InMemoryStore()).save(KNOWN)
    assert sync_chat(learning()[0], "Hi", store=store).send(REQUEST).state["messages"][-1].text
    assert "no vector index" in caplog.text


def test_a_guide_deleted_during_a_merge_stays_deleted(sync_chat, store):
    Workflows(store).save(KNOWN)
    box, _ = learning(REUSABLE, WORKED, lambda _: Workflows(store).delete(KNOWN.id) or GUIDE)
    sync_chat(box, *TURN, store=store).send(REQUEST)
    box.wait()
    assert Workflows(store).all() == []


def test_the_tools_work_natively_and_from_code(chat, store):
    Workflows(store).save(KNOWN)
    box, _ = learning(calls("Classification", reusable=False), inject=0)
    program = "get_workflow_guide(find_workflows('check stock', k=1)[0]['id'])"
    replies = [calls("find_workflows", query=query) for query in ["check stock", "jokes"]]
    replies += [calls("get_workflow_guide", id="nope"), calls("run_code", code=program), ""]
    found, nothing, unknown, guide = chat(box, *replies, store=store).send(REQUEST).results
    assert json.loads(found.text) == [{"id": "check-stock", "objective": "Check stock"}]
    assert nothing.content == "[]"
    assert unknown.text == "There is no workflow 'nope'. The ids include: check-stock."
    assert guide.text == KNOWN.guide


def test_format_1_opens_whole_and_a_newer_one_is_refused(store):
    saved = json.loads("""{"format": 1, "id": "a", "objective": "O", "request": "R", "text": "O R",
        "steps": ["s"], "tips": ["t"], "specifics": ["d"], "tools": ["f"],
        "successes": 2, "failures": 1}""")
    store.put(("workflows", "local"), "a", saved)
    assert Workflows(store).get("a") == Workflow(
        "a", "O", "R", ("s",), ("t",), ("d",), ("f",), 2, 1
    )
    store.put(("workflows", "local"), "a", {**saved, "format": 2})
    with pytest.raises(ToolboxError, match="newer Skillgraph"):
        Workflows(store).all()


@pytest.mark.parametrize("objective", ["Check stock", "查库存: #1 --- 'now'"])
def test_an_exported_guide_loads_as_a_skill(tmp_path, objective):
    workflow = Workflow("check-stock", objective, REQUEST, ("Call stock",))
    export_skill(workflow, tmp_path)
    library = SkillLibrary(tmp_path)
    assert not library.problems
    assert library["check-stock"].description == objective
    assert REQUEST in library["check-stock"].doc.use_cases
    with pytest.raises(ToolboxError, match="exists already"):
        export_skill(workflow, tmp_path)


def test_the_command_lists_shows_exports_and_deletes(capsys, tmp_path):
    with open_memory() as memory:
        Workflows(memory.store).save(KNOWN)

    def command(*words):
        status = main(["workflows", *words])
        return status, "".join(capsys.readouterr())

    assert command() == (0, "check-stock  worked 1, failed 0  Check stock\n")
    assert json.loads(command("--json", "--user", "bob")[1]) == {"workflows": []}
    assert command("show", "check-stock") == (0, f"{KNOWN.guide}\n")
    command("export", "check-stock", "--to", str(tmp_path))
    assert "1. Call stock" in (tmp_path / "check-stock" / "SKILL.md").read_text()
    assert command("delete", "check-stock")[0] == 0
    status, text = command("delete", "check-stock")
    assert status != 0
    assert "There is no workflow 'check-stock'" in text
