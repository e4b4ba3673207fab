"""What the swap cost: in a reader's answers, and in what any reader could still have answered."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from maskproof.anonymize.restore import Restorer
from maskproof.core import labels
from maskproof.core.masks import apply
from maskproof.core.text import words
from maskproof.core.types import Mask, Question, Record, Score, Span
from maskproof.scoring.answers import Cast, is_correct
from maskproof.scoring.consistency import covering
from maskproof.scoring.masking import Masking, entity_of

SWAPPED, NO_SWAP = "read", "read/no_swap"
_NAMED = (labels.PERSON, labels.ORGANIZATION, labels.EMAIL, labels.HANDLE)


def restored(record: Record) -> list[str]:
    """The answers given on the released text, with real names put back."""
    return list(
        map(
            Restorer(record.release.names if record.release else {}),
            record.answers.get(SWAPPED, ()),
        )
    )


def _rewritten(text: str, masks: Sequence[Mask], start: int, end: int) -> str:
    """A stretch of the original, widened to whole masks, as it was released."""
    inside = [mask for mask in masks if mask.start < end and mask.end > start]
    start, end = min([start, *(m.start for m in inside)]), max([end, *(m.end for m in inside)])
    return apply(
        text[start:end], (Mask(m.start - start, m.end - start, m.replacement) for m in inside)
    )


@dataclass
class _Matter:
    records: Sequence[Record]

    def __post_init__(self) -> None:
        self.cast = Cast(self.records)
        self.owners: dict[str | None, set[str]] = defaultdict(set)
        for record in self.records:
            for entity, _, stand_in in self._mentions(record):
                self.owners[stand_in].add(entity)

    def _mentions(self, record: Record) -> Iterator[tuple[str, Span, str | None]]:
        """Each gold name's entity, span and stand-in. None: it was left as it is."""
        for span in record.document.spans or () if record.release else ():
            if span.label in _NAMED:
                mask = covering(span, record.release.masks if record.release else ())
                yield entity_of(record.document.text, span), span, mask.identity if mask else None

    def written_answers(self, question: Question, record: Record) -> list[str]:
        """Each place where a document gives the answer, as it was released."""
        text, masks = record.document.text, record.release.masks if record.release else ()
        meant = self.cast.named(question.answer) if question.type == "entity" else set()
        places = [
            (s.start, s.end)
            for entity, s, _ in self._mentions(record)
            if entity in meant and s.label not in _NAMED[2:]
        ]
        if not places and (start := text.lower().find(question.answer.lower())) >= 0:
            places = [(start, start + len(question.answer))]
        return [_rewritten(text, masks, *place) for place in places]

    def survives(self, record: Record, index: int, restorer: Restorer) -> bool | None:
        """Whether the answer still restores, and the question's names still point to the right people.

        It is judged in the question's own document, or else in the first that holds the answer.
        None: the answer is not written out anywhere, so this cannot be told.
        """
        assert record.release is not None
        question = record.document.questions[index]
        holders = (
            (r, self.written_answers(question, r)) for r in (record, *self.records) if r.release
        )
        source, answers = next(((r, found) for r, found in holders if found), (None, []))
        if source is None:
            return None
        asked: dict[str, str | None] = dict.fromkeys(self.cast.named(question.question))
        for mask in record.release.question_masks[index]:
            asked |= dict.fromkeys(
                self.cast.named(question.question[mask.start : mask.end]), mask.identity
            )
        linked = all(
            stand_in == asked[entity] and (stand_in is None or len(self.owners[stand_in]) == 1)
            for entity, _, stand_in in self._mentions(source)
            if entity in asked
        )
        return linked and all(
            is_correct(question, restorer(answer), self.cast) for answer in answers
        )

    def names_left(self) -> Score:
        """Gold names that can still be read in what was sent, documents and questions alike."""
        left = total = 0
        for record in (r for r in self.records if r.release and r.document.spans is not None):
            assert record.release is not None
            for entity in Masking(record).entities():
                left += sum(span.label in _NAMED for span in entity.leaks)
                total += sum(span.label in _NAMED for span in entity.mentions)
            for question, masks in zip(
                record.document.questions, record.release.question_masks, strict=True
            ):
                left += len(
                    self.cast.named(
                        apply(question.question, (Mask(m.start, m.end, " | ") for m in masks))
                    )
                )
                total += len(self.cast.named(question.question))
        return Score(left, total)


def utility_scores(records: Sequence[Record]) -> dict[str, Score]:
    """With repeats, a record's answers run through its questions once for each."""
    matter = _Matter(records)
    marks: dict[str, list[float]] = {
        key: [] for key in ("accuracy", "no_swap/accuracy", "delta", "survival", "broken")
    }
    usage: dict[str, float] = defaultdict(float)
    for record in (record for record in records if record.release and record.document.questions):
        assert record.release is not None
        questions, restorer = record.document.questions, Restorer(record.release.names)
        survived = (matter.survives(record, index, restorer) for index in range(len(questions)))
        marks["survival"] += [float(one) for one in survived if one is not None]
        mine = []
        for question, answer in zip(
            cycle(questions), record.answers.get(SWAPPED, ()), strict=False
        ):
            mine.append(is_correct(question, restorer(answer), matter.cast))
            right_before = words(answer) in map(words, matter.written_answers(question, record))
            marks["broken"].append(right_before and not mine[-1] and bool(record.release.names))
            for kind in (question.type, *(["link_dependent"] if question.link_dependent else [])):
                marks.setdefault(f"type/{kind}/accuracy", []).append(mine[-1])
        control = [
            is_correct(q, a, matter.cast)
            for q, a in zip(cycle(questions), record.answers.get(NO_SWAP, ()), strict=False)
        ]
        marks["accuracy"] += mine
        marks["no_swap/accuracy"] += control
        marks["delta"] += [a - b for a, b in zip(mine, control, strict=False)]
        for key, value in record.usage.get(SWAPPED, {}).items():
            usage[key] += value
    scores = {key: Score(sum(values), len(values)) for key, values in marks.items()}
    scores |= {"names_left": matter.names_left()} | {
        key: Score(value) for key, value in usage.items()
    }
    return {f"utility/{key}": score for key, score in scores.items()}
