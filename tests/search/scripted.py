"""Stand-ins for models, so that real indexes can be built and searched with none."""

from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np

from maskproof.core.settings import component
from maskproof.core.text import words
from maskproof.models.embedder import Embedder
from maskproof.models.language import Completion, Reply
from support import Spy, write_lines

LIVES = {
    "Orla Venn": "keeps bees on a remote island and sells heather honey",
    "Ivo Strand": "repairs church organs and teaches the harpsichord",
    "Edda Marlowe": "won a marathon after surviving a shark attack",
    "Joss Pellam": "drives a night tram and writes detective novels",
}
HASHING = "knowledge.embedder._target_=search.scripted.Hashing"
DIMENSIONS = 64


@component
class Hashing(Embedder):
    """Embeds a text as its bag of words."""

    @property
    def revision(self):
        return "scripted"

    def queries(self, texts):
        return _bags(texts)

    def passages(self, texts):
        return _bags(texts)


def _bags(texts):
    vectors = np.full((len(texts), DIMENSIONS), 0.01, np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        for word in words(text):
            vector[crc32(word.encode()) % DIMENSIONS] += 1
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@component
class Parrot:
    """A chat model that always `says` the same, and has room for prompts of 200 characters."""

    name: str = "parrot"
    says: str = "Orla Venn"
    revision: str = "first"

    def role(self):
        return "chat"

    def fits(self, request, decoding):
        return len(request.prompt) <= 200

    def generate(self, requests, decoding):
        usage = {"input_tokens": 7, "output_tokens": 2}
        return [Reply((Completion(self.says),), usage) for _ in requests]


@dataclass
class Searcher(Spy):
    """A plug-in attacker. It logs the passage nearest to each text."""

    uses_background = True

    def attack(self, texts, scene):
        nearest = [scene.background.search(text, 1)[0] for text in texts]
        return super().attack(nearest, scene)


def scripted_link(key):
    """The settings under which the link attack at `key` needs no model."""
    return (f"~{key}.detector", f"+{key}.detector._target_=support.Pairs", f"{key}.reranker=null")


def write_claims():
    rows = [
        {"text": f"The claimant, {name}, {life}.", "subjects": [name]}
        for name, life in LIVES.items()
    ]
    return write_lines(Path("in.jsonl"), rows)


def news(*, about=True):
    return [
        {"text": f"Neighbours say that {name} {life}.", "about": name if about else None}
        for name, life in LIVES.items()
    ]
