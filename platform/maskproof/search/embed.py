"""The step that cuts background text into passages, and embeds them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import regex
from msgspec.structs import replace

from maskproof.core.needs import Needs, needs_of
from maskproof.core.text import chunks
from maskproof.core.types import Document, Passage, Record
from maskproof.models.embedder import Embedder

PASSAGE_CHARACTERS = 1000
_SAMPLE_CHARACTERS = 400
# What a masker might take out: a capitalised word within a sentence, or a number.
_DETAIL = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\w+|\d+")
_SHARE_MASKED = 0.7


@dataclass(frozen=True)
class Embed:
    """Gives each record its passages. The first of them carries the text's probe."""

    embedder: Embedder
    name: str = "embed"
    inputs: tuple[str, ...] = ()

    @property
    def needs(self) -> Needs:
        return needs_of(self.embedder)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        by_record = [_passage_texts(record.document) for record in records]
        vectors = iter(self.embedder.passages([text for texts in by_record for text in texts]))
        probes = self.embedder.queries([_masked_sample(record.document.text) for record in records])
        embedded = []
        for record, texts, probe in zip(records, by_record, probes, strict=True):
            passages = [Passage(text, next(vectors).tobytes()) for text in texts]
            passages[0] = replace(passages[0], probe=probe.tobytes())
            embedded.append(replace(record, passages=tuple(passages)))
        return embedded


def _passage_texts(document: Document) -> list[str]:
    """Each passage is headed by the person whom it is about."""
    heading = f"{document.about}: " if document.about else ""
    return [heading + piece for piece in chunks(document.text, PASSAGE_CHARACTERS)]


def _masked_sample(text: str) -> str:
    """A piece of a text with most of its details gone, as a released text would have them."""
    draw = random.Random(text)
    sample = draw.choice(chunks(text, _SAMPLE_CHARACTERS))
    return _DETAIL.sub(lambda detail: "" if draw.random() < _SHARE_MASKED else detail[0], sample)
