"""The step that cuts background text into passages, and embeds them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import regex
from msgspec.structs import replace

from maskproof.core.needs import Needs, needs_of
from maskproof.core.text import chunks
from maskproof.core.types import Passage, Record
from maskproof.models.embedder import Embedder
from maskproof.search.background import CHUNK

_DETAIL = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\w+|\d+")


@dataclass(frozen=True)
class Embed:
    """Cuts background text into passages, each headed by the person it is about, and embeds them."""

    embedder: Embedder
    name: str = "embed"
    inputs: tuple[str, ...] = ()

    @property
    def needs(self) -> Needs:
        return needs_of(self.embedder)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        documents = [record.document for record in records]
        pieces = [
            [f"{d.about}: {piece}" if d.about else piece for piece in chunks(d.text, CHUNK)]
            for d in documents
        ]
        vectors = iter(self.embedder.passages([piece for own in pieces for piece in own]))
        probes = self.embedder.queries([_masked_sample(d.text) for d in documents])
        return [
            replace(
                record,
                passages=tuple(
                    Passage(piece, next(vectors).tobytes(), b"" if number else probe.tobytes())
                    for number, piece in enumerate(own)
                ),
            )
            for record, own, probe in zip(records, pieces, probes, strict=True)
        ]


def _masked_sample(text: str) -> str:
    draw = random.Random(text)
    sample = draw.choice(chunks(text, 400))
    return _DETAIL.sub(lambda detail: "" if draw.random() < 0.7 else detail[0], sample)
