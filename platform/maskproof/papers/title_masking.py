"""The re-identification paper's own masking, for comparison with its tables."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from maskproof.core import labels
from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.types import Span
from maskproof.lang.sentences import sentences
from maskproof.models.encoder import Encoder, load_encoder
from maskproof.models.hub import HubModel, checkpoint
from maskproof.models.pretrained import context_of

_SENTENCES_AT_ONCE = 7


@component
class MatchedToTitle(HubModel):
    """Masks each person that a NER model tags, if what it tags holds a whole word of a subject's name.

    As in the paper, each piece of a word takes its likeliest tag. So a surname stays in the text
    if the model misses it, takes it for a place or a firm, or tags only some of its pieces. The
    result is as private as its original, and is never fit to publish.
    """

    needs_detector: ClassVar[bool] = False
    masks_names: ClassVar[bool] = False

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        if not subjects:
            raise UnscorableError('policy=paper needs "subjects", and this document has none.')
        chosen = []
        for start, end in self._people(text):
            for subject in subjects:
                if any(word in text[start:end] for word in subject.split()):
                    entity = f"subject:{subject}"
                    chosen.append(Span(start, end, labels.PERSON, entity, "direct"))
                    break
        return chosen

    def _people(self, text: str) -> list[tuple[int, int]]:
        """Pieces that touch, or have one space between them, make one name."""
        people: list[tuple[int, int]] = []
        for start, end in self._person_pieces(text):
            if people and start <= people[-1][1] + 1:
                people[-1] = (people[-1][0], end)
            else:
                people.append((start, end))
        return people

    def _person_pieces(self, text: str) -> Iterator[tuple[int, int]]:
        encoder = self._encoder
        room = context_of(checkpoint(self.name))
        bounds = list(sentences(text))
        for first in range(0, len(bounds), _SENTENCES_AT_ONCE):
            group = bounds[first : first + _SENTENCES_AT_ONCE]
            offset = group[0][0]
            encoding = encoder.tokenizer.encode(text[offset : group[-1][1]])
            # What does not fit the model goes unread, as it does in the paper.
            (logits,) = encoder.run([(encoding.ids[:room], encoding.type_ids[:room])])
            for (start, end), tag in zip(encoding.offsets, logits.argmax(axis=1), strict=False):
                if end > start and encoder.labels[tag].endswith("PER"):
                    yield offset + start, offset + end

    @cached_property
    def _encoder(self) -> Encoder:
        return load_encoder(checkpoint(self.name), "TokenClassification")
