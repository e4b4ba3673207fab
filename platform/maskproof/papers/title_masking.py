"""The re-identification paper's own masking, for comparison with its tables."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.types import Span
from maskproof.detect.detector import Detector


@component
class MatchedToTitle:
    """Masks each person that a NER model finds, if their name holds a word of a subject's.

    A name that the model misses, or takes for a place or a firm, stays in the text. So does a
    nickname. The result is as private as its original, and is never fit to publish.
    """

    ner: Detector
    needs_detector: ClassVar[bool] = False
    masks_names: ClassVar[bool] = False

    def select(self, text: str, found: Sequence[Span], subjects: Sequence[str]) -> list[Span]:
        if not subjects:
            raise UnscorableError('policy=paper needs "subjects", and this document has none.')
        (entities,) = self.ner.detect([text])
        people = [entity for entity in entities if entity.label == labels.PERSON]
        chosen = []
        for person in people:
            name = text[person.start : person.end]
            for subject in subjects:
                if any(word in name for word in subject.split()):
                    chosen.append(replace(person, entity=f"subject:{subject}", identifier="direct"))
                    break
        return chosen
