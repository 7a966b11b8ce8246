"""Prompts kept on disk and read ahead, by the real server on a tiny model. A token is a byte."""

import asyncio
import struct
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from langchain_core.callbacks import get_usage_metadata_callback
from langchain_core.tools import tool

from skillgraph import chat_model
from skillgraph.agent import SkillAgent
from skillgraph.cli import main
from skillgraph.models import ModelError
from skillgraph.models.embedded import prompt_cache, reading, server
from skillgraph.models.embedded.prompt_cache import forget_conversations
from skillgraph.models.embedded.warm_up import first_request, wait_for_warm_up, warm_up
from skillgraph.skills import Skill
from skillgraph.skills.selectors import Selection, Selector

ONLY_A = {"max_tokens": 1, "logit_bias": {64: 100}}
MENU, SKILL = "Route the message. " * 30, "Use the tools. " * 30
PREFIX_READS = []
TAIL = 100  # more tokens than a short question and the template's turn marks take


@pytest.fixture(autouse=True)
def room(gguf, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CONTEXT_TOKENS", "4096")


@pytest.fixture(autouse=True)
def count_reading(monkeypatch):
    """A prefix is read by a request of its own, which the reply's usage leaves out."""
    post = httpx2.AsyncClient.post

    async def counting(self, path, **options):
        answer = await post(self, path, **options)
        if path == "/completion":
            PREFIX_READS.append(answer.json()["timings"]["prompt_n"])
        return answer

    PREFIX_READS.clear()
    monkeypatch.setattr(httpx2.AsyncClient, "post", counting)


def unread(system, question="Hi", **options):
    """How many tokens the model had to read for this request."""
    PREFIX_READS.clear()
    reply = chat_model(**ONLY_A, **options).invoke([("system", system), ("user", question)])
    usage = reply.usage_metadata
    return sum(PREFIX_READS) + usage["input_tokens"] - usage["input_token_details"]["cache_read"]


def test_prefixes_that_alternate_are_read_once_even_across_a_restart():
    assert unread(MENU) > len(MENU) and unread(SKILL) > len(SKILL)
    assert unread(MENU, "Two") < TAIL and unread(SKILL, "Two") < TAIL
    server.stop_server()
    assert unread(MENU, "Three") < TAIL and unread(SKILL, "Three") < TAIL


def test_two_conversations_with_one_prefix_are_both_kept():
    first, second = "one " * 100, "two " * 100
    for question in (first, second):
        unread(SKILL, question)
        unread(MENU)
    assert unread(SKILL, f"{first} more") < TAIL


def test_a_refused_request_leaves_its_prefix_in_the_cache():
    unread(MENU), unread(SKILL)
    with pytest.raises(ModelError):
        unread(MENU, extra_body={"grammar": "not a grammar"})
    unread(SKILL)
    server.stop_server()
    assert unread(MENU) < TAIL


def test_a_damaged_cache_only_costs_time():
    unread(MENU)
    server.stop_server()
    for file in prompt_cache.folder().glob("*.bin"):
        file.write_bytes(file.read_bytes()[:99])
    assert unread(MENU) > len(MENU)
    server.stop_server()
    assert unread(MENU) < TAIL


def files_with(word):
    """The cache's files that have a word, as text or as either kind of list of tokens."""
    tokens = [ord(letter) - 33 for letter in word]
    forms = word.encode(), str(tokens)[1:-1].encode(), struct.pack(f"{len(tokens)}i", *tokens)
    files = (file for file in server.server_folder().rglob("*") if file.is_file())
    return sorted(file.suffix for file in files if any(f in file.read_bytes() for f in forms))


@pytest.mark.parametrize("when", ["at once", "saved", "stopped"])
def test_deleting_a_thread_takes_its_text_and_leaves_the_prefix(when):
    with SkillAgent(chat_model(**ONLY_A), skills=[], system_prompt=SKILL) as agent:
        agent.ask("I have ZEBRA fever", "t")
        if when != "at once":
            unread(MENU)
            assert files_with("ZEBRA") == [".bin"]
        if when == "stopped":
            server.stop_server()
        agent.threads.delete("t")
        assert files_with("ZEBRA") == []
        unread(MENU)  # another prefix, before which the slot would be saved
        assert files_with("ZEBRA") == [] and files_with("tools.") == [".bin"]
        PREFIX_READS.clear()
        assert agent.ask("Hello").usage.cached_tokens > len(SKILL) and not PREFIX_READS


def test_a_conversation_that_is_deleted_in_mid_reply_is_not_saved():
    reply = chat_model(max_tokens=1000, logit_bias={64: 100}).stream("I have ZEBRA fever")
    next(reply)
    forget_conversations()
    list(reply)
    unread(MENU)
    assert files_with("ZEBRA") == []


def test_a_conversation_outlives_an_idle_exit(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_IDLE_MINUTES", "0.03")
    unread(SKILL, "one " * 100)
    deadline = time.monotonic() + 60
    while server.running_server():
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert unread(SKILL, "one " * 100 + "more") < TAIL


def test_warm_up_writes_no_conversation(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_WARM_UP", "on")
    said = [("system", MENU), ("user", "ZEBRA"), ("ai", "ZEBRA"), ("user", "ZEBRA")]
    warm_up(first_request(lambda: chat_model().invoke(said)))
    assert files_with("ZEBRA") == []
    wait_for_warm_up()
    assert files_with("ZEBRA") == [] and unread(MENU) < TAIL


def test_forget_deletes_what_was_read():
    unread(MENU)
    assert main(["model", "forget"]) == 0
    assert unread(MENU) > len(MENU)


def test_every_token_of_a_reply_that_copies_its_prompt_has_logprobs(ask):
    model = chat_model(max_tokens=8, logit_bias={64: 100}, logprobs=True, top_logprobs=3)
    tokens = ask(model, "a" * 40).response_metadata["logprobs"]["content"]
    assert [(token["token"], len(token["top_logprobs"])) for token in tokens] == [("a", 3)] * 8


def test_warm_up_is_off_unless_wanted():
    warm_up(first_request(lambda: unread(MENU)))
    wait_for_warm_up()
    assert not server.running_server()


def test_a_question_goes_before_a_warm_up(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_WARM_UP", "on")
    began, load_prefix = threading.Event(), prompt_cache.load_prefix

    async def endless_at_first(*arguments):
        if not began.is_set():
            began.set()
            await asyncio.Event().wait()
        await load_prefix(*arguments)

    monkeypatch.setattr(prompt_cache, "load_prefix", endless_at_first)
    warm_up(first_request(lambda: unread(MENU)))
    assert began.wait(60) and unread(SKILL, timeout=30) > len(SKILL)


def test_requests_at_once_put_no_conversation_in_a_prefix_file():
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: unread(f"{n % 3} {MENU}", "ZEBRA"), range(12)))
    forget_conversations()
    assert files_with("ZEBRA") == [] and len(files_with("Route")) == 3


def test_an_open_or_cancelled_reply_does_not_block_the_next_request():
    model = chat_model(max_tokens=1000, logit_bias={64: 100}, timeout=30)

    async def main():
        next(left_open := model.stream("One"))
        cancelled, waiting = (asyncio.create_task(model.ainvoke(text)) for text in "23")
        await asyncio.sleep(0.1)
        cancelled.cancel()
        assert unread(MENU, timeout=30)  # this blocks the loop on which `waiting` was begun
        assert (await waiting).text and list(left_open)

    asyncio.run(main())


def test_reading_is_reported_up_to_the_whole_prompt(ask, monkeypatch):
    monkeypatch.setattr(reading, "POLL_SECONDS", 0.001)
    reports = []
    token = reading.listener.set(reports.append)
    ask(chat_model(**ONLY_A), [("system", MENU * 3), ("user", "word " * 400)])
    reading.listener.reset(token)
    done = [report.done for report in reports]
    assert done == sorted(done) and done[0] < done[-1] == reports[-1].total > 3500


def test_an_agent_has_its_skills_read_ahead_and_runs_nothing(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CONTEXT_TOKENS", "8192")
    monkeypatch.setenv("SKILLGRAPH_WARM_UP", "on")
    ran = []

    @tool
    def book(day: str) -> str:
        """Book a visit."""
        ran.append("tool")
        return "Booked."

    class Remote(Skill):
        name, description, lazy = "remote", "Connects to a server.", True

        def get_tools(self):
            ran.append("connect")
            return []

    class Router(Selector):
        def select(self, message, skills, history=()):
            ran.append("select")
            return Selection({"visits": "asked"})

    model = chat_model(**ONLY_A)
    visits = Skill("visits", "Books visits.", tools=[book], instructions=SKILL)
    with SkillAgent(model, skills=[visits, Remote()], selector=Router()) as agent:
        agent.warm_up()
        wait_for_warm_up()
        assert ran == []
        server.stop_server()
        PREFIX_READS.clear()
        with get_usage_metadata_callback() as meter:
            agent.ask("Book me in")
    assert not PREFIX_READS
    (usage,) = meter.usage_metadata.values()
    assert usage["input_token_details"]["cache_read"] > len(SKILL) + len("Book a visit.")


def test_an_agent_on_a_hosted_model_rehearses_nothing(hosted, provider, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_WARM_UP", "on")
    hosted("openai")
    model = chat_model()
    monkeypatch.setenv("SKILLGRAPH_PROVIDER", "embedded")
    with SkillAgent(model) as agent:
        agent.warm_up()
    assert provider.requests == [] and not server.running_server()
