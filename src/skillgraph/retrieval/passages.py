"""Find a folder's passages by meaning (FAISS), by keywords and by exact numbers."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from skillgraph.retrieval.bm25 import BM25
from skillgraph.retrieval.documents import DocumentError, Passage, document_files, read_passages
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors, default_encoder
from skillgraph.retrieval.words import is_latin
from skillgraph.surrogates import well_formed
from skillgraph.textfiles import UnreadableFile

MAX_PASSAGES = 50_000
MAX_QUESTION_CHARACTERS = 2_000

_CANDIDATES = 50
_BATCH = 64
_LONG_JOB = 200  # passages or files: fewer are done before a progress bar could be read
_RELATED = 0.3  # the cosine below which a passage needs keywords to count
_STRONG_KEYWORDS = 1.8  # about two words that no other passage has
_KEYWORD_WEIGHT = 0.05
_NUMBER_WEIGHT = 0.3

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
# Not part of a longer number or a code, and not an amount: "$2000", "2000 dollars".
_YEAR = re.compile(
    r"(?<![\d$€£.,#-])(?:19|20)\d\d"
    r"(?![\d%a-z]|[.,]\d| (?:dollars|euros|pounds|yuan|usd|eur|words|miles|km|kg|calories)\b)",
    re.IGNORECASE,
)


class PassageIndex:
    """The documents in some folders, ready to search. Build a new one when they change.

    Vectors are cached by content, so only new or edited passages are embedded. A file that
    cannot be read is left out, and `problems` says why.
    """

    def __init__(self, *folders: str | Path, encoder: Encoder | None = None) -> None:
        import faiss

        self.problems: list[str] = []
        self.passages = self._read([Path(folder).expanduser() for folder in folders])
        self._encoder = encoder or default_encoder()
        # A heading or file name often holds what the text leaves unsaid, such as the year.
        texts = [f"{passage.source}: {passage.text}" for passage in self.passages]
        self._keywords = BM25(texts)
        self._rows_with: dict[str, list[int]] = defaultdict(list)
        for row, text in enumerate(texts):
            for number in _numbers(text):
                self._rows_with[number].append(row)
        vectors = self._embed(texts)
        self._nearest = faiss.IndexFlatIP(vectors.shape[1])
        self._nearest.add(vectors)

    def unknown_years(self, question: str) -> list[str]:
        """The years in the question that no document mentions."""
        return sorted(_years(question) - self._rows_with.keys())

    def search(self, question: str, k: int = 3) -> list[Passage]:
        """Up to `k` passages, best first; none if nothing is related."""
        question = question[:MAX_QUESTION_CHARACTERS]
        years = _years(question)
        if not question.strip() or (years and years.isdisjoint(self._rows_with)):
            return []
        vector = self._encoder.vectors([question])
        keywords = self._keywords.scores(question)
        exact = _KEYWORD_WEIGHT * (1 if is_latin(question) else 8) * keywords
        # To an embedding, 2019 and 2021 mean much the same.
        for number in _numbers(question) & self._rows_with.keys():
            if len(number) > 2:
                exact[self._rows_with[number]] += _NUMBER_WEIGHT

        count = min(max(k, _CANDIDATES), len(self.passages))
        by_meaning = self._nearest.search(vector, count)[1][0]
        rows = np.union1d(by_meaning, np.argsort(-exact, kind="stable")[:count])
        cosines = self._nearest.reconstruct_batch(rows) @ vector[0]
        related = (cosines >= _RELATED) | (keywords[rows] >= _STRONG_KEYWORDS)
        # Rounding keeps the last bits of a float, which differ between CPUs, out of the order.
        order = np.argsort(-(cosines + exact[rows]).round(4), kind="stable")
        return [self.passages[rows[place]] for place in order if related[place]][:k]

    def _read(self, folders: list[Path]) -> list[Passage]:
        from tqdm import tqdm

        passages: list[Passage] = []
        where = " and ".join(map(str, folders))
        files = [(folder, file) for folder in folders for file in document_files(folder)]
        for folder, file in tqdm(files, "Reading", unit=" files", disable=len(files) < _LONG_JOB):
            try:
                found = read_passages(file, file.relative_to(folder).as_posix())
                if len(found) > MAX_PASSAGES:
                    raise UnreadableFile(f"{file} has over {MAX_PASSAGES:,} passages. Shorten it.")
                passages += found
            except UnreadableFile as problem:
                self.problems.append(well_formed(str(problem)))
            except Exception as error:  # whatever one file does to a parser, the rest are read
                self.problems.append(well_formed(f"{file} could not be read: {error!r}."))
            if len(passages) > MAX_PASSAGES:
                raise DocumentError(f"Over {MAX_PASSAGES:,} passages in {where}. Index fewer.")
        if not passages:
            cause = " ".join(self.problems[:3]) or "Add .txt, .md or .pdf files."
            raise DocumentError(f"No readable documents in {where}. {cause}")
        return passages

    def _embed(self, texts: list[str]) -> Floats:
        from tqdm import tqdm

        batches = []
        quiet = len(texts) < _LONG_JOB
        with tqdm(total=len(texts), desc="Indexing", unit=" passages", disable=quiet) as bar:
            for start in range(0, len(texts), _BATCH):
                batches.append(cached_vectors(self._encoder, texts[start : start + _BATCH]))
                bar.update(len(batches[-1]))
        return np.concatenate(batches)


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in _NUMBER.findall(text)}


def _years(text: str) -> set[str]:
    return set(_YEAR.findall(text))
