"""Chat and embedding models. `skillgraph.chat_model` and `skillgraph.embeddings` make them."""

from skillgraph.models.embedded.weights import download_notice, fetch_model
from skillgraph.models.errors import ContextTooLong, ModelError, ModelNotFetched, RecordingMissing

__all__ = [
    "ContextTooLong",
    "ModelError",
    "ModelNotFetched",
    "RecordingMissing",
    "download_notice",
    "fetch_model",
]
