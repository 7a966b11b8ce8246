"""Local text embeddings, through fastembed."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

from skillgraph.errors import SkillgraphError
from skillgraph.settings import settings
from skillgraph.support.untrusted import well_formed

if TYPE_CHECKING:
    from fastembed import TextEmbedding

# Mean-pooled ONNX models that fastembed does not list, with their sizes.
_EXTRA_MODELS = {"Xenova/all-MiniLM-L6-v2": 384}
_loading = threading.Lock()


class EmbeddingError(SkillgraphError):
    """The embedding model is unknown or cannot be fetched."""


@cache
def _load(name: str, folder: Path) -> "TextEmbedding":
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    if name not in {model["model"] for model in TextEmbedding.list_supported_models()}:
        if name not in _EXTRA_MODELS:
            raise EmbeddingError(
                f"fastembed has no model called {name!r}. Unset SKILLGRAPH_EMBEDDING_MODEL, "
                "or use a name from fastembed.TextEmbedding.list_supported_models()."
            )
        TextEmbedding.add_custom_model(
            name, PoolingType.MEAN, True, ModelSource(hf=name), _EXTRA_MODELS[name]
        )
    try:
        # One thread: on texts this short a second gains little, and on a busy machine the two
        # spend most of their time waiting for each other.
        return TextEmbedding(name, cache_dir=str(folder), threads=1)
    except Exception as error:
        raise EmbeddingError(
            f"Could not get the embedding model {name} from huggingface.co. It is downloaded "
            "once, so connect to the internet and try again."
        ) from error


class LocalEmbeddings(Embeddings):
    """Turns texts into unit vectors. The model loads on first use."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self._folder = folder

    @property
    def _model(self) -> "TextEmbedding":
        with _loading:
            return _load(self.name, self._folder)

    @property
    def dimensions(self) -> int:
        return _EXTRA_MODELS.get(self.name) or self._model.embedding_size

    def vectors(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row for each text."""
        if not texts:
            return np.empty((0, self.dimensions), np.float32)
        # Sentences go one at a time, with no padding to pay for. Single words are quicker together.
        batch = 64 if all(text.isalpha() and len(text) <= 30 for text in texts) else 1
        texts = [well_formed(text) for text in texts]
        rows = np.array(list(self._model.embed(texts, batch_size=batch)), np.float32)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [row.tolist() for row in self.vectors(texts)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


def embeddings(name: str | None = None) -> LocalEmbeddings:
    """The local embedding model: `name`, or else SKILLGRAPH_EMBEDDING_MODEL."""
    config = settings()
    return LocalEmbeddings(name or config.embedding_model, config.cache_dir / "embeddings")
