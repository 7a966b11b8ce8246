"""Jobs that the tests run in other processes, and kill. Reads one request a line."""

import os
import signal
import sys
import traceback
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.agent import AgentRunner, guard_middleware
from skillgraph.events import Decision
from skillgraph.memory import open_memory
from skillgraph.testing import ScriptedModel, calls


def make_runner(url, log):
    """An agent that answers "save X" with an approved tool call, and all else with an echo."""

    @tool
    def save(text: str) -> str:
        """Change something."""
        note(log, f"effect {text}")
        return "saved"

    save.metadata = {"needs_approval": True}

    def reply(messages):
        last = messages[-1]
        if last.type == "human" and last.text.startswith("save "):
            return calls("save", text=last.text[5:])
        return f"re {last.text}"

    model = ScriptedModel(replies=[reply], repeat=True)
    graph = create_agent(model, [save], middleware=guard_middleware(model))
    runner = AgentRunner(graph, open_memory(url))
    runner.requests = model.requests
    return runner


def note(log, line):
    with Path(log).open("a") as file:
        print(line, file=file)


def die_at(url, log, thread_id, moment):
    """Run two turns, and be killed just before the `moment`th use of the database."""
    runner = make_runner(url, log)
    countdown = iter(range(int(moment), -1, -1))

    def tick():
        if next(countdown) == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    def watched(write):
        def run(*args, **kwargs):
            tick()
            return write(*args, **kwargs)

        return run

    saver, store = runner.memory.checkpointer, runner.memory.store
    for name in ("put", "put_writes", "prune"):
        setattr(saver, name, watched(getattr(saver, name)))
    store.batch = watched(store.batch)

    runner.ask("hello", thread_id)
    note(log, "finished hello")
    runner.ask("save it", thread_id)
    runner.resume(thread_id, Decision("approve"))
    note(log, "finished save it")


def talk(url, log, name, count):
    runner = make_runner(url, log)
    for number in range(int(count)):
        runner.ask(f"{name} {number}", "t")
        note(log, f"finished {name} {number}")


def open_unprivileged(path, log):
    if os.getuid() == 0:  # root may write to anything
        os.setuid(65534)
    try:
        open_memory(path)
    except Exception as error:
        note(log, f"{type(error).__name__}: {error}")


def serve():
    for line in sys.stdin:
        job, *arguments = line.rstrip("\n").split("\t")
        if job == "wait":
            print(os.waitstatus_to_exitcode(os.waitpid(int(arguments[0]), 0)[1]), flush=True)
        elif pid := os.fork():
            print(pid, flush=True)
        else:
            signal.alarm(300)  # never outlive a failed test for long
            try:
                globals()[job](*arguments)
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)


if __name__ == "__main__":
    if os.environ.get("SKILLGRAPH_TEST_DATABASE_URL"):
        import skillgraph.memory.postgres  # noqa: F401 (once, and not in every fork)
    serve()
