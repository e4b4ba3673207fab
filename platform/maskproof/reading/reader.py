"""What a reader is, and the step that puts a matter's questions to one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from maskproof.anonymize.steps import RELEASE
from maskproof.core.step import groups
from maskproof.core.types import Record


@runtime_checkable
class Reader(Protocol):
    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> list[str]: ...


@dataclass(frozen=True)
class Read:
    """Asks about the released text or, as the control, about the original."""

    name: str
    reader: Reader
    swapped: bool = True

    @property
    def needs(self) -> tuple[str, ...]:
        return (RELEASE,) if self.swapped else ()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [record for matter in groups(records) for record in self._matter(matter)]

    def _matter(self, matter: list[Record]) -> list[Record]:
        texts = [r.release.text if r.release else r.document.text for r in matter]
        asked = [
            r.release.questions if r.release else [q.question for q in r.document.questions]
            for r in matter
        ]
        questions = [question for own in asked for question in own]
        if not questions:
            return matter
        answers = self.reader.answer(texts, questions)
        if len(answers) != len(questions):
            raise ValueError("a reader must give one answer for each question")
        rest = iter(answers)
        return [
            replace(record, answers={self.name: tuple(next(rest) for _ in own)})
            for record, own in zip(matter, asked, strict=True)
        ]
