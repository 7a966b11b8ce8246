"""Find documents' passages by meaning, by keywords and by exact numbers."""

import mimetypes
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from skillgraph.retrieval import unread
from skillgraph.retrieval.documents import DocumentError, document_files, sections, size_limit
from skillgraph.retrieval.ranker import Ranker, best_rows
from skillgraph.retrieval.splitting import Passage, passages_of
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors, default_encoder
from skillgraph.retrieval.words import document_terms
from skillgraph.settings.secret_files import is_secret
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.support.untrusted import well_formed

MAX_PASSAGES = 50_000
MAX_QUESTION_CHARACTERS = 2_000

_BATCH = 64
_LONG_JOB = 200  # passages or files: fewer are done before a progress bar could be read
_RELATED = 0.3  # the cosine below which a passage needs a word of the question to count
_KEYWORD_WEIGHT = 0.05
_NUMBER_WEIGHT = 0.3

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


class PassageIndex:
    """The documents in some folders, and any `files` given by name and content, ready to search.

    Build a new one when they change. Vectors are cached by content, so only new or edited
    passages are embedded. `skipped` names each file that was left out, whole or in part, and
    `problems` says why a whole one was.
    """

    def __init__(
        self,
        *folders: str | Path,
        files: Sequence[tuple[str, bytes]] = (),
        encoder: Encoder | None = None,
    ) -> None:
        self.passages: list[Passage] = []
        self.problems: list[str] = []
        self.skipped: list[str] = []
        self._read([Path(folder).expanduser() for folder in folders], files)
        encoder = encoder or default_encoder()
        # A heading or file name often holds what the text leaves unsaid, such as the year.
        texts = [f"{passage.source}: {passage.text}" for passage in self.passages]
        self._rows_with: dict[str, list[int]] = defaultdict(list)
        for row, text in enumerate(texts):
            for number in _numbers(text):
                self._rows_with[number].append(row)
        # An attachment's vectors stay off the disk, where they would outlive its thread.
        embed = encoder.vectors if files else partial(cached_vectors, encoder)
        self._ranker = Ranker(
            [[text] for text in texts],
            encoder,
            terms=document_terms,
            embed=lambda texts: self._embed(texts, embed),
        )

    def search(self, question: str, k: int = 3) -> list[Passage]:
        """Up to `k` passages, best first; none if nothing is related."""
        question = question[:MAX_QUESTION_CHARACTERS]
        if not question.strip():
            return []
        found = self._ranker.compare(question)
        scores = found.scores(_KEYWORD_WEIGHT)
        # To an embedding, 2019 and 2021 mean much the same.
        for number in _numbers(question) & self._rows_with.keys():
            if len(number) > 2:
                scores[self._rows_with[number]] += _NUMBER_WEIGHT
        related = (found.nearest >= _RELATED) | (found.keywords > 0)
        return [self.passages[row] for row in best_rows(scores) if related[row]][:k]

    def _read(self, folders: list[Path], given: Sequence[tuple[str, bytes]]) -> None:
        from tqdm import tqdm

        where = " and ".join(map(str, folders)) or "the attachments"
        files: list[tuple[str, Callable[[], bytes]]] = [
            (well_formed(file.relative_to(folder).as_posix()), partial(_load, folder, file))
            for folder in folders
            for file in document_files(folder)
        ]
        files += [(name, partial(bytes, data)) for name, data in given]
        for name, load in tqdm(files, "Reading", unit=" files", disable=len(files) < _LONG_JOB):
            try:
                self._add(name, load())
            except Exception as error:  # whatever one file does to a parser, the rest are read
                known = isinstance(error, UnreadableFile)
                cause = str(error) if known else f"{name} could not be read: {error}."
                self.skipped.insert(len(self.problems), name)
                self.problems.append(well_formed(cause))
            if len(self.passages) > MAX_PASSAGES:
                raise DocumentError(f"Over {MAX_PASSAGES:,} passages in {where}. Index fewer.")
        if not self.passages:
            cause = " ".join(self.problems[:3]) or "Add text, PDF or Office files."
            raise DocumentError(f"No readable documents in {where}. {cause}")

    def _add(self, name: str, data: bytes) -> None:
        found = passages_of(data, name)
        missed = unread.listed("\n".join(text for _, text in sections(data, name)))
        if not found:
            raise UnreadableFile(f"{name} has no text. It holds {missed or 'nothing'}.")
        if len(found) > MAX_PASSAGES:
            raise UnreadableFile(f"{name} has over {MAX_PASSAGES:,} passages. Shorten it.")
        self.passages += found
        if missed:
            self.skipped.append(f"part of {name} ({missed})")

    def _embed(self, texts: list[str], embed: Callable[[list[str]], Floats]) -> Floats:
        from tqdm import tqdm

        batches = []
        quiet = len(texts) < _LONG_JOB
        with tqdm(total=len(texts), desc="Indexing", unit=" passages", disable=quiet) as bar:
            for start in range(0, len(texts), _BATCH):
                batches.append(embed(texts[start : start + _BATCH]))
                bar.update(len(batches[-1]))
        return np.concatenate(batches)


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in _NUMBER.findall(text)}


def _load(folder: Path, file: Path) -> bytes:
    name, real, limit = file.relative_to(folder).as_posix(), file.resolve(), size_limit(file.name)
    if is_secret(file, folder) or is_secret(real, real.parent):
        raise UnreadableFile(f"{name} may hold secrets. If it has none, rename it.")
    if (mimetypes.guess_type(name)[0] or "").startswith(("image/", "audio/", "video/")):
        raise UnreadableFile(f"{name} is a picture or a recording. Save its words as text.")
    if not file.is_file() or file.stat().st_size > limit:
        raise UnreadableFile(f"{name} must be a file of at most {limit:,} bytes.")
    return file.read_bytes()
