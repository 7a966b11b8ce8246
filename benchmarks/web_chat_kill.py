"""Two workers on Postgres serve many conversations, first in peace and then while one is killed.

Each conversation acts as the page does. It streams a turn from one worker. If that breaks, it reads
the thread from the other, and presses Retry or sends the message again. The tool needs no approval,
and notes each run in a file, so that a second run would show.
"""

import argparse
import asyncio
import json
import os
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from aiohttp import ClientError, ClientSession, TCPConnector
from web_chat import Model, p95, serving, web_chat

from skillgraph.cli.starter import copy_starter

TOOL = """
import os, time
from langchain_core.tools import tool

@tool
def book(number: int) -> str:
    "Book a ticket."
    with open(os.environ["LEDGER"], "a") as ledger:
        print(number, file=ledger)
    time.sleep(0.2)
    return f"Booked {number}"
"""


class Page:
    def __init__(self, http: ClientSession, urls: list[str]) -> None:
        self._http, self._urls, self.thread = http, urls, os.urandom(8).hex()
        self.messages: list[str] = []
        self.recoveries: Counter[str] = Counter()

    async def turn(self, number: int) -> float:
        started = time.perf_counter()
        self.messages.append(message := f"Book ticket {number} please")
        body = {"message": message, "thread_id": self.thread, "pinned": ["tickets"]}
        form = {"request": json.dumps(body)}
        await self._post("/view/message", data=form)
        while True:
            thread = await self._get(f"/view/threads/{self.thread}")
            if thread and thread["running"]:
                await asyncio.sleep(0.7)
            elif not thread or thread["turns"] < len(self.messages):
                self.recoveries["sent again"] += 1
                await self._post("/view/message", data=form)
            elif 'data-status="done"' not in thread["views"][-1]["blocks"][-1]:
                self.recoveries["retried"] += 1
                again = {"number": thread["turns"], "pinned": ["tickets"]}
                await self._post(f"/view/retry/{self.thread}", json=again)
            else:
                return time.perf_counter() - started

    async def stored(self) -> list[dict]:
        return await self._get(f"/threads/{self.thread}")

    async def _post(self, path: str, **body: object) -> None:
        with suppress(ClientError):
            async with self._http.post(self._urls[0] + path, **body) as response:
                await response.read()

    async def _get(self, path: str):
        while True:
            try:
                async with self._http.get(self._urls[0] + path) as response:
                    return await response.json() if response.status == 200 else None
            except ClientError:
                self._urls.reverse()
                await asyncio.sleep(0.7)


async def wave(http, urls, args, spread: float) -> tuple[list[Page], list[float]]:
    pages = [Page(http, urls[:: 1 if n % 2 else -1]) for n in range(args.conversations)]

    async def converse(place: int) -> list[float]:
        await asyncio.sleep(spread * place / len(pages))
        start = place * args.turns
        return [await pages[place].turn(start + n) for n in range(args.turns)]

    times = await asyncio.gather(*map(converse, range(len(pages))))
    return pages, [seconds for each in times for seconds in each]


async def report(title: str, pages: list[Page], seconds: list[float], own: float, ledger: Path):
    threads = [await page.stored() for page in pages]
    lost = sum(
        [(t["message"], t["status"]) for t in turns] != [(m, "done") for m in page.messages]
        for page, turns in zip(pages, threads, strict=True)
    )
    outcomes = Counter(c["outcome"] for turns in threads for t in turns for c in t["skill_calls"])
    runs = Counter(ledger.read_text().split())
    ledger.unlink()
    print(
        f"{title}: median {statistics.median(seconds):.1f} s, 95% {p95(seconds):.1f} s "
        f"({p95(seconds) / own:.2f} times the model's {own:.1f} s); {lost} threads wrong; "
        f"{sum(n > 1 for n in runs.values())} of {len(runs)} calls ran twice; {dict(outcomes)}; "
        f"{dict(sum((page.recoveries for page in pages), Counter()))}",
        flush=True,
    )


async def measure(args: argparse.Namespace, folder: Path) -> None:
    copy_starter("agent_web_chat", folder, None)
    (skill := folder / "skills" / "tickets").mkdir()
    (skill / "SKILL.md").write_text("---\ndescription: Book tickets.\n---\n")
    (skill / "tools.py").write_text(TOOL)
    os.environ["LEDGER"] = str(ledger := folder / "ledger")
    model = Model(lambda number: ("book", {"number": number}))
    async with serving(model) as model_url, ClientSession(connector=TCPConnector(limit=0)) as http:
        with ExitStack() as stack:
            workers = (web_chat(model_url, 1, args.database_url, folder) for _ in range(2))
            (first, doomed), (second, _) = map(stack.enter_context, workers)
            urls = [first, second]
            for url in urls:
                await Page(http, [url]).turn(0)  # waits for the worker, and warms it up
            ledger.unlink()
            model.delay = args.delay
            own = await model.own_seconds(http, model_url, args.conversations)
            for title, spread in (("Spread over one turn", own), ("Together", 0)):
                await report(title, *await wave(http, urls, args, spread), own, ledger)
            asyncio.get_running_loop().call_later(own * 1.1, psutil.Process(doomed).kill)
            await report("One killed", *await wave(http, urls, args, own), own, ledger)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database_url", help="a scratch Postgres, with pgvector")
    parser.add_argument("--conversations", type=int, default=100)
    parser.add_argument("--turns", type=int, default=2, help="in each conversation")
    parser.add_argument("--delay", type=float, default=5, help="seconds for each of two calls")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(parser.parse_args(), Path(scratch)))
