"""The step that takes another tool's output as the release."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.errors import UnscorableError
from maskproof.core.masks import apply
from maskproof.core.needs import Needs
from maskproof.core.spans import first, unite
from maskproof.core.step import RELEASE, SUPPLIED, each_matter, each_record
from maskproof.core.swap_names import share_names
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
        return each_matter(_with_questions, adopted)

    def _document(self, record: Record) -> Record:
        text, supplied = record.document.text, record.supplied
        if supplied and supplied.released is not None:
            release = Release(supplied.released, recover_masks(text, supplied.released))
        elif supplied and supplied.masks is not None:
            # Of masks that overlap, the first one's replacement stands for all.
            given = [mask for mask in supplied.masks if mask.end > mask.start or mask.replacement]
            masks = tuple(unite(given, leader=first))
            release = Release(apply(text, masks), masks)
        else:
            raise UnscorableError("no masks or released text go with this document. Supply them.")
        return replace(record, release=release)


def _with_questions(matter: list[Record]) -> list[Record]:
    """Masks the questions as the tool masked the documents, and works out its table."""
    if not any(record.document.questions for record in matter):
        return matter
    swaps = _Swaps(matter)
    releases = {}
    for place, record in enumerate(matter):
        if record.release is not None:
            questions = [question.question for question in record.document.questions]
            masks = tuple(map(swaps.masks_for, questions))
            asked = tuple(map(apply, questions, masks))
            releases[place] = replace(record.release, questions=asked, question_masks=masks)
    done = list(matter)
    for place, own in zip(releases, share_names([*releases.values()], swaps.names), strict=True):
        done[place] = replace(matter[place], release=own)
    return done


class _Swaps:
    """What another tool put for what in a matter. `names` has the stand-ins that mean one entity."""

    def __init__(self, matter: list[Record]) -> None:
        self._stand_ins: dict[tuple[str, ...], str | None] = {}
        hidden: list[str] = []
        behind: dict[str, set[str]] = defaultdict(set)
        for record in matter:
            for mask in record.release.masks if record.release else ():
                written = record.document.text[mask.start : mask.end]
                hidden.append(written)
                self._stand_ins.setdefault(tuple(words(written)), mask.replacement)
                if mask.replacement and written:
                    behind[mask.replacement].add(written)
        self._forms = Forms(((written, labels.MISC) for written in hidden), exact=True)
        self.names = {
            stand_in: fullest(sorted(spellings))
            for stand_in, spellings in behind.items()
            if _is_one_entity(sorted(spellings))
        }

    def masks_for(self, question: str) -> tuple[Mask, ...]:
        masks = []
        for span in self._forms.find(question):
            stand_in = self._stand_ins.get(tuple(words(question[span.start : span.end])))
            masks.append(Mask(span.start, span.end, stand_in))
        return tuple(masks)


def _is_one_entity(spellings: list[str]) -> bool:
    spans = [[Span(0, len(written), labels.PERSON)] for written in spellings]
    return len({span.entity for (span,) in link_mentions(spellings, spans)}) == 1
