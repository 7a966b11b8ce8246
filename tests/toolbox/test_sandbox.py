import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.toolbox import Limits, ToolboxError, run_code
from skillgraph.toolbox.code.fences import unfenced
from skillgraph.toolbox.code.sandbox import run_program
from skillgraph.toolbox.code.source import awaited_calls


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("x = 'a' * 10**10", "100 MB"),
        ("x = []\nwhile True: x.append('a' * 10**6 + str(len(x)))", "100 MB"),
        ("def f(n): return f(n + 1)\nf(0)", "200 deep"),
        ("while True: print('again')", "passed 4000 characters"),
        ("'a' * 5000", "passed 4000 characters"),
        ("x = []\nfor _ in range(40): x = [x, x]\nx", "too large"),
        ("10**5000", "too large"),
        ("open('notes.txt')", "no files, network or environment"),
        ("import os\nos.listdir('.')", "no files, network or environment"),
        ("import os\nos.environ", "no files, network or environment"),
        ("import socket", "No module named 'socket'\nHint: Import only json"),
        ("x = 1\ny = (", "Line 2: y = (\nSyntaxError"),
        ("def f():\n    return 1 / 0\nf()", "Line 2: return 1 / 0\nZeroDivisionError"),
        ("x = 1\r\nprint(y)\r\n", "Line 2: print(y)\nNameError"),
        ("#" * 20_001, "20000 at most"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_program_ends_with_a_clear_message_and_the_next_one_runs(code, expected):
    # The sandbox heeds a refused print only when the program ends or runs out of time.
    outcome = run_program(code, Limits(seconds=2 if "again" in code else 60))
    assert expected in outcome.error
    assert len(outcome.output) <= 4000
    assert run_program("print(6 * 7)").output == "42"


@pytest.mark.parametrize(
    "body", ["pass", "time.sleep(9)", "try: sum(range(999))\n    except BaseException: pass"]
)
def test_an_endless_loop_ends_at_the_cap(body):
    outcome = run_program(f"import time\nwhile True:\n    {body}", Limits(seconds=0.2))
    assert "may work for 0.2 s" in outcome.error
    assert run_program("1 + 1").output == "2"


def test_output_before_a_failure_is_kept():
    assert run_program("print('so far')\n1 / 0").output == "so far"


def test_programs_share_nothing():
    run_program("secret = 1")
    assert "NameError" in run_program("secret").error


def test_the_caps_are_settings(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CODE_OUTPUT_CHARS", "5")
    assert "passed 5 characters" in run_program("print('123456')").error


@pytest.mark.parametrize("value", [0, -1, None, float("inf"), "5"])
def test_a_cap_cannot_be_switched_off(value):
    with pytest.raises(ToolboxError, match="seconds"):
        Limits(seconds=value)


def test_run_code_works_without_the_middleware():
    assert run_code.invoke({"code": "```python\nprint({1, 2} | {3})\n```"}) == "{1, 2, 3}"
    assert "printed nothing" in run_code.invoke({"code": "x = 1"})


PIECES = [
    "await ",
    "f(",
    ")",
    "é",
    "\n",
    "\r",
    "\0",
    "\ud800",
    "'",
    "```python\n",
    "```",
    "x=",
    "1",
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_an_outcome(text):
    outcome = run_program(unfenced(text))
    assert outcome.error is None or "Hint: " in outcome.error


def test_only_the_awaited_calls_are_deferred():
    code = "é = names()\njobs = [f(g(n)) for n in é]\njobs.append(h())\nawait asyncio.gather(*jobs)"
    found = {code.encode()[start:end] for start, end in awaited_calls(code)}
    assert found == {b"f(g(n))", b"h()", b"asyncio.gather(*jobs)"}
