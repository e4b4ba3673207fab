"""What the swap cost: in a reader's answers, and in what any reader could still have answered."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle

from maskproof.anonymize.restore import Restorer
from maskproof.core.text import words
from maskproof.core.types import Question, Record, Score
from maskproof.reading.step import RESTORED
from maskproof.scoring import catalogue
from maskproof.scoring.answers import is_correct
from maskproof.scoring.swapped import SwappedDocument, SwappedMatter

# The names under which a reader's answers are saved: from the release, and from the original.
SWAPPED = "read"
NO_SWAP = "read/no_swap"

# Every matter with questions has these keys, even if no reader answered them.
_ALWAYS_GIVEN = (
    catalogue.ACCURACY,
    catalogue.NO_SWAP_ACCURACY,
    catalogue.ACCURACY_CHANGE,
    catalogue.SURVIVAL,
    catalogue.BROKEN,
)


def restored(record: Record) -> list[str]:
    """The answers given on the released text, with real names put back."""
    answers = record.answers.get(SWAPPED, ())
    if record.release is None or not answers:
        return []
    if SWAPPED + RESTORED in record.answers:
        return list(record.answers[SWAPPED + RESTORED])
    # Where they were not saved, the record holds its matter's whole table.
    return list(map(Restorer(record.release.names), answers))


def utility_scores(records: Sequence[Record]) -> dict[str, Score]:
    """The scores of one matter's questions."""
    matter = SwappedMatter(records)
    marks: dict[str, list[float]] = {family.key: [] for family in _ALWAYS_GIVEN}
    used: dict[str, float] = defaultdict(float)
    for document in matter.documents:
        if not document.questions:
            continue
        for key, mark in _marks(matter, document):
            marks.setdefault(key, []).append(mark)
        for usage, amount in document.record.usage.get(SWAPPED, {}).items():
            used[usage] += amount

    scores = {catalogue.READER_USAGE.of(usage): Score(amount) for usage, amount in used.items()}
    for key, given in marks.items():
        scores[key] = Score(sum(given), len(given))
    scores[catalogue.NAMES_LEFT.key] = matter.names_left()
    return scores


def _marks(matter: SwappedMatter, document: SwappedDocument) -> Iterator[tuple[str, float]]:
    """Each mark that a document's questions earn, with the key that it counts towards."""
    for index in range(len(document.questions)):
        survived = matter.survives(document, index)
        if survived is not None:
            yield catalogue.SURVIVAL.key, survived

    from_release = []
    for question, answer in _answered(document.record, SWAPPED):
        correct = is_correct(question, matter.restore(answer), matter.cast)
        from_release.append(correct)
        yield catalogue.ACCURACY.key, correct
        yield catalogue.TYPE_ACCURACY.of(question.type), correct
        if question.link_dependent:
            yield catalogue.TYPE_ACCURACY.of("link_dependent"), correct
        written = [words(place) for place in matter.written_answers(question, document)]
        yield catalogue.BROKEN.key, matter.has_table and words(answer) in written and not correct

    from_original = []
    for question, answer in _answered(document.record, NO_SWAP):
        correct = is_correct(question, answer, matter.cast)
        from_original.append(correct)
        yield catalogue.NO_SWAP_ACCURACY.key, correct

    # Either list is empty if its reading did not run.
    for swapped, control in zip(from_release, from_original, strict=False):
        yield catalogue.ACCURACY_CHANGE.key, int(swapped) - int(control)


def _answered(record: Record, reading: str) -> Iterator[tuple[Question, str]]:
    """Each answer with its question. The answers run through the questions once for each repeat."""
    return zip(cycle(record.document.questions), record.answers.get(reading, ()), strict=False)
