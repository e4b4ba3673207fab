"""A matter whose names were swapped for stand-ins: what any reader could still make of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import ahocorasick

from maskproof.anonymize.restore import Restorer
from maskproof.core import labels
from maskproof.core.masks import apply
from maskproof.core.offsets import splice
from maskproof.core.swap_names import names_of
from maskproof.core.types import Mask, Question, Record, Release, Score, Span
from maskproof.leaks.cover import Cover, entity_of
from maskproof.scoring.answers import Cast, is_correct
from maskproof.scoring.consistency import covering

_NAME_LABELS = (labels.PERSON, labels.ORGANIZATION)
# An e-mail address or a handle points to its owner, but does not answer "who?".
_POINTING_LABELS = (*_NAME_LABELS, labels.EMAIL, labels.HANDLE)


@dataclass(frozen=True)
class Mention:
    """A gold mention of a person or business. `stand_in` is None if it was left as it is."""

    entity: str
    span: Span
    stand_in: str | None


class SwappedDocument:
    """A record that has a release, with its gold mentions of people and businesses."""

    def __init__(self, record: Record, release: Release) -> None:
        self.record = record
        self.release = release
        self.text = record.document.text
        self.questions = record.document.questions
        self.mentions: list[Mention] = []
        for span in record.document.spans or ():
            if span.label in _POINTING_LABELS:
                mask = covering(span, release.masks)
                stand_in = mask.identity if mask else None
                self.mentions.append(Mention(entity_of(self.text, span), span, stand_in))

    def as_released(self, start: int, end: int) -> str:
        """A stretch of the original, widened to whole masks, as it was released."""
        masks = [mask for mask in self.release.masks if mask.start < end and mask.end > start]
        if masks:
            start = min(start, masks[0].start)
            end = max(end, masks[-1].end)
        shifted = [Mask(mask.start - start, mask.end - start, mask.replacement) for mask in masks]
        return apply(self.text[start:end], shifted)


class SwappedMatter:
    """The released documents of a matter, and the people and businesses in all of them."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.cast = Cast(records)
        self.documents = [
            SwappedDocument(record, record.release) for record in records if record.release
        ]
        names = names_of(record.release for record in records)
        self.has_table = bool(names)
        self.restore = Restorer(names)
        self._entities_of_stand_in: dict[str, set[str]] = defaultdict(set)
        for document in self.documents:
            for mention in document.mentions:
                if mention.stand_in is not None:
                    self._entities_of_stand_in[mention.stand_in].add(mention.entity)

    def written_answers(self, question: Question, document: SwappedDocument) -> list[str]:
        """Each place where a document gives the answer, as it was released."""
        places = []
        if question.type == "entity":
            meant = self.cast.named(question.answer)
            for mention in document.mentions:
                if mention.entity in meant and mention.span.label in _NAME_LABELS:
                    places.append((mention.span.start, mention.span.end))
        if not places:
            start = document.text.lower().find(question.answer.lower())
            if start >= 0:
                places.append((start, start + len(question.answer)))
        return [document.as_released(start, end) for start, end in places]

    def survives(self, document: SwappedDocument, index: int) -> bool | None:
        """Whether a question's answer still restores, and its names point to the right people.

        It is judged in the question's own document, or else in the first that holds the answer.
        None: the answer is not written out anywhere, so this cannot be told.
        """
        question = document.questions[index]
        source = document
        answers = self.written_answers(question, source)
        if not answers:
            place = self._first_to_answer(question)
            if place is None:
                return None
            source = self.documents[place]
            answers = self.written_answers(question, source)
        if not self._names_agree(question, document.release.question_masks[index], source):
            return False
        return all(is_correct(question, self.restore(answer), self.cast) for answer in answers)

    def names_left(self) -> Score:
        """Gold names that can still be read in what was sent, documents and questions alike."""
        left = 0
        total = 0
        for document in self.documents:
            if document.record.document.spans is None:
                continue
            for entity in Cover(document.record).entities():
                left += sum(span.label in _POINTING_LABELS for span in entity.leaks)
                total += sum(span.label in _POINTING_LABELS for span in entity.mentions)
            asked = zip(document.questions, document.release.question_masks, strict=True)
            for question, masks in asked:
                # Stand-ins are left out, since an invented name may be somebody's real one.
                unmasked = splice(
                    question.question, [(mask.start, mask.end, " | ") for mask in masks]
                )
                left += len(self.cast.named(unmasked))
                total += len(self.cast.named(question.question))
        return Score(left, total)

    def _first_to_answer(self, question: Question) -> int | None:
        """The place of the first document that has any `written_answers`."""
        places = [self._first_to_say.get(question.answer.lower())]
        if question.type == "entity":
            places += map(self._first_to_name.get, self.cast.named(question.answer))
        return min((place for place in places if place is not None), default=None)

    @cached_property
    def _first_to_name(self) -> dict[str, int]:
        first: dict[str, int] = {}
        for place, document in enumerate(self.documents):
            for mention in document.mentions:
                if mention.span.label in _NAME_LABELS:
                    first.setdefault(mention.entity, place)
        return first

    @cached_property
    def _first_to_say(self) -> dict[str, int]:
        """Every answer is looked for in one reading of the matter."""
        answers = ahocorasick.Automaton()
        for document in self.documents:
            for question in document.questions:
                answers.add_word(question.answer.lower(), question.answer.lower())
        if not len(answers):
            return {}
        answers.make_automaton()
        first: dict[str, int] = {}
        for place, document in enumerate(self.documents):
            for _, answer in answers.iter(document.text.lower()):
                first.setdefault(answer, place)
        return first

    def _names_agree(
        self, question: Question, masks: Sequence[Mask], source: SwappedDocument
    ) -> bool:
        """Whether each entity asked about is written as in `source`, and unlike any other."""
        stand_in_asked: dict[str, str | None] = dict.fromkeys(self.cast.named(question.question))
        for mask in masks:
            for entity in self.cast.named(question.question[mask.start : mask.end]):
                stand_in_asked[entity] = mask.identity
        for mention in source.mentions:
            if mention.entity not in stand_in_asked:
                continue
            if mention.stand_in != stand_in_asked[mention.entity]:
                return False
            if (
                mention.stand_in is not None
                and len(self._entities_of_stand_in[mention.stand_in]) > 1
            ):
                return False
        return True
