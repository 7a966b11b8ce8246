import asyncio
import re
import zlib

import numpy as np
import pytest
from langchain.agents import create_agent
from langchain_core.embeddings import Embeddings
from langchain_core.messages import ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from skillgraph.testing import ScriptedModel


class Chat:
    """One thread of an agent with a scripted model."""

    def __init__(self, is_async, box, replies, *, after=(), checkpointer=None, **options):
        self.is_async = is_async
        self.model = ScriptedModel(replies=list(replies))
        self.agent = create_agent(
            self.model,
            box.tools,
            middleware=[*box.middleware, *after],
            system_prompt=box.prompt or None,
            checkpointer=checkpointer or InMemorySaver(),
            **options,
        )

    def send(self, message, thread="one", **options):
        given = message if isinstance(message, Command) else {"messages": [message]}
        config = {"configurable": {"thread_id": thread}}
        if self.is_async:
            self.state = asyncio.run(self.agent.ainvoke(given, config, **options))
        else:
            self.state = self.agent.invoke(given, config, **options)
        return self

    def decide(self, *decisions):
        listed = [{"type": each} if isinstance(each, str) else each for each in decisions]
        return self.send(Command(resume={"decisions": listed}))

    @property
    def waiting(self):
        [pause] = self.state["__interrupt__"]
        return [(action["name"], action["args"]) for action in pause.value["action_requests"]]

    @property
    def results(self):
        return [m for m in self.state["messages"] if isinstance(m, ToolMessage)]

    @property
    def result(self):
        return self.results[-1].text


@pytest.fixture(params=["sync", "async"])
def chat(request):
    return lambda box, *replies, **options: Chat(request.param == "async", box, replies, **options)


@pytest.fixture
def sync_chat():
    return lambda box, *replies, **options: Chat(False, box, replies, **options)


class WordEncoder(Embeddings):
    """Texts are near when they share words, which a test can predict."""

    name = "toolbox-tests-words"

    def vectors(self, texts):
        rows = np.zeros((len(texts), 512), dtype=np.float32)
        for row, text in zip(rows, texts, strict=True):
            for word in re.findall(r"[a-z]{4,}", text.lower()):
                row[zlib.crc32(word.encode()) % 512] += 1
        return rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9)

    def embed_documents(self, texts):
        return (self.vectors(texts) + 1e-6).tolist()

    def embed_query(self, text):
        return self.embed_documents([text])[0]


@pytest.fixture
def encoder():
    return WordEncoder()
