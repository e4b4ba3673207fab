"""The step that puts a matter's questions to a reader."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.errors import UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import NOT_MASKED, Version, is_masked, shown
from maskproof.core.step import each_matter
from maskproof.core.trust import cleared_to_leave, require_clearance
from maskproof.core.types import Record
from maskproof.reading.reader import Answers, Reader


@dataclass(frozen=True)
class Read:
    """Asks about one version of each matter, `repeats` times.

    With `may_leave`, a matter in which something is masked may go to an untrusted host.
    """

    name: str
    reader: Reader
    version: Version
    repeats: int = 1
    may_leave: bool = False

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.version.inputs

    @property
    def needs(self) -> Needs:
        return needs_of(self.reader)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        if not any(record.document.questions for record in matter):
            return matter
        rounds = self._ask(matter)
        mean_usage = {
            key: sum(answers.usage.get(key, 0) for answers in rounds) / self.repeats
            for key in rounds[0].usage
        }
        done = []
        start = 0
        for record in matter:
            end = start + len(record.document.questions)
            given = tuple(text for answers in rounds for text in answers.texts[start:end])
            # The matter's usage goes with its first question.
            usage = {self.name: mean_usage} if start == 0 < end else {}
            done.append(replace(record, answers={self.name: given}, usage=usage))
            start = end
        return done

    def _ask(self, matter: list[Record]) -> list[Answers]:
        releases = [shown(record, self.version) for record in matter]
        texts = [release.text for release in releases]
        questions = [question for release in releases for question in release.questions]
        masked = any(is_masked(record, self.version) for record in matter)
        if self.may_leave and self.needs.untrusted_host and not masked:
            raise UnscorableError(NOT_MASKED)
        with cleared_to_leave(self.may_leave and masked):
            require_clearance(self.reader)
            rounds = [self.reader.answer(texts, questions) for _ in range(self.repeats)]
        if any(len(answers.texts) != len(questions) for answers in rounds):
            raise ValueError("a reader must give one answer for each question")
        return rounds
