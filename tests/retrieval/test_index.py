import numpy as np
import pytest

from skillgraph.retrieval import Index
from skillgraph.retrieval.words import clauses, terms


class Flat:
    """Gives every text the same vector, so that only keywords and names can order them."""

    name = "flat"

    def __init__(self):
        self.seen = []

    def vectors(self, texts):
        self.seen += texts
        return np.tile(np.float32([1, 0]), (len(texts), 1))


@pytest.fixture
def flat(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CACHE", str(tmp_path))
    return Flat()


def test_meaning_finds_an_entry_that_shares_no_word():
    index = Index({"pets": ["Feed the cat", "Walk the dog"], "money": "Pay an invoice"})
    best = index.search("take my puppy outside")[0]
    assert (best.name, best.text) == ("pets", "Walk the dog")


def test_keywords_count_in_any_script_and_ties_go_by_name(flat):
    index = Index({"c": "error E1234", "b": "北京天气", "a": "other", "d": []}, flat)
    assert [hit.name for hit in index.search("what is e1234?", k=3)] == ["c", "a", "b"]
    assert index.search("天气如何")[0].name == "b"
    assert Index({}, flat).search("anything") == []


def test_a_text_is_embedded_once_across_indexes(flat):
    Index({"a": "one", "b": "two"}, flat)
    Index({"a": "one", "b": "three"}, flat)
    assert flat.seen == ["one", "two", "three"]


def test_a_damaged_cache_costs_only_time(flat, tmp_path):
    (tmp_path / "vectors.sqlite3").write_text("not a database, but long enough to be read")
    assert Index({"a": "one"}, flat).search("one")[0].similarity == 1


def test_terms_ignore_case_endings_and_filler():
    assert terms("Please list the Files") == terms("listing_file") == ["list", "fil"]


def test_clauses_are_requests_not_any_two_words():
    assert clauses("List my files, then check the weather") == [
        "List my files",
        "check the weather",
    ]
    assert clauses("Buy salt and pepper") == []
