"""What a reader is, and the step that puts a matter's questions to one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from msgspec.structs import replace

from maskproof.anonymize.steps import RELEASE
from maskproof.core.step import groups
from maskproof.core.types import Record


@dataclass(frozen=True)
class Answers:
    """One answer for each question, and the tokens and cost spent on them."""

    texts: list[str]
    usage: dict[str, float] = field(default_factory=dict)


@runtime_checkable
class Reader(Protocol):
    def answer(self, documents: Sequence[str], questions: Sequence[str]) -> Answers: ...


@dataclass(frozen=True)
class Read:
    """Asks about the released text or, as the control, about the original."""

    name: str
    reader: Reader
    swapped: bool = True
    repeats: int = 1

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
        rounds = [self.reader.answer(texts, questions) for _ in range(self.repeats)]
        if any(len(answers.texts) != len(questions) for answers in rounds):
            raise ValueError("a reader must give one answer for each question")
        usage = {
            key: sum(a.usage.get(key, 0) for a in rounds) / self.repeats for key in rounds[0].usage
        }
        done, start = [], 0
        for record, own in zip(matter, asked, strict=True):
            given = tuple(
                text for answers in rounds for text in answers.texts[start : start + len(own)]
            )
            spent = {self.name: usage} if own and not start else {}
            done.append(replace(record, answers={self.name: given}, usage=spent))
            start += len(own)
        return done
