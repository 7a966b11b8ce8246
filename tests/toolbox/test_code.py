import asyncio
import threading
from typing import Literal

import pytest
from langchain.agents.middleware import wrap_tool_call
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import StructuredTool, tool
from langgraph.types import Command
from pydantic import BaseModel

from skillgraph.testing import calls
from skillgraph.toolbox import CodeMiddleware, Limits, Toolbox, flagged
from skillgraph.toolbox.code.signatures import signature


class Weather(BaseModel):
    celsius: float
    sky: Literal["sun", "rain"]


@tool
def weather(city: str, days: int = 0) -> Weather:
    """The weather in a city."""
    return Weather(celsius={"Oslo": 4, "Rome": 19, "Lima": 23}[city] + days, sky="sun")


@pytest.fixture
def run(chat):
    def run(code, *tools, **limits):
        box = Toolbox(tools or [weather], code=CodeMiddleware(limits=Limits(**limits)))
        return chat(box, calls("run_code", code=code), "Done.").send("Go").result

    return run


def counter(**flags):
    made = []

    @tool
    def count(label: str) -> int:
        """Count."""
        made.append(label)
        return len(made)

    return flagged(count, **flags), made


def test_signatures_come_from_both_schemas():
    assert signature(weather) == (
        "def weather(city: str, days: int = 0) -> "
        """{"celsius": float, "sky": Literal['sun', 'rain']}:\n"""
        '    """The weather in a city."""'
    )


def test_one_program_makes_many_calls(chat):
    code = "print(max(['Oslo', 'Lima', 'Rome'], key=lambda city: weather(city)['celsius']))"
    thread = chat(Toolbox([weather], code=True), calls("run_code", code=code), "Lima").send(
        "Which?"
    )
    assert thread.result == "Lima"
    assert [call["args"]["city"] for call in thread.results[0].artifact["calls"]] == [
        "Oslo",
        "Lima",
        "Rome",
    ]
    assert "def weather(city: str" in thread.model.requests[0].messages[0].text


def test_helpers_behave_like_the_builtins(run):
    code = """[sorted('abcd', key=lambda c: c in 'ac', reverse=True), min(3, -4, key=abs),
        max(1, 2),        max([], key=abs, default=0), [w['sky'] for w in map(weather, ['Oslo'])],
        list(filter(None, [0, 1]))]"""
    assert run(code) == '[["a", "c", "b", "d"], 3, 2, 0, ["sun"], [1]]'


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            "x = 1\nweather(7)",
            "Line 2: weather(7)\nTypeError: city: Input should be a valid string",
        ),
        ("weather(town='Oslo')", "no argument town. The signature is weather(city: str"),
        ("weather('Oslo', 1, 2)", "Too many arguments"),
        ("weather('Oslo', city='Rome')", "given twice"),
        ("weather('Oslo').celsius", 'result["key"]'),
        ("wether('Oslo')", "The functions are: weather."),
        ("weather('Mars')", "weather failed: KeyError: 'Mars'"),
        ("x = 1\nmax(['Mars'], key=weather)", "Line 2: max("),
        ("def weather(city): return 5\nweather('Oslo')", "weather exists already"),
        ("['Oslo'].sort(key=weather)", "for loop or a comprehension"),
    ],
)
def test_mistakes_go_back_with_the_line_and_a_hint(sync_chat, code, expected):
    thread = sync_chat(Toolbox([weather], code=True), calls("run_code", code=code), "").send("Go")
    assert expected in thread.result
    assert thread.results[0].status == "error"


def test_a_program_can_catch_a_tools_failure(run):
    assert run("try: weather('Mars')\nexcept Exception: print('unknown')") == "unknown"


def test_results_keep_their_types(run):
    @tool
    def echo(kind: str):
        """No annotation."""
        return {"digits": "12", "number": 12, "words": ["a"], "empty": [], "none": None}[kind]

    code = "[echo(kind) for kind in ['digits', 'number', 'words', 'empty', 'none']]"
    assert run(code, echo) == '["12", 12, ["a"], [], null]'


def test_output_is_validated(run):
    wrong = flagged(weather, output_schema=list[str])
    assert "weather returned what its schema forbids" in run("weather('Oslo')", wrong)


def test_a_json_schema_tool_with_names_that_python_forbids(run):
    route = StructuredTool.from_function(
        lambda **given: f'[sample data] {{"km": {len(given["from"])}}}',
        name="find-route",
        description="A route.",
        args_schema={"type": "object", "properties": {"from": {"type": "string"}}},
    )
    route = flagged(route, output_schema={"type": "object", "required": ["km"]})
    assert run("find_route(from_='Oslo')['km']", route) == "[sample data] 4"
    assert "is not of type 'string'" in run("find_route(4)", route)


def test_a_tool_named_like_a_builtin_is_still_reachable(run):
    assert run("sum_('Oslo')['sky']", weather.model_copy(update={"name": "sum"})) == "sun"


def test_injected_arguments_reach_the_tool_and_a_program_cannot_set_them(run):
    @tool
    def question(runtime: ToolRuntime) -> str:
        """The question."""
        return runtime.state["messages"][0].text

    assert run("question()", question) == "Go"
    assert "no argument runtime" in run("question(runtime=1)", question)


def test_a_tool_that_updates_the_state_is_not_offered(run):
    @tool
    def jump() -> Command:
        """Jump."""

    assert "NameError" in run("jump()", jump)


@pytest.mark.parametrize(("read_only", "expected"), [(True, "[1, 1, 2]"), (False, "[1, 2, 3]")])
def test_only_read_only_calls_are_cached(run, read_only, expected):
    count, made = counter(read_only=read_only)
    assert run("[count('a'), count(label='a'), count('b')]", count) == expected
    before = len(made)
    run("count('a')", count)
    assert len(made) == before + 1


def test_a_change_empties_the_cache(run):
    count, _ = counter(read_only=True)
    assert run("a = count('a')\nweather('Oslo')\n[a, count('a')]", count, weather) == "[1, 2]"


def test_gathered_calls_overlap(run):
    both_here = threading.Barrier(2, timeout=60)

    @tool
    def meet(name: str) -> str:
        """Returns only once another call has arrived."""
        both_here.wait()
        return name

    code = (
        "import asyncio\nsky = weather('Oslo')['sky']\nawait asyncio.gather(meet(sky), meet('b'))"
    )
    assert run(code, meet, weather) == '["sun", "b"]'


def test_tool_calls_are_capped_and_the_effects_are_listed(run):
    count, made = counter()
    result = run(
        "while True:\n    try: count('a')\n    except Exception: pass", count, tool_calls=3
    )
    assert "may make 3 tool calls" in result
    assert 'do not repeat their effects: count {"label": "a"}' in result
    assert len(made) == 3


def test_a_tool_that_hangs_is_given_up(chat):
    release = threading.Event()
    hang = StructuredTool.from_function(
        lambda: release.wait(), coroutine=lambda: asyncio.sleep(999), name="hang", description="."
    )
    box = Toolbox([hang], code=CodeMiddleware(limits=Limits(tool_seconds=0.1)))
    try:
        thread = chat(box, calls("run_code", code="hang()"), "").send("Go")
    finally:
        release.set()
    assert "hang gave no answer in 0.1 s" in thread.result


def test_cancelling_the_turn_stops_the_program(sync_chat):
    made = []

    async def scenario():
        started = asyncio.Event()

        @tool
        async def slow() -> None:
            """Wait."""
            made.append("slow")
            started.set()
            await asyncio.sleep(999)

        code = "for _ in range(3):\n    try: slow()\n    except Exception: pass"
        agent = sync_chat(Toolbox([slow], code=True), calls("run_code", code=code)).agent
        others = set(threading.enumerate())
        turn = asyncio.create_task(
            agent.ainvoke({"messages": ["Go"]}, {"configurable": {"thread_id": "1"}})
        )
        await started.wait()
        turn.cancel()
        await asyncio.wait([turn])
        for thread in set(threading.enumerate()) - others:
            if thread.daemon:
                await asyncio.to_thread(thread.join, 60)
                assert not thread.is_alive()

    asyncio.run(scenario())
    assert made == ["slow"]


def test_later_middleware_sees_a_programs_calls(sync_chat):
    @wrap_tool_call
    def forbid(request, handler):
        return ToolMessage("Not today.", tool_call_id=request.tool_call["id"], status="error")

    replies = calls("run_code", code="weather('Oslo')"), ""
    thread = sync_chat(Toolbox([weather], code=True), *replies, after=[forbid]).send("Go")
    assert "weather failed: Not today." in thread.result


def test_a_fenced_program_runs_and_is_shown_back_as_it_was_written(chat):
    program = "```python\nprint(weather('Oslo')['celsius'])\n```"
    box = Toolbox([flagged(weather, native=False)], code=CodeMiddleware("fenced"))
    thread = chat(box, f"{program}\nOutput: 99", f"I ran\n{program}\nIt is 4.").send("Oslo?")
    assert [result.text for result in thread.results] == ["4.0"]
    assert thread.state["messages"][-1].text.endswith("It is 4.")
    assert thread.model.requests[1].tools == []
    assert thread.model.requests[1].messages[2:] == [
        AIMessage(program),
        HumanMessage("Output:\n4.0"),
    ]


def test_a_fence_is_only_text_for_a_model_that_uses_the_argument(chat):
    assert chat(Toolbox([weather], code=True), "```python\n1\n```").send("Show me").results == []


def test_run_code_is_refused_when_code_is_off_or_the_program_is_missing(chat):
    assert "not available" in chat(Toolbox(), calls("run_code", code="1"), "").send("Go").result
    assert "one argument" in chat(Toolbox(code=True), calls("run_code"), "").send("Go").result
