"""The step that puts a matter's questions to a reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from maskproof.anonymize.restore import Restorer
from maskproof.core.errors import UnscorableError
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import NOT_MASKED, Version, is_masked, shown
from maskproof.core.step import each_matter, each_record, skipping_failed
from maskproof.core.swap_names import names_of
from maskproof.core.trust import cleared_to_leave, require_clearance
from maskproof.core.types import Record
from maskproof.reading.reader import Answers, Reader

# Added to a reading's name, for its answers with the real names put back.
RESTORED = "/restored"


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
        checked = each_record(self.name, self._require_version, records)
        return each_matter(partial(skipping_failed, self._read), checked)

    def _require_version(self, record: Record) -> Record:
        shown(record, self.version)
        return record

    def _read(self, matter: list[Record]) -> list[Record]:
        if not any(record.document.questions for record in matter):
            return matter
        rounds = self._ask(matter)
        names = names_of(shown(record, self.version) for record in matter)
        restorer = Restorer(names)
        answered = []
        start = 0
        for record in matter:
            end = start + len(record.document.questions)
            texts = tuple(text for answers in rounds for text in answers.texts[start:end])
            # The whole matter's usage goes with the document that holds its first question.
            holds_first_question = start == 0 and end > 0
            usage = {self.name: _mean_usage(rounds)} if holds_first_question else {}
            answers = {self.name: texts}
            if names:
                # Only the whole matter has the table, and a page shows one document at a time.
                answers[self.name + RESTORED] = tuple(map(restorer, texts))
            answered.append(replace(record, answers=answers, usage=usage))
            start = end
        return answered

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


def _mean_usage(rounds: list[Answers]) -> dict[str, float]:
    return {
        key: sum(answers.usage.get(key, 0) for answers in rounds) / len(rounds)
        for key in rounds[0].usage
    }
