"""The real ddgs runs, with its DuckDuckGo engine pointed at a loopback server."""

import threading

import pytest
from ddgs.engines import ENGINES

from skillgraph.services.base import BadRequest
from skillgraph.services.search import OTHER_ENGINES, WebSearch
from skillgraph.tools.search import make_search_tool, search


def results(*pages):
    rows = [f'<div class="body"><h2>{t}</h2><a href="{u}">{s}</a></div>' for t, u, s in pages]
    return f"<html><body>{''.join(rows)}</body></html>"


@pytest.fixture
def engines(loopback, monkeypatch):
    """Every engine becomes DuckDuckGo's, at its own path on the loopback server."""
    real = ENGINES["text"]["duckduckgo"]
    names = ["duckduckgo", *OTHER_ENGINES]
    assert set(names) <= set(ENGINES["text"])
    local = {name: type(name, (real,), {"search_url": f"{loopback.url}/{name}"}) for name in names}
    monkeypatch.setitem(ENGINES, "text", local)
    return loopback


def call(web=None, **args):
    tool = make_search_tool(web or WebSearch(timeout=30))
    return tool.invoke({"type": "tool_call", "id": "1", "name": "search", "args": args})


def test_titles_links_and_options(engines):
    pages = [(f"Tea {n}", f"https://example.org/{n}", "tea " * 200) for n in range(5)]
    engines.reply(results(*pages))
    lines = call(WebSearch("uk-en", max_results=2, timeout=30), query="tea", period="week")
    lines = lines.text.splitlines()
    assert engines.requests[0].params == {"q": "tea", "l": "uk-en", "df": "w"}
    assert len(lines) == 3
    assert lines[1].startswith("- Tea 0 <https://example.org/0> tea tea")
    assert len(lines[1]) < 350


def test_only_web_links_are_kept(engines):
    engines.reply(results(("Bad", "javascript:x", "tea"), ("Good", "https://example.org", "tea")))
    assert [page.title for page in WebSearch(timeout=30).pages("tea").value] == ["Good"]


def test_other_engines_answer_when_duckduckgo_throttles(engines):
    engines.reply("", 202)
    engines.reply(results(("Tea", "https://example.org", "tea")))
    assert "Tea <https://example.org>" in call(query="tea").text


def test_safe_search_skips_the_engine_that_ignores_it(engines):
    engines.reply(results(("Tea", "https://example.org", "tea")))
    assert call(WebSearch(safesearch="on", timeout=30), query="tea").status == "success"
    assert "/duckduckgo" not in [request.path for request in engines.requests]


@pytest.mark.parametrize("reply", [(results(),), ("", 429), ("", 503), ("{not html",)])
def test_nothing_found_admits_that_it_may_be_a_refusal(engines, reply):
    engines.reply(*reply)
    message = call(query="tea")
    assert message.status == "error"
    assert message.text == "No results: nothing matched, or the search engines are refusing us."
    assert len(engines.requests) <= 3


def test_a_malformed_reply(engines):
    engines.reply(" ")
    assert call(query="tea").text == "Web search sent a reply that could not be read."


def test_a_timeout(engines):
    engines.hang()
    assert call(WebSearch(timeout=0.2), query="tea").text.endswith("not answer within 0.2 s.")


@pytest.mark.parametrize("working", ["brave", "startpage"])
@pytest.mark.parametrize("fault", ["unreachable", "slow", "garbled"])
def test_one_working_engine_is_enough(engines, refusing_url, working, fault):
    engines.reply(results(("Tea", "https://example.org", "tea")))
    with type(engines)() as broken:
        if fault == "garbled":
            broken.reply(" ")
            threading.Thread(target=broken.serve_forever, args=(0.01,), daemon=True).start()
        for name in ENGINES["text"].keys() - {working}:
            ENGINES["text"][name].search_url = (
                refusing_url if fault == "unreachable" else broken.url
            )
        assert "Tea <https://example.org>" in call(WebSearch(timeout=2), query="tea").text
        if fault == "garbled":
            broken.shutdown()


def test_no_network(engines, refusing_url, monkeypatch):
    for engine in ENGINES["text"].values():
        engine.search_url = refusing_url
    assert "could not be reached" in call(query="Tesla").text
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "auto")
    assert call(query="Tesla").text.startswith("[sample data] Web search could not be reached.")


def test_samples_are_searched_and_marked():
    assert search.invoke("Where is Tesla based?").startswith("[sample data]")
    assert "Cupertino" not in search.invoke("Where is Tesla based?")
    assert "No sample page matches" in search.invoke("medieval cheese")


@pytest.mark.parametrize("query", [" ", "x" * 401])
def test_query_limits(query):
    assert "Use 1 to 400" in search.invoke(query)


@pytest.mark.parametrize("option", [{"region": "UK"}, {"safesearch": "no"}, {"max_results": 0}])
def test_bad_options(option):
    with pytest.raises(BadRequest, match=next(iter(option))):
        WebSearch(**option)
