"""Load on the web chat: many conversations at once, and memory over many turns.

Starts `uvicorn main:app` against a loopback model that answers after a fixed delay. Every turn
chooses skills, calls one tool and so asks the model twice. The model's own time is measured in
the same run, by sending it the same number of requests directly.
"""

import argparse
import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import psutil
from aiohttp import ClientError, ClientSession, TCPConnector, web

from skillgraph.settings import without_user_settings

PROJECT = Path(__file__).parents[1] / "06_projects" / "agent_web_chat"
MODEL_CALLS = 2


class Model:
    """Speaks OpenAI's protocol: it makes `call` of the message's number, then gives the result."""

    def __init__(self, call: Callable[[int], tuple[str, dict]]) -> None:
        self.delay, self._call = 0.0, call

    async def own_seconds(self, http: ClientSession, url: str, conversations: int) -> float:
        async def turn(_thread: str, _number: int) -> None:
            for _ in range(MODEL_CALLS):
                body = {"messages": [{"role": "tool", "content": "2"}]}
                async with http.post(f"{url}/chat/completions", json=body) as response:
                    await response.read()

        return p95(await converse(turn, [""] * conversations, 1))

    async def complete(self, request: web.Request) -> web.Response:
        body = await request.json()
        await asyncio.sleep(self.delay)
        last = body["messages"][-1]
        message = {"role": "assistant", "content": last["content"]}
        if last["role"] == "user":
            number = int(last["content"].split()[2])
            name, args = self._call(number)
            function = {"name": name, "arguments": json.dumps(args)}
            call = {"index": 0, "id": f"call_{number}", "type": "function", "function": function}
            message = {"role": "assistant", "content": "", "tool_calls": [call]}
        key = "delta" if body.get("stream") else "message"
        reply = {"id": "1", "choices": [{"index": 0, key: message, "finish_reason": "stop"}]}
        if key == "message":
            return web.json_response(reply)
        events = f"data: {json.dumps(reply)}\n\ndata: [DONE]\n\n"
        return web.Response(text=events, content_type="text/event-stream")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@asynccontextmanager
async def serving(model: Model) -> AsyncIterator[str]:
    app, port = web.Application(), free_port()
    app.router.add_post("/v1/chat/completions", model.complete)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
    try:
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        await runner.cleanup()


@contextmanager
def web_chat(
    model_url: str, workers: int, database_url: str, project: Path = PROJECT
) -> Iterator[tuple[str, int]]:
    port = free_port()
    options = ["--port", str(port), "--workers", str(workers), "--log-level", "warning"]
    with tempfile.TemporaryDirectory() as home:
        environment = without_user_settings(os.environ) | {
            "SKILLGRAPH_HOME": home,
            "SKILLGRAPH_REPLIES": "live",
            "SKILLGRAPH_BASE_URL": model_url,
            "SKILLGRAPH_MODEL": "benchmark",
            "DATABASE_URL": database_url,
        }
        command = [sys.executable, "-m", "uvicorn", "main:app", *options]
        with subprocess.Popen(command, cwd=project, env=environment) as server:
            try:
                yield f"http://127.0.0.1:{port}", server.pid
            finally:
                server.terminate()


async def converse(
    turn: Callable[[str, int], Awaitable[None]], threads: list[str], turns: int, spread: float = 0
) -> list[float]:
    """Each thread sends its turns back to back. Their starts are spread over `spread` seconds."""
    seconds: list[float] = []

    async def one(index: int, thread: str) -> None:
        await asyncio.sleep(spread * index / len(threads))
        for number in range(index * turns, (index + 1) * turns):
            started = time.perf_counter()
            await turn(thread, number)
            seconds.append(time.perf_counter() - started)

    await asyncio.gather(*(one(index, thread) for index, thread in enumerate(threads)))
    return seconds


def p95(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


async def measure(args: argparse.Namespace, model: Model, model_url: str) -> None:
    with web_chat(model_url, args.workers, args.database_url) as (url, pid):
        server = psutil.Process(pid)
        async with ClientSession(connector=TCPConnector(limit=0), raise_for_status=True) as http:

            async def chat_turn(thread: str, number: int) -> None:
                body = {"message": f"What is {number} times 2?", "thread_id": thread}
                async with http.post(f"{url}/chat", json=body) as response:
                    reply = (await response.json())["reply"]
                if float(reply) != number * 2:
                    raise RuntimeError(f"Thread {thread} got {reply!r} for {number} times 2")

            async def stored_turns(threads: list[str]) -> int:
                async with http.get(f"{url}/threads") as response:
                    return sum(t["turns"] for t in await response.json() if t["id"] in threads)

            def usage() -> tuple[float, float]:
                processes = [server, *server.children(recursive=True)]
                cpu = sum(sum(process.cpu_times()[:2]) for process in processes)
                return cpu, sum(process.memory_info().rss for process in processes) / 1e6

            def fresh(count: int) -> list[str]:
                return [os.urandom(8).hex() for _ in range(count)]

            while server.status() != psutil.STATUS_ZOMBIE:
                with suppress(ClientError):
                    await http.get(f"{url}/health")
                    break
                await asyncio.sleep(0.5)
            await converse(chat_turn, fresh(10), 2)

            for model.delay in args.delays:
                own = await model.own_seconds(http, model_url, args.conversations)
                for start, spread in (("together", 0), ("spread over one turn", own)):
                    threads, cpu = fresh(args.conversations), usage()[0]
                    seconds = await converse(chat_turn, threads, args.turns, spread)
                    print(
                        f"{len(threads)} conversations, starting {start}; model alone {own:.2f} s: "
                        f"median {statistics.median(seconds):.2f} s, 95% {p95(seconds):.2f} s "
                        f"({p95(seconds) / own:.2f} times); {await stored_turns(threads)} of "
                        f"{len(seconds)} turns stored; "
                        f"{(usage()[0] - cpu) / len(seconds) * 1000:.0f} ms of CPU a turn",
                        flush=True,
                    )

            model.delay = 0
            for done in range(0, args.memory_turns + 1, 250) if args.memory_turns else ():
                if done:
                    await converse(chat_turn, fresh(50), 5)
                print(f"after {done} more turns: {usage()[1]:.0f} MB", flush=True)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=100)
    parser.add_argument("--turns", type=int, default=2, help="in each conversation")
    parser.add_argument("--delays", type=float, nargs="*", default=[2, 5], help="seconds a call")
    parser.add_argument("--memory-turns", type=int, default=2000)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database-url", default="", help="a scratch Postgres; else SQLite")
    args = parser.parse_args()

    model = Model(lambda number: ("multiply", {"a": number, "b": 2}))
    async with serving(model) as model_url:
        await measure(args, model, model_url)


if __name__ == "__main__":
    asyncio.run(main())
