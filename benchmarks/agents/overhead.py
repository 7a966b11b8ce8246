"""What a turn with one tool call costs when the model answers at once."""

import asyncio
import tempfile
import time
import uuid
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path
from statistics import median

from contenders import Setup
from langchain.agents import create_agent
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from report import table

from skillgraph import SkillAgent, open_memory
from skillgraph.agent import build_graph
from skillgraph.skills import PastTurn, Selection, Selector, Skill, SkillLibrary
from skillgraph.testing import ScriptedModel, calls

REPEATS = 100
QUESTION = "What is 17 times 23?"


class AlwaysMath(Selector):
    """Leaves the choice out of the time. benchmarks/selector.py measures that."""

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        return Selection({"math": "fixed"})


async def _medians(turns: Sequence[Callable[[], Awaitable[object]]]) -> list[float]:
    times: list[list[float]] = [[] for _ in turns]
    for _ in range(REPEATS):
        for turn, taken in zip(turns, times, strict=True):
            start = time.perf_counter()
            await turn()
            taken.append(1000 * (time.perf_counter() - start))
    return list(map(median, times))


async def _measure(scratch: Path) -> list[list[str]]:
    model = ScriptedModel(replies=[calls("multiply", a=17, b=23), "391"], repeat=True)
    library, message = SkillLibrary(), {"messages": [("user", QUESTION)]}
    tool_sets = (Setup(model, library, scratch).tools, library["math"].tools)
    graphs = [build_graph(model, skills=library, selector=AlwaysMath())]
    graphs += [create_agent(model, tools) for tools in tool_sets]
    unsaved = await _medians([lambda graph=graph: graph.ainvoke(message) for graph in graphs])

    def saving(graph):
        return lambda: graph.ainvoke(message, {"configurable": {"thread_id": uuid.uuid4().hex}})

    async with AsyncSqliteSaver.from_conn_string(str(scratch / "bare.db")) as saver:
        with open_memory(scratch / "ours.db") as memory:
            agent = SkillAgent(model, skills=library, selector=AlwaysMath(), memory=memory)
            bare = [saving(create_agent(model, tools, checkpointer=saver)) for tools in tool_sets]
            saved = await _medians([lambda: agent.aask(QUESTION), *bare])
    return [
        [label, f"{ours:.1f} ms", *(f"{ms:.1f} ms ({ours / ms:.2f})" for ms in others)]
        for label, (ours, *others) in {"Graph alone": unsaved, "Saved to SQLite": saved}.items()
    ]


def overhead() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        rows = asyncio.run(_measure(Path(scratch)))
    bare = ["`create_agent`, every tool (ratio)", "`create_agent`, the four needed (ratio)"]
    return table(["Instant model", "skill-agent", *bare], rows)
