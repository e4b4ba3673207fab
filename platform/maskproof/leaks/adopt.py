"""The step that takes another tool's output as the release."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.masks import apply
from maskproof.core.needs import Needs
from maskproof.core.spans import first, unite
from maskproof.core.step import RELEASE, SUPPLIED, each_matter, each_record
from maskproof.core.text import words
from maskproof.core.types import Mask, Record, Release, Span
from maskproof.leaks.align import recover_masks
from maskproof.names.known import Forms
from maskproof.names.linking import link_mentions
from maskproof.names.parts import fullest


@dataclass(frozen=True)
class Adopt:
    """Takes another tool's masks or released text as the release."""

    name: str = RELEASE
    inputs: tuple[str, ...] = (SUPPLIED,)
    needs: Needs = Needs()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        adopted = each_record(self.name, self._document, records)
        return each_matter(self._with_questions, adopted)

    def _document(self, record: Record) -> Record:
        text, supplied = record.document.text, record.supplied
        if supplied and supplied.released is not None:
            release = Release(supplied.released, recover_masks(text, supplied.released))
        else:
            masks = supplied_masks(supplied.masks or () if supplied else ())
            release = Release(apply(text, masks), masks)
        return replace(record, release=release)

    def _with_questions(self, matter: list[Record]) -> list[Record]:
        """Masks the questions as the tool masked the documents, and works out its table."""
        if not any(record.document.questions for record in matter):
            return matter
        pairs = [
            (record.document.text[mask.start : mask.end], mask.replacement)
            for record in matter
            for mask in (record.release.masks if record.release else ())
        ]
        stand_in_of = {tuple(words(written)): stand_in for written, stand_in in reversed(pairs)}
        forms = Forms(((written, labels.MISC) for written, _ in pairs), exact=True)
        behind: dict[str, set[str]] = {}
        for written, stand_in in pairs:
            if stand_in and written:
                behind.setdefault(stand_in, set()).add(written)
        names = {key: fullest(sorted(v)) for key, v in behind.items() if _one_entity(sorted(v))}

        def masks(question: str) -> tuple[Mask, ...]:
            found = ((s, tuple(words(question[s.start : s.end]))) for s in forms.find(question))
            return tuple(Mask(span.start, span.end, stand_in_of.get(key)) for span, key in found)

        def asked(record: Record) -> Record:
            if record.release is None or not (
                questions := [q.question for q in record.document.questions]
            ):
                return record
            own = tuple(map(masks, questions))
            release = replace(
                record.release,
                questions=tuple(map(apply, questions, own)),
                names=names,
                question_masks=own,
            )
            return replace(record, release=release)

        return list(map(asked, matter))


def supplied_masks(masks: Iterable[Mask]) -> tuple[Mask, ...]:
    """Sorted and disjoint. Of masks that overlap, the first one's replacement stands for all."""
    return tuple(unite((m for m in masks if m.end > m.start or m.replacement), leader=first))


def _one_entity(spellings: list[str]) -> bool:
    spans = [[Span(0, len(written), labels.PERSON)] for written in spellings]
    return len({row[0].entity for row in link_mentions(spellings, spans)}) == 1
