"""The key of an index: a hash of all that decides what is in it, and of nothing else."""

import hashlib
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import msgspec

from maskproof.core.settings import digest
from maskproof.core.types import Document
from maskproof.models.embedder import Embedder

# Raise this whenever the same text and embedder would give other files than before: on a change to
# the files' names or layout, to how text is cut into passages, folded, stemmed or hashed, to what
# counts as a stand-in, to how vectors are made or mapped, or to Chroma's own format. Every index is
# then built again. A change to how an index is only searched or scored needs no new number.
FORMAT = 1


def text_digest(documents: Iterable[Document]) -> str:
    """A hash of each text and whom it is about, in the order in which they are indexed."""
    hashed = hashlib.sha256()
    for document in documents:
        hashed.update(msgspec.json.encode([document.about, document.text]))
    return hashed.hexdigest()


def index_key(text_digest: str, embedder: Embedder) -> str:
    settings = asdict(embedder)
    if Path(embedder.name).expanduser().is_dir():
        # A folder's revision is a hash of its content, so it is the same model wherever it lies.
        del settings["name"]
    return digest(FORMAT, text_digest, settings, embedder.revision)
