"""Embeds background text ahead of time, as far as that is affordable."""

import random
from collections.abc import Iterator, Sequence

import regex
from msgspec.structs import replace

from maskproof.core.text import chunks
from maskproof.core.types import Passage
from maskproof.models.embedder import Embedder
from maskproof.search.catalogue import Catalogue
from maskproof.search.passages import passages
from maskproof.search.texts import Text

# Of a background that is not embedded whole: how many texts are, and how much of each.
_SAMPLE_TEXTS = 400
_SAMPLE_CHARACTERS = 4000
_PROBE_CHARACTERS = 400
# What a masker might take out: a capitalised word within a sentence, or a number.
_DETAIL = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\w+|\d+")
_SHARE_MASKED = 0.7


def to_embed(catalogue: Catalogue, *, everything: bool) -> Iterator[Text]:
    """Every text in order, or else enough of them to learn a space from."""
    if everything:
        for number in range(len(catalogue.owners)):
            yield Text("", catalogue.text(number).body)
    else:
        for number in catalogue.sample(_SAMPLE_TEXTS).tolist():
            yield Text("", catalogue.text(number).body.strip()[:_SAMPLE_CHARACTERS])


def embed(texts: Sequence[Text], embedder: Embedder) -> list[tuple[Passage, ...]]:
    """Each text's passages, as vectors with no text. The first carries the text's probe."""
    by_text = [passages(text.body) for text in texts]
    vectors = iter(embedder.passages([passage for cut in by_text for passage in cut]))
    probes = embedder.queries([_masked_sample(text.body) for text in texts])
    embedded = []
    for cut, probe in zip(by_text, probes, strict=True):
        first, *later = (Passage(next(vectors).tobytes()) for _ in cut)
        embedded.append((replace(first, probe=probe.tobytes()), *later))
    return embedded


def _masked_sample(text: str) -> str:
    """A piece of a text with most of its details gone, as a released text would have them."""
    draw = random.Random(text)
    sample = draw.choice(chunks(text, _PROBE_CHARACTERS))
    return _DETAIL.sub(lambda detail: "" if draw.random() < _SHARE_MASKED else detail[0], sample)
