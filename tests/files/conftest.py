import io

import pytest

from skillgraph import SkillAgent, open_memory
from skillgraph.testing import ScriptedModel


@pytest.fixture
def agent_with():
    """An agent with no skills of its own, on a script."""
    with open_memory(":memory:") as memory:

        def make(*replies, model_profile=None, skills=(), **options):
            model = ScriptedModel(replies=list(replies), profile=model_profile)
            agent = SkillAgent(model, skills=list(skills), memory=memory, **options)
            agent.requests = model.requests
            return agent

        yield make


@pytest.fixture(scope="session")
def workbook():
    def make(fill):
        from xlsxwriter import Workbook

        with Workbook(file := io.BytesIO()) as book:
            fill(book)
        return file.getvalue()

    return make
