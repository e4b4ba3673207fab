"""The names of an index's folders. Each hashes all that decides what is in it, and nothing else."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from maskproof.core.settings import digest
from maskproof.models.embedder import Embedder
from maskproof.search.texts import Text, texts_digest

# Raise this whenever the same text and embedder would give other files than before: on a change to
# the files' names or layout, to how text is cut into passages, folded, stemmed or hashed, to what
# counts as a stand-in, to how vectors are made or mapped, or to tantivy's or Chroma's own format.
# Every index is then built again. A change to how an index is only searched or scored needs no new
# number.
FORMAT = 3


def shard_key(texts: Sequence[Text]) -> str:
    return f"shard-{digest(FORMAT, texts_digest(texts))}"


def catalogue_key(shard_keys: Sequence[str]) -> str:
    return f"catalogue-{digest(FORMAT, shard_keys)}"


def embedder_key(embedder: Embedder) -> str:
    settings = asdict(embedder)
    if Path(embedder.name).expanduser().is_dir():
        # A folder's revision is a hash of its content, so it is the same model wherever it lies.
        del settings["name"]
    return digest(FORMAT, settings, embedder.revision)


def space_key(catalogue: str, embedder: Embedder, *, everything: bool) -> str:
    return f"space-{digest(catalogue, embedder_key(embedder), everything)}"


def vectors_key(texts: Sequence[Text], embedder: Embedder) -> str:
    return digest(embedder_key(embedder), texts_digest(texts))
